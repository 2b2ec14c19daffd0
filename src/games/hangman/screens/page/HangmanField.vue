<script setup lang="ts">
import { nextTick, onMounted, useTemplateRef } from 'vue';
import { AS_TYPED } from '@/ui/asTyped';

/** A box for a word that the phone's keyboard must neither suggest, correct nor learn. */
defineProps<{ label: string; fault?: string }>();
const emit = defineEmits<{ submit: [text: string] }>();

const input = useTemplateRef<HTMLInputElement>('input');

// After a sheet around it has opened and taken the focus.
onMounted(() => nextTick(() => input.value?.focus()));

// Read from the element: v-model would lack the word that a soft keyboard is still composing.
const submit = (): void => emit('submit', input.value?.value ?? '');
</script>

<template>
  <form autocomplete="off" @submit.prevent="submit">
    <label>
      {{ label }}
      <input
        ref="input"
        v-bind="AS_TYPED"
        class="field"
        enterkeyhint="done"
        :aria-invalid="Boolean(fault)"
      />
    </label>
    <p role="alert">{{ fault }}</p>
    <slot />
  </form>
</template>

<style scoped>
form,
label {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
}

label {
  font-weight: 600;
}

input {
  font-size: 1.375rem;
  text-align: center;
}

p {
  color: var(--red);
}
</style>
