<script setup lang="ts">
import type { Slip } from '@/core/words/proofreading';
import AppButton from '@/ui/AppButton.vue';
import { t } from '../messages';

defineProps<{ slips: readonly Slip[] }>();
defineEmits<{ respell: [word: string, right: string] }>();
</script>

<template>
  <section class="slips grid gap-xs rounded" :aria-label="t('slips.title')">
    <p role="status">{{ t('slips.hint', { count: slips.length }) }}</p>
    <p
      v-for="{ word, nearest, lacksAccent } in slips"
      :key="word"
      class="flex flex-wrap items-center justify-between gap-s"
    >
      <strong class="wrap-anywhere" translate="no">{{ word }}</strong>
      <AppButton
        v-if="nearest"
        :label="t('slips.change', { word, nearest })"
        @click="$emit('respell', word, nearest)"
      >
        <span translate="no">→ {{ nearest }}</span>
      </AppButton>
      <span v-else-if="lacksAccent">{{ t('slips.accent') }}</span>
    </p>
  </section>
</template>

<style scoped>
.slips {
  padding: var(--space-s);
  background: var(--red-wash);
}

strong {
  text-decoration: underline wavy var(--red);
  text-underline-offset: 0.2em;
}
</style>
