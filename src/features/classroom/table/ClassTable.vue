<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import { t } from '@/kit/results/messages';
import { fractionOf, headingOf, signOf } from '@/kit/results/wording';
import type { Mark } from '@/core/results/marks';
import { shortened } from '@/core/words/tidy';
import type { Row, MarkTable } from '@/core/results/table';
import PupilSheet from './PupilSheet.vue';

const { table } = defineProps<{ table: MarkTable }>();

const opened = shallowRef<{ pupil: string; mark?: Mark }>();
const openedRows = computed(() => table.rows.filter((row) => row.pupil.id === opened.value?.pupil));

const open = (row: Row, mark?: Mark): void => void (opened.value = { pupil: row.pupil.id, mark });

const LONGEST_HEADING = 32;

const labelOf = (mark: Mark): string =>
  [t(`mark.${mark.verdict}`), mark.verdict !== 'right' && mark.typed, mark.isSeen && t('mark.seen')]
    .filter(Boolean)
    .join(' ');
</script>

<template>
  <table v-memo="[table, t('table.title')]" :style="{ '--columns': table.columns.length }">
    <caption class="visually-hidden">
      {{ t('table.caption') }}
    </caption>
    <thead>
      <tr>
        <th scope="col" class="pupil faint">{{ t('heading.pupil') }}</th>
        <th v-for="(item, at) in table.columns" :key="at" scope="col">
          <span
            class="word block text-blue semibold text-start"
            :lang="LANGUAGE_FACTS[table.conventions.language].tag"
            translate="no"
          >
            {{ shortened(item.headword, LONGEST_HEADING) }}
            <small v-if="headingOf(item)" class="block text-faint">
              {{ headingOf(item, table.formHeadings) }}
            </small>
          </span>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="row in table.rows"
        :key="`${row.pupil.id} ${row.result.time}`"
        :class="{ again: row.attempt > 1 }"
      >
        <th scope="row" class="pupil">
          <button
            class="flex tappable items-center gap-xs text-start"
            type="button"
            aria-haspopup="dialog"
            @click="open(row)"
          >
            <span
              class="name min-w-0 flex-1"
              :class="{ 'visually-hidden': row.attempt > 1 }"
              translate="no"
            >
              {{ row.pupil.name }}
            </span>
            {{ ' ' }}
            <span v-if="row.attempt > 1" class="attempt flex-1">
              {{ t('pupil.attempt', { attempt: row.attempt }) }}
            </span>
            {{ ' ' }}
            <strong class="flex-none semibold">{{ fractionOf(row.score) }}</strong>
            <small
              v-if="row.score.accents > 0"
              class="text-red"
              role="img"
              :aria-label="t('pupil.accents', { count: row.score.accents })"
            >
              ≈{{ row.score.accents }}
            </small>
          </button>
        </th>
        <td
          v-for="(mark, at) in row.cells"
          :key="at"
          :class="[mark?.verdict, { seen: mark?.isSeen }]"
          @click="open(row, mark)"
        >
          <span v-if="mark" role="img" :aria-label="labelOf(mark)">{{ signOf(mark) }}</span>
          <span v-else role="img" :aria-label="t('mark.unasked')">–</span>
        </td>
      </tr>
    </tbody>
  </table>
  <PupilSheet
    v-if="openedRows[0]"
    :pupil="openedRows[0].pupil"
    :rows="openedRows"
    :table
    :pointed-at="opened?.mark"
    @close="opened = undefined"
  />
</template>

<style scoped>
table {
  margin-inline: auto;
  border-spacing: 0;
}

th,
td {
  padding: 0;
  border: solid var(--rule);
  border-width: 0 1px 1px 0;
  background: var(--card);
}

thead th {
  position: sticky;
  z-index: 1;
  top: 0;
  padding-block: var(--space-xs);
  border-top-width: 1px;
  border-bottom-color: var(--edge);
  vertical-align: bottom;
}

.word {
  max-height: min(11em, 45cqh);
  margin-inline: auto;
  font-size: var(--text-smaller);
  line-height: 1.2;
  rotate: 180deg;
  writing-mode: vertical-rl;
}

.pupil {
  position: sticky;
  left: 0;
  border-right-color: var(--edge);
  border-left-width: 1px;
  font-weight: 400;
  text-align: start;
}

thead .pupil {
  z-index: 2;
  padding-inline: var(--space-s);
}

button {
  width: min(12em, 44cqw);
  padding-inline: var(--space-s) var(--space-xs);
  font-size: var(--text-smaller);
  line-height: 1.15;
  outline-offset: -3px;
}

.attempt {
  padding-left: var(--space-s);
  color: var(--faint);
}

tr:has(+ .again) > * {
  border-bottom-style: dashed;
}

td {
  min-width: 1.75em;
  color: var(--faint);
  cursor: pointer;
  text-align: center;
}

.seen span::after {
  content: '•';
  color: var(--faint);
}

.accents,
.punctuation {
  background: var(--highlight-wash);
  color: var(--text);
}

.right {
  color: var(--green);
}

.wrong {
  background: var(--red-wash);
  color: var(--red);
}

/* On a projector the columns draw together, so that sixty are in view. */
@container (min-width: 75rem) {
  td {
    min-width: clamp(1.15em, (100cqw - 12em) / var(--columns), 2em);
  }
}

@media (pointer: fine) {
  button {
    min-height: 2em;
  }
}

@media (hover: hover) {
  tbody tr:hover > :not(.wrong) {
    background: var(--blue-wash);
  }
}
</style>
