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
    <div class="choices">
      <label v-for="choice in choices" :key="choice.value">
        <input v-model="chosen" type="radio" :name="name" :value="choice.value" />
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
  padding: 0 0 6px;
  font-weight: 600;
}

.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

label {
  position: relative;
  display: grid;
  min-width: var(--target);
  min-height: var(--target);
  flex: 1 1 auto;
  place-items: center;
  padding: 4px 8px;
  border: 1.5px solid var(--edge);
  border-radius: var(--radius);
  background: var(--card);
  font-size: 0.9375rem;
  font-weight: 500;
  text-align: center;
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
  position: absolute;
  width: 100%;
  height: 100%;
  cursor: pointer;
  opacity: 0;
}

p {
  margin-top: 6px;
}
</style>
