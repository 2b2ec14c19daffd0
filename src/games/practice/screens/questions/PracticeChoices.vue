<script setup lang="ts">
import { vFocusIfLost } from '@/ui/focusIfLost';
import { useGameKeys } from '@/ui/useGameKeys';

/** Big buttons, in a row for letters and in a column for words. The keys 1 to 5 press them too. */
const { labels } = defineProps<{
  labels: readonly string[];
  layout: 'row' | 'column';
  /** The one to show as right. */
  right?: string;
  lang?: string;
}>();
const emit = defineEmits<{ pick: [place: number] }>();

useGameKeys(({ key }) => {
  if (labels[Number(key) - 1]) emit('pick', Number(key) - 1);
});
</script>

<template>
  <div :class="layout" :lang translate="no" data-testid="choices">
    <button
      v-for="(label, place) in labels"
      :key="label"
      v-focus-if-lost
      type="button"
      :class="{ right: label === right, passed: right && label !== right }"
      @click="emit('pick', place)"
    >
      {{ label }}
    </button>
  </div>
</template>

<style scoped>
div {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

button {
  min-width: var(--target);
  padding: 2px 6px;
  border: 1.5px solid var(--blue);
  border-bottom-width: 4px;
  border-radius: var(--radius);
  background: var(--card);
  color: var(--blue);
  font-weight: 600;
  line-height: 1.15;
  overflow-wrap: anywhere;
}

button[data-pressed] {
  scale: 0.96;
}

.row button {
  min-height: clamp(56px, 13cqh, 88px);
  flex: 1 1 auto;
  font-size: clamp(1.375rem, 7cqw, 2rem);
}

.column button {
  min-height: clamp(46px, 8.5cqh, 64px);
  flex: 1 1 100%;
  font-size: clamp(1.125rem, 3cqh, 1.375rem);
}

button.right {
  border-color: var(--green);
  background: var(--green);
  color: var(--on-ink);
}

.passed {
  opacity: 0.3;
}
</style>
