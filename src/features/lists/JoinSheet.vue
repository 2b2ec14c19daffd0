<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { PackedList } from '@/kit/lists/editions';
import { t } from '@/kit/lists/messages';
import { useShelf } from '@/kit/lists/shelf/useShelf';
import { wordCountText } from '@/kit/lists/wording';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import SwitchRow from '@/ui/SwitchRow.vue';

const { list } = defineProps<{ list: PackedList }>();
const emit = defineEmits<{ join: [ids: readonly string[]]; close: [] }>();

const shelf = useShelf();
// A row of the first release does not say its language.
const others = computed(() =>
  shelf.lists.filter(
    ({ id, count, language = list.language }) =>
      id !== list.id && count > 0 && language === list.language,
  ),
);
const chosen = shallowRef<readonly string[]>([]);

function choose(id: string, isChosen: boolean): void {
  chosen.value = isChosen ? [...chosen.value, id] : chosen.value.filter((each) => each !== id);
}
</script>

<template>
  <AppSheet :title="t('join.title')" @close="emit('close')">
    <p v-if="!shelf.isLoading" class="faint">
      {{ others.length > 0 ? t('join.hint', { name: list.name }) : t('join.none') }}
    </p>
    <SwitchRow
      v-for="{ id, name, count } in others"
      :key="id"
      class="wrap-anywhere"
      :model-value="chosen.includes(id)"
      :label="name"
      :hint="wordCountText(count)"
      @update:model-value="choose(id, $event)"
    />
    <template v-if="others.length > 0" #actions>
      <AppButton kind="primary" :disabled="chosen.length === 0" @click="emit('join', chosen)">
        {{ t('join.action') }}
      </AppButton>
    </template>
  </AppSheet>
</template>
