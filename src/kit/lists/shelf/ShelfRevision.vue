<script setup lang="ts">
import { computed } from 'vue';
import { listsStudied } from '@/core/memory/progress';
import { ok } from '@/core/lib/result';
import { readMemory } from '@/kit/progress/digest';
import { AT_ONCE, useJob } from '@/platform/useJob';
import FoldedSection from '@/ui/FoldedSection.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import { builtInList } from '../builtInLists';
import { retiredIds, setRetired } from '../currentList';
import { t } from './messages';

/** A switch for each list whose words come back to the player. Turning one off retires its list. */
const { own } = defineProps<{ own: readonly { id: string; name: string }[] }>();

const studied = useJob(async () => {
  const memory = await readMemory();
  return memory.ok ? ok(new Set([...listsStudied(memory.value), ...retiredIds()])) : memory;
}, AT_ONCE);

const lists = computed(() =>
  [...(studied.value ?? [])].flatMap(
    (id) => builtInList(id) ?? own.find((list) => list.id === id) ?? [],
  ),
);
</script>

<template>
  <FoldedSection v-if="lists.length > 0" :title="t('revision.title')">
    <p class="faint">{{ t('revision.hint') }}</p>
    <div class="wrap-anywhere" translate="no">
      <SwitchRow
        v-for="{ id, name } in lists"
        :key="id"
        :label="name"
        :model-value="!retiredIds().includes(id)"
        @update:model-value="setRetired(id, !$event)"
      />
    </div>
  </FoldedSection>
</template>
