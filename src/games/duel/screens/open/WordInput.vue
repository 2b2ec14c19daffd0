<script setup lang="ts">
import { computed, shallowRef, useId, watch } from 'vue';
import type { Language } from '@/platform/i18n';
import { t } from '../../messages';
import { useFitAboveKeyboard } from '@/ui/useFitAboveKeyboard';
import { isPlainWord } from '@/core/words/alphabet';
import { plainCapitals } from '@/core/words/boardForm';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import { AS_TYPED } from '@/ui/asTyped';
import { OPEN_PLAY_ROUNDS, type Position } from '../../rules/position';
import type { Draft } from '../table/useDraft';

const { position, draft, language } = defineProps<{
  position: Position;
  draft: Draft;
  language: Language;
  isActive: boolean;
}>();
defineEmits<{ done: [] }>();

useFitAboveKeyboard();

const noteId = useId();
const typed = shallowRef('');
const word = computed(() => plainCapitals(typed.value));

const problem = computed(() => {
  if (word.value.includes(' ')) return t('open.oneWord');
  if (word.value && !isPlainWord(word.value, LANGUAGE_FACTS[language].alphabet))
    return t(`open.letters.${language}`);
  return word.value.length > position.size ? t('open.tooLong') : '';
});
const playable = computed(() => (problem.value || word.value.length < 2 ? null : word.value));
const round = computed(() => OPEN_PLAY_ROUNDS + 1 - Math.ceil(position.turnsLeft / 2));

/** This avoids v-model, which waits until a phone's keyboard has finished composing the word. */
function type({ target }: Event): void {
  typed.value = (target as HTMLInputElement).value;
  draft.choose(playable.value);
}

// A hint or a finished move changes the word from outside.
watch([() => draft.word, () => position], ([chosen, now], [, before]) => {
  if (chosen !== playable.value || now !== before) typed.value = chosen ?? '';
});
</script>

<template>
  <div class="entry">
    <input
      v-bind="AS_TYPED"
      class="field text-l"
      :value="typed"
      :lang="language"
      :placeholder="t('open.input')"
      :aria-label="t('open.input')"
      :aria-describedby="noteId"
      :aria-invalid="problem !== ''"
      :readonly="!isActive"
      maxlength="40"
      autocapitalize="characters"
      enterkeyhint="done"
      @input="type"
      @keydown.enter.prevent="$emit('done')"
    />
    <p :id="noteId" class="faint" :class="{ problem }" aria-live="polite">
      {{
        problem ||
        (word.length === 1
          ? t('open.twoLetters')
          : t('open.round', { round, rounds: OPEN_PLAY_ROUNDS }))
      }}
    </p>
    <slot />
  </div>
</template>

<style scoped>
.entry {
  padding: var(--space-3xs) var(--space-xs);
  overflow-y: auto;
}

input {
  font-weight: 650;
  letter-spacing: 0.04em;
}

input::placeholder {
  font-weight: 400;
  letter-spacing: 0;
}

p {
  padding: var(--space-2xs) var(--space-3xs);
}

.problem {
  color: var(--red);
  font-weight: 600;
}

/* With the keyboard open there is no room below the box, so a problem takes the line above it. */
@container screen (max-height: 24rem) and (not (min-width: 34rem)) {
  .entry {
    position: relative;
    overflow: visible;
  }

  .entry > :not(input, .problem) {
    display: none;
  }

  .problem {
    position: absolute;
    inset: auto 6px 100%;
    min-height: 2.5rem;
    background: var(--paper);
  }
}
</style>
