<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import { t } from '../../messages';
import { afterFrame } from '@/platform/afterFrame';
import AppButton from '@/ui/AppButton.vue';
import type { Position } from '../../rules/position';
import { fitsSomewhere } from '../../rules/fitting';
import type { Draft } from './useDraft';
import WordChip from './WordChip.vue';
import type { Match } from '../../rules/match';
import { leftOutText } from '../wording';

const { position, draft, hasAid } = defineProps<{
  position: Position;
  draft: Draft;
  hasAid: boolean;
  isActive: boolean;
  match?: Match;
}>();
const emit = defineEmits<{ pick: [word: string] }>();
// One function for all the chips, so that a chip whose look is unchanged is not drawn again.
const pick = (word: string): void => emit('pick', word);
const tray = useTemplateRef<HTMLElement>('tray');

const letter = computed(() => position.letters[draft.chosenCell ?? -1] ?? '');

const isDimmed = (word: string): boolean =>
  (hasAid || position.isEmpty) && !fitsSomewhere(position, word);

const words = computed(() =>
  [...position.wordsLeft]
    .filter((word) => word.includes(letter.value))
    .sort(
      (a, b) =>
        Number(isDimmed(a)) - Number(isDimmed(b)) || b.length - a.length || (a < b ? -1 : 1),
    ),
);

const tabStop = computed(() => words.value.find((word) => word === draft.word) ?? words.value[0]);

/** The tray is one tab stop, and the arrow keys move within it. */
function step(event: KeyboardEvent, side: 'previousElementSibling' | 'nextElementSibling'): void {
  event.preventDefault();
  ((event.target as Element)[side] as HTMLElement | null)?.focus();
}

/** Scrolling lays the page out, so it waits until the frame has done that. */
function scrollToChosen(): void {
  afterFrame(() => {
    const chosen = tray.value?.querySelector('[aria-pressed="true"]');
    if (chosen) chosen.scrollIntoView({ block: 'nearest' });
    else tray.value?.scrollTo({ top: 0 });
  });
}

watch([() => position, letter], scrollToChosen);
watch(
  () => draft.word,
  (word) => word !== null && scrollToChosen(),
);
</script>

<template>
  <div ref="tray" class="tray">
    <div
      class="flex flex-wrap gap-2xs"
      role="toolbar"
      :aria-label="t('tray.label', { count: position.wordsLeft.size })"
      @keydown.left="step($event, 'previousElementSibling')"
      @keydown.up="step($event, 'previousElementSibling')"
      @keydown.right="step($event, 'nextElementSibling')"
      @keydown.down="step($event, 'nextElementSibling')"
    >
      <AppButton v-if="letter" :icon="X" :label="t('tray.showAll')" @click="draft.clear()" />
      <WordChip
        v-for="word in words"
        :key="word"
        :word
        :is-chosen="word === draft.word"
        :is-dimmed="isDimmed(word)"
        :is-own="match?.ownWords?.includes(word)"
        :class="{ misspelt: match?.entries?.[word]?.isRespelt }"
        :is-active
        :tabindex="word === tabStop ? 0 : -1"
        @pick="pick"
      />
    </div>
    <p class="faint">
      {{ t('tray.label', { count: position.wordsLeft.size }) }}. {{ match && leftOutText(match) }}
    </p>
    <slot />
  </div>
</template>

<style scoped>
.tray {
  padding: var(--space-3xs) var(--space-xs) var(--space-s);
  overflow: hidden auto;
  contain: strict;
  mask-image: linear-gradient(to top, transparent, black 14px);
  overscroll-behavior: contain;
  scroll-padding: 14px;
}

p {
  padding: var(--space-s) var(--space-3xs) var(--space-2xs);
}
</style>
