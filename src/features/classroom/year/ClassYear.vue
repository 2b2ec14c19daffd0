<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@/kit/results/messages';
import { useResults } from '@/kit/results/resultStore';
import PaperScreen from '../paper/PaperScreen.vue';
import { readYear } from '../reading';
import HomeworkScreen from '../table/HomeworkScreen.vue';
import UnreadScreen from '../UnreadScreen.vue';
import PupilScreen from './PupilScreen.vue';
import YearScreen from './YearScreen.vue';

/** Reads a class's year, and shows the view of it that the address names. */
const { id, homeworkId, paperId, pupilId } = defineProps<{
  id: string;
  homeworkId: string;
  paperId: string;
  pupilId: string;
}>();

// The paper screen writes at every tap, and keeps what it wrote.
const reading = useResults(
  () => readYear(id),
  () => paperId,
);
const year = computed(() => (reading.fault ? undefined : reading.lastValue));
const view = computed(() =>
  year.value?.homework.find((each) => each.id === (paperId || homeworkId)),
);
const pupil = computed(() => year.value?.roster.find((each) => each.id === pupilId));
</script>

<template>
  <UnreadScreen
    v-if="!year || (paperId && !reading.value)"
    :job="reading"
    :refusal="year === null ? t('fault.noClass') : undefined"
  />
  <PaperScreen v-else-if="view && paperId" :key="paperId" :year :view />
  <HomeworkScreen v-else-if="view" :key="view.id" :year :view />
  <PupilScreen v-else-if="pupil" :key="pupil.id" :year :pupil />
  <YearScreen v-else :year />
</template>
