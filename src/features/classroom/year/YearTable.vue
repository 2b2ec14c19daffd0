<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import { RouterLink } from 'vue-router';
import { t } from '@/kit/results/messages';
import { fractionOf, percentOf } from '@/kit/results/wording';
import { language } from '@/platform/i18n';
import { placeIn } from '../places';
import type { Year } from '../reading';
import { overallOf, shareOf, gradesOf, toneOf, type Grade } from './grades';

const { year } = defineProps<{ year: Year; chosenId?: string }>();
defineEmits<{ choose: [pupilId: string] }>();

const rows = computed(() =>
  year.roster.map(({ id, name }) => {
    const grades = gradesOf(year.homework, id);
    return { id, name, grades, overall: overallOf(grades) };
  }),
);
const days = computed(
  () => new Intl.DateTimeFormat(language.value, { day: 'numeric', month: 'short' }),
);

/** A year has a thousand cells, and with a single text in each it is laid out much sooner. */
function textOf(grade: Grade): string {
  if (typeof grade !== 'object') return grade ? t('year.gap') : '–';
  return fractionOf(grade) + (grade.accents > 0 ? ` ≈${grade.accents}` : '');
}

// The latest homework is at the far end.
const last = useTemplateRef<HTMLElement>('last');
onMounted(() => last.value?.scrollIntoView({ block: 'nearest', inline: 'end' }));
</script>

<template>
  <table>
    <caption class="visually-hidden">
      {{ t('year.caption') }}
    </caption>
    <thead>
      <tr>
        <th scope="col" class="pupil faint">{{ t('heading.pupil') }}</th>
        <th v-for="{ id, name, time } in year.homework" :key="id" scope="col">
          <RouterLink class="homework grid tappable" :to="placeIn(year.id, { homework: id })">
            <span class="name semibold" translate="no" :title="name">{{ name }}</span>
            <span class="text-faint text-xs nowrap">{{ days.format(time) }}</span>
          </RouterLink>
        </th>
        <th ref="last" scope="col" class="overall faint">{{ t('year.overall') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="{ id, name, grades, overall } in rows"
        :key="id"
        v-memo="[grades, id === chosenId, language]"
      >
        <th scope="row" class="pupil" :class="{ chosen: id === chosenId }">
          <button
            class="tappable text-blue text-start wrap-anywhere"
            type="button"
            translate="no"
            @click="$emit('choose', id)"
          >
            {{ name }}
          </button>
        </th>
        <td v-for="(grade, at) in grades" :key="at" :class="toneOf(grade)">
          {{ textOf(grade) }}
        </td>
        <td class="overall semibold" :class="toneOf(overall)">
          {{ overall.asked > 0 ? percentOf(shareOf(overall)) : '–' }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped src="../pupilTable.css"></style>

<style scoped>
table {
  --widest-name: 36cqw;
}

td {
  padding-inline: var(--space-2xs);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

td:not(.missing) {
  font-size: var(--text-smaller);
}

.homework {
  min-width: 4rem;
  max-width: max(7rem, 100cqw / 8);
  align-content: end;
  padding: var(--space-xs) var(--space-2xs);
  margin-inline: auto;
  font-size: var(--text-s);
  font-weight: 400;
  line-height: 1.2;
  outline-offset: -3px;
  text-decoration: none;
}

.name {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  text-decoration: underline;
}

.overall {
  width: 0;
  padding: var(--space-xs) var(--space-s);
  border-left: 1px solid var(--edge);
  font-weight: 600;
}

tbody tr .chosen {
  background: var(--highlight-wash);
  font-weight: 600;
}
</style>
