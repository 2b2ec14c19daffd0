<script setup lang="ts">
import { Lightbulb, List, SpellCheck, Undo2 } from '@lucide/vue';
import { computed } from 'vue';
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import { t } from '../../messages';
import type { CrosswordRecord } from '../../rules/record';
import { isSolved, lastUndoable, type CrosswordState } from '../../rules/turns';
import type { Pencil } from './usePencil';

const { record, state, pencil } = defineProps<{
  record: CrosswordRecord;
  state: CrosswordState;
  pencil: Pencil;
}>();
const emit = defineEmits<{ list: [] }>();

const isDone = computed(() => isSolved(state, pencil.cursor.slot));
const tools = computed(() => {
  const disabled = isDone.value;
  return [
    {
      class: 'list',
      icon: List,
      label: t(record.isFillIn ? 'words' : 'clues'),
      onClick: () => emit('list'),
    },
    {
      icon: Undo2,
      label: common('undo'),
      onClick: pencil.undo,
      disabled: lastUndoable(state) < 0,
      'data-quick': '',
    },
    { icon: SpellCheck, label: t('check'), onClick: pencil.check, disabled },
    { icon: Lightbulb, label: t('reveal'), onClick: pencil.reveal, disabled },
  ];
});
</script>

<template>
  <div class="row grid h-full">
    <AppButton v-for="tool in tools" :key="tool.label" kind="quiet" v-bind="tool">
      <span>{{ tool.label }}</span>
    </AppButton>
  </div>
</template>

<style scoped>
.row {
  grid-auto-columns: 1fr;
  grid-auto-flow: var(--tools-flow, column);
}

.row > .button {
  flex-direction: column;
  gap: 1px;
  padding: 0;
  font-size: var(--text-xs);
}

.row > .list {
  display: var(--list-button, inline-flex);
}

span {
  display: var(--tool-labels, block);
}
</style>
