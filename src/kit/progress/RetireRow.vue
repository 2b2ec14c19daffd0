<script setup lang="ts">
import { Archive, ArchiveRestore } from '@lucide/vue';
import { computed } from 'vue';
import { retiredIds, setRetired } from '@/kit/lists/currentList';
import { t as common } from '@/platform/messages';
import MenuRow from '@/ui/MenuRow.vue';
import { notify } from '@/ui/notices';
import { t } from './messages';

/** A menu's row that retires a list for the current player, or brings it back. */
const { list } = defineProps<{ list: { id: string; name: string } }>();

const isRetired = computed(() => retiredIds().includes(list.id));
const action = computed(() => (isRetired.value ? 'resume' : 'retire'));

function toggle(): void {
  const [{ id, name }, wasRetired] = [list, isRetired.value];
  const undo = { label: common('undo'), run: () => setRetired(id, wasRetired) };
  notify(t(`${action.value}.done`, { name }), undo);
  setRetired(id, !wasRetired);
}
</script>

<template>
  <MenuRow :icon="isRetired ? ArchiveRestore : Archive" :hint="t(`${action}.hint`)" @click="toggle">
    {{ t(`${action}.label`, { name: list.name }) }}
  </MenuRow>
</template>
