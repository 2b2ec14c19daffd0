<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@/kit/results/messages';
import type { ClassView } from '../reading';
import HardWordLine from './HardWordLine.vue';

const { view } = defineProps<{ view: ClassView }>();

const MOST_HARD_WORDS = 3;

const count = computed(() => view.table.rows.filter(({ attempt }) => attempt === 1).length);
</script>

<template>
  <div class="grid gap-xs wrap-anywhere">
    <p>
      <strong class="semibold">{{ t('roll.sent', { count }) }}</strong>
      {{ ' ' }}
      <template v-if="view.missing?.names.length">
        {{ t('roll.missing', { count: view.missing.names.length, list: view.missing.since }) }}
        <span class="bg-highlight-wash" translate="no">{{ view.missing.names.join(', ') }}</span>
      </template>
      <template v-else-if="view.missing">
        {{ t('roll.nobodyMissing', { list: view.missing.since }) }}
      </template>
    </p>
    <p v-if="!view.id" class="faint">{{ t('roll.listNotHere') }}</p>
    <section v-if="view.hardWords.length > 0">
      <h2>{{ t('hard.title') }}</h2>
      <ul class="plain-list">
        <li v-for="(word, at) in view.hardWords.slice(0, MOST_HARD_WORDS)" :key="at">
          <HardWordLine :word />
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
h2 {
  font-size: inherit;
}
</style>
