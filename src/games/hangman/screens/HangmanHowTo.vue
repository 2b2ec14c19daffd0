<script setup lang="ts">
import { Bot, User, Users } from '@lucide/vue';
import { language } from '@/platform/i18n';
import { t } from '../messages';
import HowToPlaySheet from '@/ui/HowToPlaySheet.vue';
import HangmanDrawing from './page/HangmanDrawing.vue';
import HangmanWord from './page/HangmanWord.vue';

const PAGES = ['guess', 'miss', 'ways'] as const;
const EXAMPLES = { el: ['Γ', 'Α', null, 'Α'], en: ['B', 'O', 'O', null] };
const WAYS = [
  ['solo', User],
  ['pair', Users],
  ['computer', Bot],
] as const;
</script>

<template>
  <HowToPlaySheet v-slot="{ step }" :captions="PAGES.map((page) => t(`howTo.${page}`))">
    <div v-if="PAGES[step] === 'ways'" class="hand grid gap-m text-blue text-m">
      <p v-for="[mode, icon] in WAYS" :key="mode" class="flex items-center gap-s">
        <component :is="icon" :size="32" />
        {{ t(`options.${mode}`) }}
      </p>
    </div>
    <div v-else class="example grid w-full h-full">
      <HangmanDrawing :misses="step * 4" />
      <HangmanWord :cells="EXAMPLES[language]" />
    </div>
  </HowToPlaySheet>
</template>

<style scoped>
.example {
  grid-template-rows: minmax(0, 1fr) auto;
}
</style>
