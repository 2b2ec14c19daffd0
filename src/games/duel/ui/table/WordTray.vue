<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import { t } from '@/i18n/duel';
import AppButton from '@/ui/AppButton.vue';
import type { Position } from '../../rules/position';
import { wordsThatFit } from '../ending';
import type { Draft } from './useDraft';

const { position, draft, hasAid } = defineProps<{
  position: Position;
  draft: Draft;
  hasAid: boolean;
  isActive: boolean;
  ownWords?: readonly string[];
  footnote?: string;
}>();
const emit = defineEmits<{ pick: [word: string] }>();
const tray = useTemplateRef<HTMLElement>('tray');

const letter = computed(() => position.letters[draft.chosenCell.value ?? -1] ?? '');

const isDimmed = (word: string): boolean =>
  (hasAid || position.isEmpty) && !wordsThatFit(position).has(word);

const words = computed(() =>
  [...position.wordsLeft]
    .filter((word) => word.includes(letter.value))
    .sort(
      (a, b) =>
        Number(isDimmed(a)) - Number(isDimmed(b)) || b.length - a.length || (a < b ? -1 : 1),
    ),
);

const tabStop = computed(
  () => words.value.find((word) => word === draft.word.value) ?? words.value[0],
);

/** The tray is one tab stop, and the arrow keys move within it. */
function step(event: KeyboardEvent, side: 'previousElementSibling' | 'nextElementSibling'): void {
  event.preventDefault();
  ((event.target as Element)[side] as HTMLElement | null)?.focus();
}

watch([() => position, letter], () => tray.value?.scrollTo({ top: 0 }));
watch(
  draft.word,
  () => tray.value?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
);
</script>

<template>
  <div ref="tray" class="tray">
    <div
      class="words"
      role="toolbar"
      :aria-label="t('tray.label', { count: position.wordsLeft.size })"
      @keydown.left="step($event, 'previousElementSibling')"
      @keydown.up="step($event, 'previousElementSibling')"
      @keydown.right="step($event, 'nextElementSibling')"
      @keydown.down="step($event, 'nextElementSibling')"
    >
      <AppButton v-if="letter" :icon="X" :label="t('tray.showAll')" @click="draft.clear()" />
      <button
        v-for="word in words"
        :key="word"
        type="button"
        class="word"
        :class="{ dimmed: isDimmed(word), own: ownWords?.includes(word) }"
        :tabindex="word === tabStop ? 0 : -1"
        :aria-pressed="word === draft.word.value"
        :aria-disabled="!isActive"
        :aria-label="
          [word, ownWords?.includes(word) && t('tray.own'), isDimmed(word) && t('tray.fitsNowhere')]
            .filter(Boolean)
            .join(', ')
        "
        @click="isActive && emit('pick', word)"
      >
        <span>{{ word }}</span>
      </button>
    </div>
    <p class="faint">{{ t('tray.label', { count: position.wordsLeft.size }) }}. {{ footnote }}</p>
  </div>
</template>

<style scoped>
.tray {
  padding: 2px 6px 10px;
  overflow: hidden auto;
  mask-image: linear-gradient(to top, transparent, black 14px);
  overscroll-behavior: contain;
  scroll-padding: 14px;
}

.words {
  display: flex;
  flex-wrap: wrap;
  gap: 5px;
}

.word {
  min-width: var(--target);
  max-width: 100%;
  min-height: var(--target);
  padding: 0 clamp(7px, 2.4cqw, 12px);
  border: 1.5px solid var(--edge);
  border-radius: 10px;
  background: var(--card);
  font-size: clamp(0.875rem, 4cqw, 1rem);
  font-weight: 650;
}

.own span {
  padding: 1px 3px;
  border-radius: 3px;
  background: var(--highlight);
  color: var(--on-highlight);
}

.dimmed {
  border: 1.5px dashed var(--rule);
  background: none;
  color: var(--faint);
  font-weight: 400;
}

.dimmed.own span {
  background: var(--highlight-wash);
  color: inherit;
}

.word[aria-pressed='true'] {
  border: 1.5px solid var(--blue);
  background: var(--blue);
  color: var(--on-ink);
}

.word.word[aria-pressed='true'] span {
  background: none;
  color: inherit;
}

p {
  padding: 8px 2px 4px;
}
</style>
