<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { howAsked } from '@/kit/lists/howAsked';
import { t } from '@/kit/lists/messages';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { LONGEST_CLUE } from '@/core/words/limits';
import { entryOfLine } from '@/core/words/packedEntries';
import { lacksAccent } from '@/core/marking/conventions';
import { WORD } from '@/core/words/sentences';
import { tidyEntry } from '@/core/words/tidy';
import TextField from '@/ui/TextField.vue';
import { putEntry, removeEntry } from './editing';
import type { OpenList } from '@/kit/lists/useOpenList';

/** Edits the entry at `place`. Without one it adds entries, and stays open for the next. */
const { open, place } = defineProps<{ open: OpenList; place?: number }>();
const emit = defineEmits<{ close: [] }>();

const before = entryOfLine(open.lines[place ?? -1] ?? '');
const word = shallowRef(before.spelling);
const clue = shallowRef(before.clue ?? '');
const error = shallowRef<string>();
const added = shallowRef('');
const wordField = useTemplateRef('wordField');
const how = computed(() => open.list && howAsked(tidyEntry(word.value, clue.value), open.list));
const unaccented = computed(() => word.value.match(WORD)?.find(lacksAccent));
let isSaving = false;

// A change from another tab may put another entry in this place.
watch(
  () => open.lines[place ?? -1],
  () => emit('close'),
);

async function submit(): Promise<void> {
  if (isSaving || !word.value.trim()) return;
  isSaving = true;
  const entry = tidyEntry(word.value, clue.value);
  const put = await putEntry(open, place ?? open.lines.length, entry);
  isSaving = false;
  error.value = put.ok ? undefined : put.error;
  added.value = put.ok ? t('entry.added', { word: put.value }) : '';
  if (put.ok && place !== undefined) emit('close');
  else if (put.ok) word.value = clue.value = '';
  wordField.value?.focus();
}

function remove(at: number): void {
  void removeEntry(open, at);
  emit('close');
}
</script>

<template>
  <AppSheet :title="place === undefined ? t('entry.add') : t('entry.edit')" @close="emit('close')">
    <TextField
      ref="wordField"
      v-model="word"
      :label="t('entry.word')"
      :error="error"
      is-first
      @enter="submit"
    />
    <p v-if="unaccented" class="text-red">{{ t('entry.accent', { word: unaccented }) }}</p>
    <TextField v-model="clue" :label="t('entry.clue')" :longest="LONGEST_CLUE" @enter="submit" />
    <p v-if="how" class="text-blue">{{ t('entry.asked', { how }) }}</p>
    <p v-if="place === undefined" class="faint" role="status">{{ added || t('entry.hint') }}</p>
    <template #actions>
      <AppButton v-if="place !== undefined" :icon="Trash2" @click="remove(place)">
        {{ t('delete') }}
      </AppButton>
      <AppButton kind="primary" :disabled="!word.trim()" @click="submit">{{ t('save') }}</AppButton>
    </template>
  </AppSheet>
</template>
