<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import { useDocumentVisibility } from '@vueuse/core';
import { computed, defineAsyncComponent } from 'vue';
import { RouterLink } from 'vue-router';
import { ok } from '@/core/lib/result';
import { nextInCourse } from '@/kit/lists/course/courseLists';
import ProgressBar from '@/kit/progress/ProgressBar.vue';
import { readToday } from '@/kit/progress/today';
import WeekTicks from '@/kit/progress/WeekTicks.vue';
import { readGamesByStatus } from '@/kit/session/gameQueries';
import { setAside } from '@/kit/session/setAside';
import { studyDay } from '@/platform/today';
import { useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import { t } from '../../messages';
import { t as card } from '../../messages/card';
import { describeProgress, describeTest, describeToday } from '../describeProgress';

const StickerAward = defineAsyncComponent(() => import('@/kit/progress/stickers/StickerAward.vue'));

const { list } = defineProps<{ list: { id: string; name: string } }>();
defineEmits<{ change: []; next: [listId: string] }>();

const visibility = useDocumentVisibility();
const reading = useJob(
  async (_, job) => {
    const [read, open] = await Promise.all([readToday(list.id, job), readGamesByStatus('open')]);
    const round = (open.ok ? open.value : []).find(
      ({ id, summary }) =>
        summary.list === list.id && summary.day === studyDay.value && !setAside.value.includes(id),
    );
    return read.ok ? ok({ ...read.value, round }) : read;
  },
  // The list is a new object whenever one is chosen, retired or stored.
  { input: () => [list, studyDay.value, visibility.value] },
);

const today = computed(() => (reading.fault ? undefined : reading.lastValue));
const test = computed(() => describeTest(today.value?.testDay));
const isKnown = computed(
  () => !!today.value && today.value.progress.known === today.value.progress.total,
);
const next = computed(() => (isKnown.value ? nextInCourse(list.id) : undefined));
const work = computed(() => {
  if (!today.value) return reading.fault && t('today.unknown');
  const { round, practised } = today.value;
  return round
    ? t('today.begun', round.summary)
    : describeToday(today.value, practised.has(studyDay.value));
});
const query = computed(() =>
  today.value?.round ? { game: today.value.round.id } : { list: list.id },
);
</script>

<template>
  <header class="flex items-center justify-between gap-s">
    <h2 class="min-w-0 text-l">
      <RouterLink class="block nowrap" :to="`/lists/${list.id}`" translate="no">
        {{ list.name }}
      </RouterLink>
    </h2>
    <button
      type="button"
      class="faint flex flex-none tappable items-center"
      aria-haspopup="dialog"
      @click="$emit('change')"
    >
      {{ t('lead.change') }}
      <ChevronRight :size="16" aria-hidden="true" />
    </button>
  </header>
  <ProgressBar class="flex-none" :counts="today?.progress" />
  <p :class="{ 'text-green semibold': today?.isDone && !today.round }">{{ work }}</p>
  <div class="week flex flex-wrap items-center justify-between">
    <strong v-if="test" class="text-red semibold">{{ test }}</strong>
    <span :class="test ? 'visually-hidden' : 'text-faint'">
      {{ today && describeProgress(today.progress) }}
    </span>
    <WeekTicks :practised="today?.practised" />
  </div>
  <div class="ways flex flex-wrap gap-xs">
    <AppButton
      class="main"
      :kind="next && today?.isDone ? 'outline' : 'primary'"
      :to="{ path: '/practice', query }"
    >
      {{ card('title') }}
    </AppButton>
    <AppButton :to="{ path: '/practice', query: { list: list.id, mode: 'test' } }">
      {{ card('test') }}
    </AppButton>
    <AppButton
      v-if="next"
      :kind="today?.isDone ? 'primary' : 'outline'"
      @click="$emit('next', next.id)"
    >
      {{ t('lead.next') }}
    </AppButton>
  </div>
  <StickerAward v-if="isKnown" :list-ids="[list.id]" />
</template>

<style scoped>
/* Its links keep their 44 px, and reach into the room around them. */
header {
  margin: -6px 0 -10px;
}

h2 a {
  overflow: hidden;
  line-height: var(--target);
  text-decoration: none;
  text-overflow: ellipsis;
}

.week {
  font-size: var(--text-roomy);
  line-height: 1.1;
}

.week > :first-child {
  flex: 1 1 5rem;
}

div.ways > a.main {
  flex-grow: 4;
}
</style>
