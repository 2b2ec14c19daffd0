<script setup lang="ts" generic="Value extends string | number">
import { useId } from 'vue';

defineProps<{
  label: string;
  choices: readonly { value: Value; label: string }[];
  hint?: string;
}>();
const chosen = defineModel<Value>({ required: true });
const name = useId();
</script>

<template>
  <fieldset>
    <legend>{{ label }}</legend>
    <div class="choices flex flex-wrap gap-xs">
      <label
        v-for="choice in choices"
        :key="choice.value"
        class="relative grid tappable place-center rounded bg-card text-m text-center"
      >
        <input
          v-model="chosen"
          class="absolute w-full h-full"
          type="radio"
          :name="name"
          :value="choice.value"
        />
        {{ choice.label }}
      </label>
    </div>
    <p v-if="hint" class="faint">{{ hint }}</p>
  </fieldset>
</template>

<style scoped>
fieldset {
  min-width: 0;
  padding: 0;
  border: 0;
}

legend {
  padding: 0 0 var(--space-xs);
  font-weight: 600;
}

label {
  min-width: var(--target);
  flex: 1 1 auto;
  padding: var(--space-2xs) var(--space-s);
  border: 1.5px solid var(--edge);
  font-weight: 500;
}

label:has(:checked) {
  border-color: var(--blue);
  background: var(--blue);
  color: var(--on-ink);
}

label:has(:focus-visible) {
  outline: 3px solid var(--green);
  outline-offset: 1px;
}

input {
  cursor: pointer;
  opacity: 0;
}

p {
  margin-top: var(--space-xs);
}
</style>
