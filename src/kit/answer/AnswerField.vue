<script setup lang="ts">
import { nextTick, onMounted, useId, useTemplateRef } from 'vue';
import { AS_TYPED } from '@/ui/asTyped';
import { LONGEST_ANSWER } from '@/core/marking/marking';

/** A box for a word that the phone's keyboard must neither suggest, correct nor learn. */
const { keys = '' } = defineProps<{
  label: string;
  /** The label is for screen readers only, and the slot's button stands beside the box. */
  isCompact?: boolean;
  fault?: string;
  lang?: string;
  /** Letters that the keyboard may lack. */
  keys?: string;
}>();
const emit = defineEmits<{ submit: [text: string] }>();

const input = useTemplateRef<HTMLInputElement>('input');
const id = useId();

// After a sheet around it has opened and taken the focus.
onMounted(() => nextTick(() => input.value?.focus()));

function submit(): void {
  // Read from the element: v-model would lack the word that a soft keyboard is still composing.
  const text = input.value?.value ?? '';
  input.value?.focus();
  emit('submit', text);
}

function insert(letter: string): void {
  const box = input.value;
  box?.focus();
  box?.setRangeText(letter, box.selectionStart ?? 0, box.selectionEnd ?? 0, 'end');
}
</script>

<template>
  <form
    class="flex flex-wrap gap-xs"
    autocomplete="off"
    :class="{ compact: isCompact }"
    @submit.prevent="submit"
  >
    <label class="semibold" :for="id" :class="{ 'visually-hidden': isCompact }">{{ label }}</label>
    <p class="text-red" role="alert">{{ fault }}</p>
    <!-- A press that took the focus would close the phone's keyboard. -->
    <div
      v-if="keys"
      class="keys flex justify-center gap-2xs"
      :lang
      translate="no"
      data-quick
      @mousedown.prevent
    >
      <button v-for="key in keys" :key type="button" @click="insert(key)">{{ key }}</button>
    </div>
    <input
      :id
      ref="input"
      v-bind="AS_TYPED"
      class="field min-w-0 text-blue text-xl semibold text-center"
      :lang
      :maxlength="LONGEST_ANSWER"
      enterkeyhint="done"
      :aria-invalid="Boolean(fault)"
    />
    <div class="action grid" @mousedown.prevent><slot /></div>
  </form>
</template>

<style scoped>
form > * {
  flex: 1 1 100%;
}

p:empty {
  margin-top: -6px;
}

input {
  /* The usual green would say that it is right. */
  outline-color: var(--blue);
}

.compact input {
  flex: 99 1 9rem;
}

.compact .action {
  flex: 1 1 auto;
}

.keys {
  flex-wrap: wrap;
}

.keys button {
  min-width: var(--target);
  min-height: var(--target);
  border-radius: 8px;
  background: var(--blue-wash);
  color: var(--blue);
  font-size: var(--text-xl);
  font-weight: 600;
}
</style>
