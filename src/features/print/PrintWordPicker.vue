<script setup lang="ts">
import { shallowRef } from 'vue';
import { range } from '@/core/lib/numbers';
import type { PackedWords } from '@/core/words/packedEntries';
import EntryRow from '@/kit/lists/EntryRow.vue';
import LongList from '@/kit/lists/LongList.vue';
import { freshSeed } from '@/platform/entropy';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { t } from './messages';
import { MOST_PRINTED } from '@/core/sheets/sheet';
import { DRAWN_WORDS, drawPlaces } from './usePrintout';

const { lines, places } = defineProps<{
  list: PackedWords;
  lines: readonly string[];
  places: readonly number[];
}>();
const emit = defineEmits<{ pick: [places: number[]]; close: [] }>();

const ticked = shallowRef([...places]);

/** However the sheet is closed, the ticks count. */
function finish(): void {
  emit(
    'pick',
    ticked.value.toSorted((a, b) => a - b),
  );
  emit('close');
}
</script>

<template>
  <AppSheet :title="t('chosen', { count: ticked.length, total: lines.length })" @close="finish">
    <div class="shortcuts flex flex-wrap gap-xs">
      <AppButton v-if="lines.length <= MOST_PRINTED" @click="ticked = range(lines.length)">
        {{ t('picker.all') }}
      </AppButton>
      <AppButton @click="ticked = []">{{ t('picker.none') }}</AppButton>
      <AppButton
        v-if="lines.length > DRAWN_WORDS"
        @click="ticked = drawPlaces(lines.length, freshSeed())"
      >
        {{ t('picker.random', { count: DRAWN_WORDS }) }}
      </AppButton>
    </div>
    <p v-if="lines.length > MOST_PRINTED" class="faint">
      {{ t('picker.most', { count: MOST_PRINTED }) }}
    </p>
    <LongList v-slot="{ index }" class="words" :count="lines.length" :label="t('options.words')">
      <label class="grid h-full items-center">
        <input
          v-model="ticked"
          type="checkbox"
          :value="index"
          :disabled="ticked.length >= MOST_PRINTED && !ticked.includes(index)"
        />
        <EntryRow :list :line="lines[index] ?? ''" :is-editable="false" />
      </label>
    </LongList>
    <template #actions>
      <AppButton kind="primary" @click="finish">{{ t('picker.done') }}</AppButton>
    </template>
  </AppSheet>
</template>

<style scoped>
.shortcuts > * {
  flex: 1 1 auto;
}

.words {
  height: max(9rem, min(100dvh - 16rem, 30rem));
}

label {
  grid-template-columns: auto minmax(0, 1fr);
  padding-left: var(--space-2xs);
  cursor: pointer;
}

input {
  width: 24px;
  height: 24px;
  accent-color: var(--blue);
}
</style>
