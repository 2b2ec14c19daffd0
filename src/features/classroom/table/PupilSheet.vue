<script setup lang="ts">
import { ChartNoAxesColumn, PencilLine, Trash2, UserRoundSearch } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { formatTime } from '@/platform/i18n';
import NameSheet from '@/kit/lists/NameSheet.vue';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import MarkList from '@/kit/results/MarkList.vue';
import { t } from '@/kit/results/messages';
import { removeWithUndo, reported } from '../removing';
import { putRows } from '@/kit/results/classStore';
import { placeIn } from '../places';
import type { HomeworkView, Year } from '../reading';
import WhoseSheet from '../roster/WhoseSheet.vue';
import AcceptButtons from './AcceptButtons.vue';
import type { TestResult } from '@/core/results/result';
import type { Mark } from '@/core/results/marks';
import { lettersRight } from '@/kit/results/wording';
import type { Pupil } from '@/core/results/roll';
import type { Row } from '@/core/results/table';

const { rows, pointedAt } = defineProps<{
  pupil: Pupil;
  rows: readonly Row[];
  view: HomeworkView;
  year?: Year;
  /** The cell that was tapped. It comes first, and so does its try. */
  pointedAt?: Mark;
}>();
const emit = defineEmits<{ close: [] }>();

const isRenaming = shallowRef(false);
const doubted = shallowRef<TestResult>();

const pointedFirst = <Item,>(items: Item[], isPointed: (item: Item) => boolean): Item[] =>
  items.sort((a, b) => Number(isPointed(b)) - Number(isPointed(a)));

const tries = computed(() =>
  pointedFirst([...rows], ({ cells }) => !!pointedAt && cells.includes(pointedAt)).map((row) => {
    const counted = row.cells.filter((mark) => mark !== undefined);
    const wrong = counted.filter(
      (mark) => mark.verdict !== 'right' || mark.isSeen === true || !!mark.accepted,
    );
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
            <template v-if="row.result.enteredAt">{{ t('pupil.onPaper') }}:</template>
            <template v-else-if="rows.length > 1">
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
            <template v-if="row.result.name !== pupil.name && !row.result.enteredAt">
              · {{ t('pupil.signed', { name: row.result.name }) }}
            </template>
          </p>
        </div>
        <AppButton kind="quiet" :icon="Trash2" :label="t('remove.one')" @click="remove(row)" />
      </header>
      <MarkList
        v-if="wrong.length > 0"
        v-slot="{ mark }"
        :marks="wrong"
        :language="view.table.conventions.language"
        :form-headings="view.table.formHeadings"
        :pointed-at
      >
        <AcceptButtons :mark :view :code="row.result.pupil" />
      </MarkList>
      <template v-if="uncounted.length > 0">
        <p class="faint">{{ t('pupil.uncounted') }}</p>
        <MarkList
          :marks="uncounted"
          :language="view.table.conventions.language"
          :form-headings="view.table.formHeadings"
        />
      </template>
      <AppButton
        v-if="year && !row.result.enteredAt"
        kind="quiet"
        :icon="UserRoundSearch"
        @click="doubted = row.result"
      >
        {{ t('who.other') }}
      </AppButton>
    </section>
    <AppButton v-if="year" :icon="ChartNoAxesColumn" :to="placeIn(year.id, { pupil: pupil.id })">
      {{ t('report.open') }}
    </AppButton>
    <AppButton v-else :icon="PencilLine" @click="isRenaming = true">
      {{ t('pupil.rename') }}
    </AppButton>
    <NameSheet
      v-if="isRenaming"
      :title="t('pupil.rename')"
      :initial="pupil.name"
      @named="reported(putRows({ pupils: [{ id: pupil.id, name: $event, time: 0 }] }))"
      @close="isRenaming = false"
    />
    <WhoseSheet
      v-if="doubted && year"
      :result="doubted"
      :school="year.school"
      :class-id="year.id"
      @close="doubted = undefined"
    />
  </AppSheet>
</template>
