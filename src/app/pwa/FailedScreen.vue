<script setup lang="ts">
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import { t } from '../messages';
import { reload } from './lostDatabase';
</script>

<template>
  <main class="squared flex h-full">
    <h1 class="visually-hidden">{{ t('name') }}</h1>
    <EmptyState :message="t('screenFailed')">
      <AppButton kind="primary" @click="reload">{{ common('retry') }}</AppButton>
      <AppButton to="/">{{ common('home') }}</AppButton>
    </EmptyState>
  </main>
</template>
