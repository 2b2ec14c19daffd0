<script setup lang="ts">
import { RouterView } from 'vue-router';
import NoticeTray from '@/ui/NoticeTray.vue';
import QuestionSheet from '@/ui/QuestionSheet.vue';
import { isSheetOpen } from '@/ui/sheets';
</script>

<template>
  <RouterView />
  <QuestionSheet />
  <NoticeTray v-if="!isSheetOpen" />
</template>
