<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import { computed, shallowRef, useId } from 'vue';
import { t } from './messages';
import { trickyLanguageOf } from '@/core/memory/tricky';
import AppSheet from '@/ui/AppSheet.vue';
import FileButton from './import/FileButton.vue';
import ImportSheet from './import/ImportSheet.vue';
import { builtInList } from './builtInLists';
import ListShelf from './shelf/ListShelf.vue';
import { useShelf } from './shelf/useShelf';
import { trickyName } from './trickyList';
import { wordCountText } from './wording';

/** The id of the list that a game deals from. */
const listId = defineModel<string>({ required: true });

const shelf = useShelf();
const isChoosing = shallowRef(false);
const file = shallowRef<File>();
const labelId = useId();

const chosen = computed(() => {
  const builtIn = builtInList(listId.value);
  if (builtIn) return { name: builtIn.name, detail: t(`kind.${builtIn.kind}`) };
  const tricky = trickyLanguageOf(listId.value);
  if (tricky) return { name: trickyName(), detail: t(`language.${tricky}`) };
  const own = shelf.lists.find(({ id }) => id === listId.value);
  if (own) return { name: own.name, detail: wordCountText(own.count) };
  return { name: t('picker.choose'), detail: shelf.reading.value ? t('fault.missing') : '' };
});

function choose(id: string): void {
  listId.value = id;
  isChoosing.value = false;
  file.value = undefined;
}
</script>

<template>
  <div class="flex flex-col gap-xs" role="group" :aria-labelledby="labelId">
    <strong :id="labelId" class="semibold">{{ t('picker.label') }}</strong>
    <button
      type="button"
      class="field chosen flex items-center justify-between text-start"
      aria-haspopup="dialog"
      @click="isChoosing = true"
    >
      <span class="text flex min-w-0 flex-col">
        <strong class="semibold" translate="no">{{ chosen.name }}</strong>
        <span class="faint">{{ chosen.detail }}</span>
      </span>
      <ChevronDown :size="22" aria-hidden="true" />
    </button>
    <FileButton @pick="file = $event" />
    <AppSheet v-if="isChoosing" :title="t('picker.choose')" @close="isChoosing = false">
      <ListShelf :chosen="listId" @choose="choose" />
    </AppSheet>
    <ImportSheet v-if="file" :file="file" @kept="choose" @close="file = undefined" />
  </div>
</template>

<style scoped>
.chosen {
  padding-block: var(--space-2xs);
}
</style>
