<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import { RouterView } from 'vue-router';
import NoticeTray from '@/ui/NoticeTray.vue';
import { openQuestion } from '@/ui/questions';
import { isSheetOpen } from '@/ui/sheets';
import TapShields from '@/ui/TapShields.vue';
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import { hasNoScreen, reload } from './pwa/screenLoading';
import { t } from './messages';

const QuestionSheet = defineAsyncComponent(() => import('@/ui/QuestionSheet.vue'));
</script>

<template>
  <main v-if="hasNoScreen" class="squared flex h-full">
    <h1 class="visually-hidden">{{ t('name') }}</h1>
    <EmptyState :message="t('screenFailed')">
      <AppButton kind="primary" @click="reload">{{ common('retry') }}</AppButton>
      <AppButton to="/">{{ common('home') }}</AppButton>
    </EmptyState>
  </main>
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
