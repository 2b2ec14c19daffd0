<script setup lang="ts">
import { vFocusIfLost } from '@/ui/focusIfLost';
import { useGameKeys } from '@/ui/useGameKeys';

/** Big buttons, in a row for letters and in a column for words. The keys 1 to 5 press them too. */
const { choices } = defineProps<{
  choices: readonly { label: string; fills: string }[];
  layout: 'row' | 'column';
  /** What the choice that is shown as right fills in. */
  right?: string;
  lang?: string;
}>();
const emit = defineEmits<{ pick: [fills: string] }>();

useGameKeys(({ key }) => {
  const choice = choices[Number(key) - 1];
  if (choice) emit('pick', choice.fills);
});
</script>

<template>
  <div class="flex flex-wrap gap-xs" :class="layout" :lang translate="no" data-testid="choices">
    <button
      v-for="{ label, fills } in choices"
      :key="label"
      v-focus-if-lost
      class="rounded bg-card text-blue semibold wrap-anywhere"
      type="button"
      :class="{ right: fills === right, passed: right && fills !== right }"
      @click="emit('pick', fills)"
    >
      {{ label }}
    </button>
  </div>
</template>

<style scoped>
button {
  min-width: var(--target);
  padding: var(--space-3xs) var(--space-xs);
  border: 1.5px solid var(--blue);
  border-bottom-width: 4px;
  line-height: 1.15;
}

button[data-pressed] {
  scale: 0.96;
}

.row button {
  min-height: clamp(56px, 13cqh, 88px);
  flex: 1 1 auto;
  font-size: var(--text-fit-xl);
}

.column button {
  min-height: clamp(46px, 8.5cqh, 64px);
  flex: 1 1 100%;
  font-size: var(--text-fit-m);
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
