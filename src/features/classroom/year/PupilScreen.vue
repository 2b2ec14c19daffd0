<script setup lang="ts">
import { PencilLine, Printer } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { RouterLink } from 'vue-router';
import type { RosterPupil } from '@/core/results/roster';
import { t } from '@/kit/results/messages';
import { fractionOf, percentOf } from '@/kit/results/wording';
import { formatDate } from '@/platform/i18n';
import AppButton from '@/ui/AppButton.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { placeIn } from '../places';
import type { Year } from '../reading';
import PupilEditSheet from '../roster/PupilEditSheet.vue';
import PupilReport from './PupilReport.vue';
import { overallOf, shareOf, gradesOf, toneOf } from './grades';

/** Shows one pupil's year, on a page that can be printed for a parents' meeting. */
const { year, pupil } = defineProps<{ year: Year; pupil: RosterPupil }>();

const isEditing = shallowRef(false);
const grades = computed(() => gradesOf(year.homework, pupil.id));
const overall = computed(() => overallOf(grades.value));
const weeks = computed(() =>
  year.homework.flatMap((view, at) => {
    const grade = grades.value[at];
    return grade ? { ...view, grade } : [];
  }),
);
const summary = computed(() => {
  const done = weeks.value.filter(({ grade }) => grade !== 'missing').length;
  return [
    t('report.done', { done, all: weeks.value.length }),
    done > 0 && t('report.overall', { percent: percentOf(shareOf(overall.value)) }),
    overall.value.accents > 0 && t('pupil.accents', { count: overall.value.accents }),
  ]
    .filter(Boolean)
    .join(' · ');
});

const print = (): void => window.print();
</script>

<template>
  <ScreenFrame
    class="pupil-page"
    :title="pupil.name"
    :parent="`/class?class=${year.id}`"
    layout="game"
  >
    <template #tools>
      <AppButton
        kind="quiet"
        :icon="PencilLine"
        :label="t('report.edit')"
        @click="isEditing = true"
      />
      <AppButton kind="quiet" :icon="Printer" :label="t('report.print')" @click="print" />
    </template>
    <div class="report grid flex-1 scroll-y bg-paper" tabindex="0">
      <p class="summary wrap-anywhere">
        <strong class="semibold" translate="no">{{ year.name }}</strong>
        · {{ summary }}
      </p>
      <section v-if="weeks.length > 0" class="min-w-0">
        <h2 class="text-l">{{ t('report.scores') }}</h2>
        <ol class="plain-list">
          <li v-for="{ id, name, time, grade } in weeks" :key="id" :class="toneOf(grade)">
            <RouterLink
              class="week grid items-center ruled"
              :to="placeIn(year.id, { homework: id })"
            >
              <span class="wrap-anywhere">
                <span translate="no">{{ name }}</span>
                <span class="date block text-faint text-xs nowrap">{{ formatDate(time) }}</span>
              </span>
              <template v-if="grade !== 'missing'">
                <span class="bar" :style="{ '--share': shareOf(grade) }" />
                <strong class="score semibold nowrap">
                  {{ fractionOf(grade) }}
                  <small v-if="grade.accents > 0">≈{{ grade.accents }}</small>
                </strong>
              </template>
              <span v-else class="faint">{{ t('year.gap') }}</span>
            </RouterLink>
          </li>
        </ol>
      </section>
      <div class="stack min-w-0"><PupilReport :year :pupil /></div>
    </div>
    <PupilEditSheet
      v-if="isEditing"
      :pupil
      :classes="year.school.classes"
      @close="isEditing = false"
    />
  </ScreenFrame>
</template>

<style scoped>
.report {
  align-content: start;
  padding: var(--space-l);
  gap: var(--space-l) calc(2 * var(--space-xl));
  outline-offset: -3px;
}

.summary {
  grid-column: 1 / -1;
}

.week {
  min-height: var(--target);
  color: inherit;
  gap: var(--space-s);
  grid-template-columns: 3fr 2fr 4em;
  text-decoration: none;
}

/* A border is printed, and a background is not. */
.bar {
  width: calc(var(--share) * 100%);
  border: 0.375rem solid var(--tone, var(--blue));
  border-radius: var(--radius);
}

.score {
  color: var(--tone, var(--text));
  text-align: end;
}

.right {
  --tone: var(--green);
}

.wrong {
  --tone: var(--red);
}

@media print, (min-width: 56rem) {
  .report {
    grid-template-columns: 3fr 2fr;
  }
}

@media print {
  .report {
    overflow: visible;
    font-size: var(--print-s);
  }

  .date {
    display: inline;
    margin-inline-start: var(--space-s);
  }

  .week {
    min-height: 0;
    padding-block: var(--space-3xs);
    break-inside: avoid;
  }
}

@media screen and (min-width: 56rem) {
  .report {
    font-size: var(--text-xl);
  }
}
</style>

<style>
@media print {
  :root:root:has(.pupil-page) {
    color-scheme: light;

    --paper: #fff;
    --text: #000;
    --faint: #444;
    --blue: #000;
    --red: #000;
    --green: #000;
    --rule: #ccc;
  }

  :is(html, body, #app):has(.pupil-page),
  #app .pupil-page,
  #app .pupil-page main {
    display: block;
    height: auto;
    overflow: visible;
    background: none;
    container: none;
  }

  #app:has(.pupil-page) > :not(.pupil-page),
  #app .pupil-page .button {
    display: none;
  }

  #app .pupil-page h1 {
    padding-inline: var(--space-m);
    white-space: normal;
  }
}

@media screen and (min-width: 56rem) {
  .report {
    font-size: var(--text-xl);
  }
}
</style>
