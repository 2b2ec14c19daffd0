<script setup lang="ts">
import { Ear, Trophy } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { dealLines, dealTurns } from '@/core/lesson/dealing';
import type { Dictation, Lesson } from '@/core/lesson/lesson';
import { freshRandom } from '@/platform/entropy';
import { formatDate } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import ChoiceGroup from '@/ui/ChoiceGroup.vue';
import SelectRow from '@/ui/SelectRow.vue';
import { useLessonKeys } from './keys';
import { t } from './messages';
import type { Subject } from './reading';

const { subjects, initial } = defineProps<{ subjects: readonly Subject[]; initial: Subject }>();
const emit = defineEmits<{ start: [lesson: Lesson, subject: Subject] }>();

const ACTIVITIES = [
  { id: 'dictation', icon: Ear },
  { id: 'teams', icon: Trophy },
] as const;
/** Two, three or four teams each open the same number of these. */
const TURNS = 12;
const DICTATION_SIZES = [5, 10, 20];
const LONGEST_DICTATION = 40;

const activity = shallowRef<Lesson['activity']>('dictation');
const subjectPlace = shallowRef(subjects.indexOf(initial));
const subject = computed(() => subjects[subjectPlace.value] ?? initial);
const teams = shallowRef(2);
const reveals = shallowRef<Dictation['reveals']>('each');
const isEmpty = shallowRef(false);

const sizes = computed(() => {
  const most = Math.min(subject.value.words.entries.length, LONGEST_DICTATION);
  return [...DICTATION_SIZES.filter((size) => size < most), most];
});
const wantedSize = shallowRef(Math.max(...DICTATION_SIZES));
const size = computed({
  get: () => sizes.value.findLast((each) => each <= wantedSize.value) ?? wantedSize.value,
  set: (next) => (wantedSize.value = next),
});

const labelOf = ({ assignment, className }: Subject): string =>
  assignment && className ? `${className} · ${formatDate(assignment.since)}` : t('noClass');

function start(): void {
  const { words, missed } = subject.value;
  const lesson: Lesson =
    activity.value === 'teams'
      ? {
          activity: 'teams',
          teams: teams.value,
          turns: dealTurns(words, { count: TURNS, missed }, freshRandom()),
          moves: [],
        }
      : {
          activity: 'dictation',
          reveals: reveals.value,
          lines: dealLines(words, { count: size.value, missed }, freshRandom()),
          step: 0,
        };
  isEmpty.value = (lesson.activity === 'teams' ? lesson.turns : lesson.lines).length === 0;
  if (!isEmpty.value) emit('start', lesson, subject.value);
}

const toggle = (): void =>
  void (activity.value = activity.value === 'teams' ? 'dictation' : 'teams');
useLessonKeys({
  Space: start,
  PageDown: start,
  PageUp: toggle,
  ArrowLeft: toggle,
  ArrowRight: toggle,
});
</script>

<template>
  <div class="choice stack flex-1 scroll-y">
    <div class="activities grid gap-m" role="group" :aria-label="t('title')" @mousedown.prevent>
      <button
        v-for="{ id, icon } in ACTIVITIES"
        :key="id"
        class="activity flex flex-col items-center justify-center gap-xs bg-card"
        type="button"
        :aria-pressed="id === activity"
        @click="activity = id"
      >
        <component :is="icon" class="text-blue" aria-hidden="true" />
        <span class="hand text-blue text-fit-l">{{ t(`${id}.title`) }}</span>
      </button>
    </div>
    <p class="text-center text-narrow-m">{{ t(`${activity}.about`) }}</p>
    <div class="options grid">
      <ChoiceGroup
        v-if="activity === 'teams'"
        v-model="teams"
        :label="t('teams.count')"
        :choices="[2, 3, 4].map((value) => ({ value, label: String(value) }))"
      />
      <template v-else>
        <ChoiceGroup
          v-model="reveals"
          :label="t('dictation.reveals')"
          :choices="
            (['each', 'end'] as const).map((value) => ({ value, label: t(`dictation.${value}`) }))
          "
        />
        <ChoiceGroup
          v-if="sizes.length > 1"
          v-model="size"
          :label="t('dictation.size')"
          :choices="sizes.map((value) => ({ value, label: String(value) }))"
        />
      </template>
      <SelectRow
        v-if="subjects.length > 1"
        v-model="subjectPlace"
        :label="t('homeworkOf')"
        :choices="subjects.map((each, value) => ({ value, label: labelOf(each) }))"
      />
    </div>
    <p v-if="isEmpty" class="text-red text-center" role="alert">{{ t('empty') }}</p>
    <AppButton class="start flex-none text-fit-m" kind="primary" @click="start">
      {{ common('start') }}
    </AppButton>
    <p class="keys faint text-center">{{ t('keys.choice') }}</p>
  </div>
</template>

<style scoped>
.choice {
  justify-content: safe center;
  padding: var(--space-m) max(var(--space-l), 50cqw - 50cqh - 8rem);
}

.activities {
  flex: 0 1 42cqh;
  grid-template-columns: 1fr 1fr;
}

.activity {
  padding: var(--space-s) 0;
  border: 3px solid var(--rule);
  border-radius: calc(2 * var(--radius));
}

.activity[aria-pressed='true'] {
  border-color: var(--blue);
  background: var(--highlight-wash);
  box-shadow: var(--shadow);
}

.activity svg {
  width: 16cqmin;
  height: 16cqmin;
  stroke-width: 1.5;
}

.options {
  gap: var(--space-m) var(--space-xl);
  grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
}

.start {
  min-height: max(var(--target), 9cqh);
}

@media (pointer: coarse) {
  .keys {
    display: none;
  }
}
</style>
