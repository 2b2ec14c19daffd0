<script setup lang="ts">
import { PencilLine, Trash2 } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { formatTime } from '@/platform/i18n';
import NameSheet from '@/kit/lists/NameSheet.vue';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import MarkList from '@/kit/results/MarkList.vue';
import { t } from '@/kit/results/messages';
import { removeWithUndo, reported } from '../removing';
import { renamePupil } from '../resultStore';
import type { Mark } from '@/core/results/marks';
import { lettersRight } from '@/kit/results/wording';
import type { Pupil } from '@/core/results/roll';
import type { MarkTable, Row } from '@/core/results/table';

const { rows, pointedAt } = defineProps<{
  pupil: Pupil;
  rows: readonly Row[];
  table: MarkTable;
  /** The cell that was tapped. It comes first, and so does its try. */
  pointedAt?: Mark;
}>();
const emit = defineEmits<{ close: [] }>();

const isRenaming = shallowRef(false);

const pointedFirst = <Item,>(items: Item[], isPointed: (item: Item) => boolean): Item[] =>
  items.sort((a, b) => Number(isPointed(b)) - Number(isPointed(a)));

const tries = computed(() =>
  pointedFirst([...rows], ({ cells }) => !!pointedAt && cells.includes(pointedAt)).map((row) => {
    const counted = row.cells.filter((mark) => mark !== undefined);
    const wrong = counted.filter((mark) => mark.verdict !== 'right' || mark.isSeen);
    return {
      row,
      wrong: pointedFirst(wrong, (mark) => mark === pointedAt),
      uncounted: row.uncounted,
    };
  }),
);

function remove(row: Row): void {
  emit('close');
  void removeWithUndo(row);
}
</script>

<template>
  <AppSheet :title="pupil.name" @close="emit('close')">
    <section v-for="{ row, wrong, uncounted } in tries" :key="row.attempt" class="grid gap-xs">
      <header class="flex justify-between wrap-anywhere">
        <div>
          <h3 class="text-m">
            <template v-if="rows.length > 1">
              {{ t('pupil.attempt', { attempt: row.attempt }) }}:
            </template>
            {{ t('pupil.score', { right: lettersRight(row.score), asked: row.score.asked }) }}
            <template v-if="row.score.accents > 0">
              · {{ t('pupil.accents', { count: row.score.accents }) }}
            </template>
          </h3>
          <p class="faint">
            {{ formatTime(row.result.time) }}
            <template v-if="row.result.daysPractised !== undefined">
              · {{ t('pupil.practised', { days: row.result.daysPractised }) }}
            </template>
            <template v-if="row.result.name !== pupil.name">
              · {{ t('pupil.signed', { name: row.result.name }) }}
            </template>
          </p>
        </div>
        <AppButton kind="quiet" :icon="Trash2" :label="t('remove.one')" @click="remove(row)" />
      </header>
      <MarkList
        v-if="wrong.length > 0"
        :marks="wrong"
        :language="table.conventions.language"
        :form-headings="table.formHeadings"
        :pointed-at
      />
      <template v-if="uncounted.length > 0">
        <p class="faint">{{ t('pupil.uncounted') }}</p>
        <MarkList
          :marks="uncounted"
          :language="table.conventions.language"
          :form-headings="table.formHeadings"
        />
      </template>
    </section>
    <AppButton :icon="PencilLine" @click="isRenaming = true">{{ t('pupil.rename') }}</AppButton>
    <NameSheet
      v-if="isRenaming"
      :title="t('pupil.rename')"
      :initial="pupil.name"
      @named="reported(renamePupil(pupil.id, $event))"
      @close="isRenaming = false"
    />
  </AppSheet>
</template>
