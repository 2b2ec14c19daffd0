<script setup lang="ts">
defineProps<{ label: string; hint?: string }>();
const isOn = defineModel<boolean>({ required: true });
</script>

<template>
  <label class="row flex tappable items-center justify-between gap-m">
    <span class="text flex min-w-0 flex-col">
      <strong class="semibold">{{ label }}</strong>
      <span v-if="hint" class="faint">{{ hint }}</span>
    </span>
    <input v-model="isOn" type="checkbox" role="switch" />
  </label>
</template>

<style scoped>
.row {
  cursor: pointer;
}

input {
  width: 52px;
  height: 32px;
  flex: none;
  border: 1.5px solid var(--edge);
  border-radius: 16px;
  appearance: none;
  background: radial-gradient(circle, var(--knob, var(--edge)) 10px, transparent 11px) left / 30px
    30px no-repeat var(--card);
  cursor: inherit;
  transition: background-position 0.15s;
}

input:checked {
  --knob: var(--on-ink);
  border-color: var(--blue);
  background-color: var(--blue);
  background-position: right;
}
</style>
