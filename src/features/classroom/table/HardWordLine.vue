<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@/kit/results/messages';
import type { HardWord } from '@/core/results/table';

const { word } = defineProps<{ word: HardWord }>();

const MOST_MISSPELLINGS = 3;

const commonest = computed(() => word.misspellings.slice(0, MOST_MISSPELLINGS));
</script>

<template>
  <span class="line">
    <strong translate="no">{{ word.headword }}</strong>
    {{ t('hard.share', { missed: word.missed, asked: word.asked })
    }}{{ commonest.length > 0 ? ':' : '' }}
    <span class="slips" translate="no">
      <template v-for="({ typed, count }, at) in commonest" :key="typed">
        <span class="misspelt">{{ typed }}</span>
        <template v-if="count > 1">&nbsp;×{{ count }}</template>
        <template v-if="at + 1 < commonest.length">{{ ', ' }}</template>
      </template>
    </span>
  </span>
</template>

<style scoped>
.line {
  min-width: 0;
  color: var(--faint);
  font-size: 0.9375em;
  overflow-wrap: anywhere;
}

.slips {
  display: inline-block;
}

strong {
  color: var(--blue);
  font-size: 1.0667em;
  font-weight: 600;
}
</style>
