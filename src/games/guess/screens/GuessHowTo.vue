<script setup lang="ts">
import { t } from '../messages';
import HowToPlaySheet from '@/ui/HowToPlaySheet.vue';
import { halvingSteps } from '../rules/turns';
import { LIMITS } from '../rules/levels';
import GuessFunnel from './board/GuessFunnel.vue';
import GuessLine from './board/GuessLine.vue';

const PAGES = ['guess', 'line', 'halve'] as const;
const range = LIMITS.normal;
const example = halvingSteps(range, 68);
</script>

<template>
  <HowToPlaySheet v-slot="{ step }" :captions="PAGES.map((page) => t(`howTo.${page}`))">
    <GuessFunnel v-if="PAGES[step] === 'halve'" class="w-full" :range="range" :steps="example" />
    <div v-else class="w-full">
      <p class="hand text-blue text-center">
        {{ t(`answer.${example[step]?.answer ?? 'right'}`) }}
      </p>
      <GuessLine
        :range="range"
        :possible="example[step + 1]?.among ?? range"
        :steps="example.slice(0, step + 1)"
      />
    </div>
  </HowToPlaySheet>
</template>

<style scoped>
p {
  margin-bottom: 36px;
  font-size: var(--text-2xl);
}
</style>
