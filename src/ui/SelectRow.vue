<script setup lang="ts" generic="Value extends string | number | null">
defineProps<{ label: string; choices: readonly { value: Value; label: string }[] }>();
const chosen = defineModel<Value>({ required: true });
</script>

<template>
  <label>
    <strong>{{ label }}</strong>
    <select v-model="chosen" class="field">
      <option v-for="choice in choices" :key="String(choice.value)" :value="choice.value">
        {{ choice.label }}
      </option>
    </select>
  </label>
</template>

<style scoped>
label {
  display: flex;
  flex-direction: column;
  gap: 4px;
}

strong {
  font-weight: 600;
}

select {
  text-overflow: ellipsis;
}
</style>
