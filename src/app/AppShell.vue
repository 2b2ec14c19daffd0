<script setup lang="ts">
import { RouterView } from 'vue-router';
import NoticeTray from '@/ui/NoticeTray.vue';
import QuestionSheet from '@/ui/QuestionSheet.vue';
import { isSheetOpen } from '@/ui/sheets';
import TapShields from '@/ui/TapShields.vue';
</script>

<template>
  <RouterView />
  <QuestionSheet />
  <NoticeTray v-if="!isSheetOpen" />
  <TapShields v-if="!isSheetOpen" />
</template>
