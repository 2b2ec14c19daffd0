<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../messages';
import { vFocusIfLost } from '@/ui/focusIfLost';
import { useGameKeys } from '@/ui/useGameKeys';
import { LETTERS } from '@/words/alphabet';
import { USUAL_LANGUAGE } from '@/words/languages';
import type { HangmanState } from '../../rules/turns';
import { letterOfKey } from './physicalKeys';

const { state } = defineProps<{ state: HangmanState }>();
const emit = defineEmits<{ guess: [letter: string] }>();

const keys = computed(() =>
  Array.from(LETTERS[state.alphabet], (letter) => {
    const tried = state.fromMemory
      ? undefined
      : state.guesses.find((guess) => guess.letter === letter);
    const mark = tried && (tried.result === 'miss' ? 'miss' : 'hit');
    return { letter, mark, label: mark && t(`key.${mark}`, { letter }) };
  }),
);

useGameKeys((event) => {
  const letter = letterOfKey(event, state.alphabet);
  if (letter) emit('guess', letter);
});
</script>

<template>
  <div
    v-focus-if-lost
    class="keys"
    data-quick
    :class="state.alphabet"
    tabindex="-1"
    role="group"
    :aria-label="t('letters')"
  >
    <!-- A disabled button would drop the focus. The rules refuse a tried letter. -->
    <button
      v-for="{ letter, mark, label } in keys"
      :key="letter"
      type="button"
      :class="mark"
      :aria-label="label"
      :aria-disabled="mark !== undefined"
      @click="emit('guess', letter)"
    >
      <span :lang="USUAL_LANGUAGE[state.alphabet]">{{ letter }}</span>
    </button>
  </div>
</template>

<style scoped>
.keys {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  outline: none;
}

/* The gaps belong to the buttons, so that seven targets of 44 px fit a row of 320. */
button {
  display: grid;
  width: calc(100% / 6);
  height: var(--key-height);
  padding: 2px;
  border-radius: var(--radius);
  outline-offset: -2px;
}

.latin button {
  width: calc(99.99% / 7);
}

span {
  display: grid;
  place-items: center;
  border: 1.5px solid var(--edge);
  border-radius: 10px;
  background: var(--card);
  font-size: calc(var(--key-height) * 0.44);
  font-weight: 600;
  transition: scale 0.08s;
}

button:active:not(.hit, .miss) span {
  scale: 0.9;
}

.hit,
.miss {
  cursor: default;
}

.hit span {
  border: 2.5px solid var(--green);
  border-radius: 50px;
  background: var(--green-wash);
  color: var(--green);
}

.miss span {
  border-color: transparent;
  background:
    linear-gradient(to top left, transparent 48%, var(--red) 49% 51%, transparent 52%) center / 60%
      60% no-repeat,
    var(--rule);
  color: var(--faint);
}

@media (hover: hover) {
  button:hover:not(.hit, .miss) span {
    background: var(--blue-wash);
  }
}
</style>
