<script setup lang="ts">
import { t } from '@/platform/messages';
import AppButton from './AppButton.vue';
import AppSheet from './AppSheet.vue';
import { openQuestion } from './questions';
</script>

<template>
  <AppSheet v-if="openQuestion" :title="openQuestion.title" @close="openQuestion?.answer(false)">
    <p>{{ openQuestion.message }}</p>
    <template #actions>
      <AppButton @click="openQuestion?.answer(false)">
        {{ openQuestion.refuse ?? t('cancel') }}
      </AppButton>
      <AppButton kind="primary" @click="openQuestion?.answer(true)">
        {{ openQuestion.confirm }}
      </AppButton>
    </template>
  </AppSheet>
</template>
