<script setup lang="ts">
import { ArrowBigUp, Delete } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { ACCENT_KEYS, keyPagesOf, letterOf, lettersBeyondKeys } from '@/core/words/keyboard';
import { LANGUAGE_FACTS, type ListLanguage } from '@/core/words/languages';
import { vibrate } from '@/platform/vibration';
import { t } from './messages';

/** The app's own keyboard, which suggests nothing. The slot takes the key that hands the answer in. */
const { language, listLetters } = defineProps<{ language: ListLanguage; listLetters: string }>();
const emit = defineEmits<{ write: [letter: string]; erase: [] }>();

const isOnSigns = shallowRef(false);
const isShifted = shallowRef(false);
const accents = shallowRef<readonly string[]>([]);

const rows = computed(() => {
  const [first, second, third, last] = keyPagesOf(language)[isOnSigns.value ? 1 : 0];
  const own = isOnSigns.value && language !== 'el' ? lettersBeyondKeys(listLetters, language) : [];
  const keys = [
    own,
    Array.from(first),
    Array.from(second),
    ['shift', ...Array.from(third), 'erase'],
    ['page', ...Array.from(`${last.slice(0, 2)} ${last.slice(2)}`)],
  ];
  return keys.filter((row) => row.length > 0);
});

function nameOf(key: string): string | undefined {
  if (key === 'shift' || key === 'erase') return t(`keys.${key}`);
  if (key === 'page')
    return `${faceOf(key)}: ${t(isOnSigns.value ? 'keys.letters' : 'keys.signs')}`;
  if (ACCENT_KEYS.has(key))
    return t('keys.accent', {
      example: letterOf(language === 'el' ? 'ι' : key === '~' ? 'n' : 'e', [key], false),
    });
  return key === ' ' ? t('keys.space') : undefined;
}

function faceOf(key: string): string {
  if (key !== 'page')
    return ACCENT_KEYS.has(key) ? key : letterOf(key, accents.value, isShifted.value);
  return isOnSigns.value ? keyPagesOf(language)[0][1].slice(0, 3) : '?123';
}

function isDown(key: string): boolean | undefined {
  if (key === 'shift') return isShifted.value;
  return ACCENT_KEYS.has(key) ? accents.value.includes(key) : undefined;
}

function press(key: string): void {
  vibrate(5);
  if (key === 'shift') isShifted.value = !isShifted.value;
  else if (key === 'page') isOnSigns.value = !isOnSigns.value;
  else if (key === 'erase') emit('erase');
  else if (ACCENT_KEYS.has(key)) {
    // Only Greek puts two accents on one letter.
    const others = language === 'el' ? accents.value.filter((other) => other !== key) : [];
    accents.value = isDown(key) ? others : [...others, key];
    isOnSigns.value = false;
  } else {
    emit('write', faceOf(key));
    if (accents.value.length > 0) accents.value = [];
    isShifted.value = false;
    if (!/\d/.test(key)) isOnSigns.value = false;
  }
}

// A browser sends no click for a touch that overlaps another, as two thumbs do, so a finger acts as
// it lands. A click that no finger began comes from a keyboard or a screen reader.
let isFingerDown = false;

function land(key: string): void {
  isFingerDown = true;
  press(key);
}

function click(key: string, { detail }: MouseEvent): void {
  if (detail === 0 || !isFingerDown) press(key);
}
</script>

<template>
  <!-- A press that took the focus would take the caret out of the box. -->
  <div
    class="keys grid"
    role="group"
    :aria-label="t('keys.label')"
    :lang="LANGUAGE_FACTS[language].tag"
    translate="no"
    data-quick
    @mousedown.prevent
  >
    <div v-for="(row, place) in rows" :key="place" class="flex">
      <button
        v-for="(key, column) in row"
        :key="column"
        type="button"
        tabindex="-1"
        :class="[key.length > 1 && key, { space: key === ' ', accent: ACCENT_KEYS.has(key) }]"
        :aria-label="nameOf(key)"
        :aria-pressed="isDown(key)"
        @pointerdown="land(key)"
        @click="click(key, $event)"
      >
        <ArrowBigUp v-if="key === 'shift'" :size="22" aria-hidden="true" />
        <Delete v-else-if="key === 'erase'" :size="22" aria-hidden="true" />
        <template v-else>{{ faceOf(key) }}</template>
      </button>
      <slot v-if="place === rows.length - 1" />
    </div>
  </div>
</template>

<style scoped>
.keys {
  --key-height: clamp(38px, 9cqh, 58px);
  grid-auto-rows: var(--key-height);
  font-size: calc(var(--key-height) * 0.44);
  padding: var(--space-3xs);
  border-radius: var(--radius);
  background: var(--rule);
  touch-action: none;
  contain: layout style;
}

/* The clear border is part of the key, so that no tap falls between two. */
button {
  flex: 1 1 0;
  border: solid transparent;
  border-width: 3px 2px;
  border-radius: 9px;
  background: var(--card) padding-box;
  /* The row alone sizes a key, so the browser need not measure forty letters first. */
  contain: size layout;
}

svg {
  display: block;
  margin: auto;
}

.shift,
.erase,
.page {
  flex-grow: 1.4;
  background-color: var(--blue-wash);
  color: var(--blue);
}

.page {
  font-size: var(--text-tiny);
  font-weight: 600;
}

.space {
  flex-grow: 2.8;
}

.accent {
  background-color: var(--highlight);
  color: var(--on-highlight);
  font-weight: 700;
}

button:is([data-pressed], [aria-pressed='true']) {
  background-color: var(--blue);
  color: var(--on-ink);
}
</style>
