<script setup lang="ts">
import { computed } from 'vue';
import { formatNumber } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import { t } from '../messages';
import AppButton from '@/ui/AppButton.vue';
import { vFocusIfLost } from '@/ui/focusIfLost';
import type { Run } from '../rules/record';
import { figuresOf } from '../rules/run';

const { run } = defineProps<{ run: Run }>();
const emit = defineEmits<{ again: [] }>();

const NAMES = ['games', 'wins', 'losses', 'successPercent', 'fewestTries', 'meanTries'] as const;

const figures = computed(() => figuresOf(run));

function shown(name: (typeof NAMES)[number]): string {
  const figure = figures.value[name];
  if (figure === null) return '–';
  return (
    formatNumber(figure, { maximumFractionDigits: 1 }) + (name === 'successPercent' ? '%' : '')
  );
}
</script>

<template>
  <h2 v-focus-if-lost tabindex="-1">{{ t('run.title') }}</h2>
  <dl class="outlined-card">
    <div v-for="name in NAMES" :key="name" class="flex items-center justify-between gap-m">
      <dt>{{ t(`run.${name}`) }}</dt>
      <dd class="hand text-blue text-xl nowrap">{{ shown(name) }}</dd>
    </div>
  </dl>
  <AppButton kind="primary" @click="emit('again')">{{ common('newGame') }}</AppButton>
  <AppButton to="/" replace>{{ common('home') }}</AppButton>
</template>

<style scoped>
dl {
  padding: 0 var(--space-m);
}

div {
  padding: var(--space-xs) 0;
}

div + div {
  border-top: 1px solid var(--rule);
}
</style>
