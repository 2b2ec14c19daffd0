<script setup lang="ts">
import { vFocusIfLost } from '@/ui/focusIfLost';
import { useGameKeys } from '@/ui/useGameKeys';
import { LETTERS, type Alphabet } from '@/core/words/alphabet';
import { USUAL_LANGUAGE } from '@/core/words/languages';
import { t } from './messages';
import { letterOfKey } from './physicalKeys';

/**
 * Takes letters from keys on the screen or from a real keyboard. The parent must set `--key-
 * height`. The slot follows the last letter.
 */
const { alphabet } = defineProps<{
  alphabet: Alphabet;
  /** These are the keys that are used up, by letter. */
  spent?: ReadonlyMap<string, { mark: 'hit' | 'miss'; label: string }>;
}>();
const emit = defineEmits<{ press: [letter: string] }>();

useGameKeys((event) => {
  const letter = letterOfKey(event, alphabet);
  if (letter) emit('press', letter);
});
</script>

<template>
  <div
    v-focus-if-lost
    class="keys flex flex-wrap justify-center"
    data-quick
    :class="alphabet"
    tabindex="-1"
    role="group"
    :aria-label="t('letters')"
  >
    <!-- A disabled button would drop the focus. The game refuses a spent letter. -->
    <button
      v-for="letter in LETTERS[alphabet]"
      :key="letter"
      v-memo="[spent?.get(letter)?.label]"
      class="grid rounded"
      type="button"
      :class="spent?.get(letter)?.mark"
      :aria-label="spent?.get(letter)?.label"
      :aria-disabled="spent?.has(letter) ?? false"
      @click="emit('press', letter)"
    >
      <span
        class="grid place-center bg-card semibold"
        :lang="USUAL_LANGUAGE[alphabet]"
        translate="no"
      >
        {{ letter }}
      </span>
    </button>
    <slot />
  </div>
</template>

<style scoped>
.keys {
  outline: none;
  isolation: isolate;
}

/* The gaps belong to the buttons, so that seven targets of 44 px fit a row of 320. */
button {
  width: calc(99.99% / var(--keys-in-row, 6));
  height: var(--key-height);
  isolation: isolate;
  padding: var(--space-3xs);
  outline-offset: -2px;
}

.latin button {
  width: calc(99.99% / var(--keys-in-row, 7));
}

span {
  border: 1.5px solid var(--edge);
  border-radius: 10px;
  font-size: calc(var(--key-height) * 0.44);
}

button[data-pressed]:not(.hit, .miss) span {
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
