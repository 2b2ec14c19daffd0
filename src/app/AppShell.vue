<script setup lang="ts">
import { RouterView } from 'vue-router';
import NoticeTray from '@/ui/NoticeTray.vue';
import QuestionSheet from '@/ui/QuestionSheet.vue';
import { isSheetOpen } from '@/ui/sheets';
import TapShields from '@/ui/TapShields.vue';
import FailedScreen from './pwa/FailedScreen.vue';
import { hasNoScreen } from './pwa/screenLoading';
</script>

<template>
  <FailedScreen v-if="hasNoScreen" />
  <RouterView v-else />
  <QuestionSheet />
  <NoticeTray v-if="!isSheetOpen" />
  <TapShields v-if="!isSheetOpen" />
</template>
