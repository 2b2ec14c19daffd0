<script setup lang="ts">
import { NotebookPen } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import { t } from '@/kit/results/messages';
import { fractionOf, headingOf, signOf } from '@/kit/results/wording';
import type { Mark } from '@/core/results/marks';
import { shortened } from '@/core/words/tidy';
import type { Row } from '@/core/results/table';
import type { HomeworkView, Year } from '../reading';
import PupilSheet from './PupilSheet.vue';

const { view } = defineProps<{ view: HomeworkView; year?: Year }>();

const table = computed(() => view.table);
const missing = computed(() => view.roll.filter(({ results }) => results.length === 0));

const opened = shallowRef<{ pupil: string; mark?: Mark }>();
const openedRows = computed(() =>
  view.table.rows.filter((row) => row.pupil.id === opened.value?.pupil),
);

const open = (row: Row, mark?: Mark): void => void (opened.value = { pupil: row.pupil.id, mark });

const LONGEST_HEADING = 32;

const labelOf = (mark: Mark): string =>
  [
    t(`mark.${mark.verdict}`),
    mark.verdict !== 'right' && !mark.isOnPaper && mark.typed,
    mark.isSeen && t('mark.seen'),
  ]
    .filter(Boolean)
    .join(' ');
</script>

<template>
  <table v-memo="[table, t('table.title')]">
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
            <NotebookPen
              v-if="row.result.enteredAt"
              class="text-faint"
              :size="14"
              role="img"
              :aria-label="t('pupil.onPaper')"
            />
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
      <tr v-for="{ id, name } in missing" :key="id">
        <th scope="row" class="pupil">
          <span class="absent flex items-center text-faint wrap-anywhere" translate="no">
            {{ name }}
          </span>
        </th>
        <td class="missing" :colspan="Math.max(1, table.columns.length)">
          {{ t('year.gap') }}
        </td>
      </tr>
    </tbody>
  </table>
  <PupilSheet
    v-if="openedRows[0]"
    :pupil="openedRows[0].pupil"
    :rows="openedRows"
    :view
    :year
    :pointed-at="opened?.mark"
    @close="opened = undefined"
  />
</template>

<style scoped src="../pupilTable.css"></style>

<style scoped>
table {
  --widest-name: 54cqw;
}

.word {
  max-height: min(11em, 45cqh);
  margin: var(--space-xs) auto;
  font-size: var(--text-smaller);
  line-height: 1.2;
  rotate: 180deg;
  writing-mode: vertical-rl;
}

.attempt {
  padding-left: var(--space-s);
  color: var(--faint);
}

tr:has(+ .again) > * {
  border-bottom-style: dashed;
}

td:not(.missing) {
  min-width: 1.75em;
  cursor: pointer;
}

.absent {
  min-height: 2em;
  padding-inline: var(--space-s);
  font-size: var(--text-smaller);
}

.missing {
  padding-inline: var(--space-s);
  text-align: start;
}

.seen span::after {
  content: '•';
  color: var(--faint);
}

.accents,
.punctuation {
  background: var(--highlight-wash);
}

/* On a large screen the columns draw together, so that sixty are in view. */
@container (min-width: 56rem) {
  td:not(.missing) {
    min-width: 1.15em;
  }
}
</style>
