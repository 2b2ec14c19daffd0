<script setup lang="ts" generic="Value extends string | number | null">
defineProps<{ label: string; choices: readonly { value: Value; label: string }[] }>();
const chosen = defineModel<Value>({ required: true });
</script>

<template>
  <label class="flex flex-col gap-2xs">
    <strong class="semibold">{{ label }}</strong>
    <select v-model="chosen" class="field">
      <option v-for="choice in choices" :key="String(choice.value)" :value="choice.value">
        {{ choice.label }}
      </option>
    </select>
  </label>
</template>

<style scoped>
select {
  text-overflow: ellipsis;
}
</style>
