<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import { RouterView } from 'vue-router';
import NoticeTray from '@/ui/NoticeTray.vue';
import { openQuestion } from '@/ui/questions';
import { isSheetOpen } from '@/ui/sheets';
import TapShields from '@/ui/TapShields.vue';
import FailedScreen from './pwa/FailedScreen.vue';
import { hasNoScreen } from './pwa/screenLoading';

const QuestionSheet = defineAsyncComponent(() => import('@/ui/QuestionSheet.vue'));
</script>

<template>
  <FailedScreen v-if="hasNoScreen" />
  <RouterView v-else />
  <QuestionSheet v-if="openQuestion" />
  <NoticeTray v-if="!isSheetOpen" class="notices" />
  <TapShields v-if="!isSheetOpen" />
</template>

<style scoped>
.notices:has(button) {
  margin-bottom: env(safe-area-inset-bottom);
}
</style>
