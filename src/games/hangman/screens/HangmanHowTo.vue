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
    <div v-if="PAGES[step] === 'ways'" class="ways hand">
      <p v-for="[mode, icon] in WAYS" :key="mode">
        <component :is="icon" :size="32" />
        {{ t(`options.${mode}`) }}
      </p>
    </div>
    <div v-else class="example">
      <HangmanDrawing :misses="step * 4" />
      <HangmanWord :cells="EXAMPLES[language]" />
    </div>
  </HowToPlaySheet>
</template>

<style scoped>
.example {
  display: grid;
  width: 100%;
  height: 100%;
  grid-template-rows: minmax(0, 1fr) auto;
}

.ways {
  display: grid;
  gap: 14px;
  color: var(--blue);
  font-size: 17px;
}

p {
  display: flex;
  align-items: center;
  gap: 10px;
}
</style>
