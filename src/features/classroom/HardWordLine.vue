<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@/kit/results/messages';
import type { HardWord } from '@/core/results/hardWords';

const { word } = defineProps<{ word: HardWord }>();

const MOST_MISSPELLINGS = 3;

const commonest = computed(() => word.misspellings.slice(0, MOST_MISSPELLINGS));
</script>

<template>
  <span class="line min-w-0 text-faint wrap-anywhere">
    <strong class="text-blue semibold" translate="no">{{ word.word }}</strong>
    <template v-if="word.part === 'meaning'">({{ t('heading.meaning') }})</template>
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
  font-size: inherit;
}

.slips {
  display: inline-block;
}

strong {
  font-size: inherit;
}
</style>
