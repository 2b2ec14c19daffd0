<script setup lang="ts">
import { Trophy } from '@lucide/vue';
import type { ListsApi } from '@workers/lists';
import { computed, onMounted } from 'vue';
import { teamStateOf, type Lesson } from '@/core/lesson/lesson';
import { ok, type Result } from '@/core/lib/result';
import type { Assignment } from '@/core/results/homework';
import QrCode from '@/kit/links/QrCode.vue';
import { t as links } from '@/kit/links/messages';
import { LONGEST_IN_CODE } from '@/kit/links/qrSquares';
import type { PackedList } from '@/kit/lists/editions';
import { exportsOf } from '@/kit/lists/exporting';
import { homeworkLink, newAssignment, setHomework } from '@/kit/results/homeworkLink';
import { t as classroom } from '@/kit/results/messages';
import { isLocalAddress } from '@/platform/addresses';
import { formatDate, language } from '@/platform/i18n';
import { AT_ONCE, useJob } from '@/platform/useJob';
import type { WorkerClient } from '@/platform/workerClient';
import AppButton from '@/ui/AppButton.vue';
import { CUES, playCue } from '@/ui/cues';
import JobNote from '@/ui/JobNote.vue';
import { announce } from '@/ui/notices';
import { vUnasked } from '@/ui/shields';
import { useLessonKeys } from './keys';
import { t } from './messages';
import { teamsWith } from './teams';

const { lesson, list, worker, assignment } = defineProps<{
  lesson: Lesson;
  list: PackedList;
  worker: WorkerClient<ListsApi>;
  assignment?: Assignment;
}>();
const emit = defineEmits<{ back: []; again: [] }>();

const teams = computed(() =>
  teamsWith(lesson.activity === 'teams' ? teamStateOf(lesson).scores : []),
);
const best = computed(() => Math.max(1, ...teams.value.map(({ score }) => score)));
const verdict = computed(() => {
  const winners = teams.value.filter(({ score }) => score === best.value).map(({ name }) => name);
  if (teams.value.length === 0) return t('end.dictation');
  const names = new Intl.ListFormat(language.value).format(winners);
  return winners.length === teams.value.length ? t('end.draw') : t('end.won', { names });
});

/** It gives null for homework that no code can hold. */
async function codeOfHomework(): Promise<Result<string | null, unknown>> {
  const made = await exportsOf(worker, list);
  if (!made.ok) return made;
  if (!made.value.link) return ok(null);
  const homework = await setHomework(list, assignment ?? newAssignment(list));
  if (!homework.ok) return homework;
  const link = await homeworkLink(homework.value, made.value.link);
  return ok(link.length <= LONGEST_IN_CODE ? link : null);
}

const code = useJob(codeOfHomework, AT_ONCE);

onMounted(() => {
  playCue(CUES.win);
  announce(verdict.value);
});

// No key goes on from here, so that one press too many does not wipe the scores.
const back = (): void => emit('back');
useLessonKeys({ ArrowLeft: back, ArrowUp: back, PageUp: back, Backspace: back });
</script>

<template>
  <div class="end grid min-h-0 flex-1 text-center">
    <div class="outcome flex min-h-0 min-w-0 flex-col items-center justify-center gap-m">
      <h2 class="verdict">{{ verdict }}</h2>
      <ul
        v-if="teams.length > 0"
        class="podium plain-list hand flex min-h-0 w-full flex-1 justify-center"
      >
        <li
          v-for="{ name, icon, ink, score } in teams"
          :key="name"
          class="flex min-w-0 flex-col items-center"
          :style="{ '--ink': ink, '--share': score / best }"
        >
          <component :is="score === best ? Trophy : icon" aria-hidden="true" />
          <strong class="step grid w-full place-center">{{ score }}</strong>
          {{ name }}
        </li>
      </ul>
      <ol
        v-else-if="lesson.activity === 'dictation'"
        class="lines plain-list flex min-h-0 flex-wrap justify-center scroll-y text-blue text-fit-l semibold"
        tabindex="0"
        translate="no"
      >
        <li v-for="({ pieces }, at) in lesson.lines" :key="at">
          <span
            v-for="(piece, place) in pieces"
            :key="place"
            :class="{ 'text-red': place % 2 }"
            v-text="piece"
          />
        </li>
      </ol>
      <AppButton v-unasked class="flex-none text-m" @click="emit('again')">
        {{ t('over.confirm') }}
      </AppButton>
    </div>
    <div class="homework flex min-h-0 min-w-0 flex-col items-center justify-center gap-xs">
      <h2 class="text-fit-l">{{ t('end.homework') }}</h2>
      <QrCode
        v-if="code.value"
        class="code min-h-0 w-full"
        :text="code.value"
        :label="links('code')"
      />
      <JobNote
        v-else
        :job="code"
        :failure="t('end.noCode')"
        :refusal="code.value === null ? t('end.tooLong') : undefined"
      />
      <p v-if="assignment?.testDate" class="hand text-red text-fit-l">
        {{ classroom('set.testOn', { date: formatDate(Date.parse(assignment.testDate), 'UTC') }) }}
      </p>
      <p v-if="code.value && isLocalAddress(code.value)" class="faint">{{ links('local') }}</p>
    </div>
  </div>
</template>

<style scoped>
.end {
  padding: 3cqmin;
  gap: 3cqmin;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-rows: minmax(0, 1fr);
}

.outcome {
  font-size: max(var(--text-m), min(6.5cqh, 3.1cqw));
}

.verdict {
  font-size: var(--text-larger);
}

.podium {
  gap: 2cqmin;
  font-size: var(--text-smaller);
}

.podium li {
  flex: 0 1 6em;
  justify-content: end;
  color: var(--ink);
  gap: 1cqh;
}

.podium svg {
  width: 2em;
  height: 2em;
  stroke-width: 1.5;
}

.step {
  height: calc(1.3em + var(--share) * 45%);
  border-radius: 0.3em 0.3em 0 0;
  animation: rise 0.8s ease-out;
  background: var(--ink);
  color: var(--on-ink);
  font-size: var(--text-larger);
  transform-origin: bottom;
}

.lines {
  gap: 0.3em 1.2em;
}

.code {
  flex: 0 1 auto;
}

@media (aspect-ratio > 1) {
  .end {
    grid-auto-flow: column;
  }
}

@keyframes rise {
  from {
    scale: 1 0;
  }
}
</style>
