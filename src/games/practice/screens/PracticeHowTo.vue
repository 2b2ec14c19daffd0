<script setup lang="ts">
import { computed } from 'vue';
import { language } from '@/platform/i18n';
import { t as memory } from '@/kit/progress/messages';
import StandingMark from '@/kit/progress/StandingMark.vue';
import RedCorrection from '@/kit/answer/RedCorrection.vue';
import HowToPlaySheet from '@/ui/HowToPlaySheet.vue';
import { conventionsOf } from '@/core/marking/conventions';
import { mark } from '@/core/marking/marking';
import { t } from '../messages';
import PracticePicture from './PracticePicture.vue';

const PAGES = ['steps', 'mistakes', 'known'] as const;
const STANDINGS = ['new', 'learning', 'known'] as const;
const EXAMPLES = { el: ['σχολίο', 'σχολείο'], en: ['rabit', 'rabbit'] } as const;

const example = computed(() => {
  const [typed, spelling] = EXAMPLES[language.value];
  return mark(typed, spelling, conventionsOf([spelling], language.value));
});
</script>

<template>
  <HowToPlaySheet v-slot="{ step }" :captions="PAGES.map((page) => t(`howTo.${page}`))">
    <PracticePicture v-if="PAGES[step] === 'steps'" />
    <RedCorrection v-else-if="PAGES[step] === 'mistakes'" :mark="example" />
    <div v-else class="stack hand">
      <p v-for="standing in STANDINGS" :key="standing">
        <StandingMark :standing />
        {{ memory(standing) }}
      </p>
    </div>
  </HowToPlaySheet>
</template>

<style scoped>
.hand p {
  display: flex;
  align-items: center;
  gap: var(--space-s);
  color: var(--blue);
  font-size: var(--text-xl);
}
</style>
