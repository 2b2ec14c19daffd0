<script setup lang="ts">
import type { Progress } from '@/core/memory/progress';
import AppButton from '@/ui/AppButton.vue';
import { MOST_TEST_WORDS } from '@/core/words/limits';
import { t } from '../../messages/card';

/** It is there while the list is still being counted, so that its neighbours don't jump. */
defineProps<{ list: string; counts?: Progress }>();
</script>

<template>
  <AppButton
    v-if="(counts?.total ?? 0) <= MOST_TEST_WORDS"
    :to="{ path: '/practice', query: { list, mode: 'test' } }"
  >
    {{ t('test') }}
  </AppButton>
</template>
