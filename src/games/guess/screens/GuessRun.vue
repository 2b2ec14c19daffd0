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
  <dl>
    <div v-for="name in NAMES" :key="name">
      <dt>{{ t(`run.${name}`) }}</dt>
      <dd class="hand">{{ shown(name) }}</dd>
    </div>
  </dl>
  <AppButton kind="primary" @click="emit('again')">{{ common('newGame') }}</AppButton>
  <AppButton to="/" replace>{{ common('home') }}</AppButton>
</template>

<style scoped>
dl {
  padding: 0 14px;
  border: 1.5px solid var(--rule);
  border-radius: var(--radius);
  background: var(--card);
}

div {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  padding: 7px 0;
}

div + div {
  border-top: 1px solid var(--rule);
}

dd {
  color: var(--blue);
  font-size: 1.375rem;
  white-space: nowrap;
}
</style>
