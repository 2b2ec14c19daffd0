<script setup lang="ts">
import { Maximize, Minimize, RotateCcw } from '@lucide/vue';
import { useFullscreen } from '@vueuse/core';
import { computed } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { isOver, steppedBack, type Lesson } from '@/core/lesson/lesson';
import { t as lists } from '@/kit/lists/messages';
import ListShelf from '@/kit/lists/shelf/ListShelf.vue';
import { useOpenList } from '@/kit/lists/useOpenList';
import { today } from '@/platform/today';
import { useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import JobNote from '@/ui/JobNote.vue';
import { ask } from '@/ui/questions';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import DictationStage from './DictationStage.vue';
import { lastLesson } from './lastLesson';
import LessonChoice from './LessonChoice.vue';
import LessonEnd from './LessonEnd.vue';
import { t } from './messages';
import { readSubjects, type Subject } from './reading';
import TeamStage from './TeamStage.vue';

const route = useRoute();
const router = useRouter();
const asked = (name: string): string => [route.query[name]].flat()[0] ?? '';

const open = useOpenList(() => asked('list'));
const subjects = useJob(readSubjects, { input: () => open.list ?? null });
const screen = useFullscreen(undefined, { autoExit: true });

/** A lesson comes back after a reload, but not on another day or for another class. */
const current = computed(() => {
  const last = lastLesson.value;
  const isOfHomework = ['', last?.homework].includes(asked('homework'));
  return last?.list === asked('list') && last.day === today.value && isOfHomework ? last : null;
});
const lesson = computed({
  get: () => current.value?.lesson,
  set: (next) =>
    (lastLesson.value = current.value && next ? { ...current.value, lesson: next } : null),
});
const subject = computed(() => {
  const id = current.value?.homework ?? asked('homework');
  const all = subjects.value;
  const fallback = current.value ? all?.find(({ assignment }) => !assignment?.class) : all?.[0];
  return all?.find(({ assignment }) => assignment?.id === id) ?? fallback;
});

async function start(dealt: Lesson, { assignment }: Subject): Promise<void> {
  const [list, homework] = [asked('list'), assignment?.id];
  await router.replace({ query: { list, homework } });
  lastLesson.value = { list, homework, day: today.value, lesson: dealt };
}

async function startOver(): Promise<void> {
  const question = {
    title: t('over.title'),
    message: t('over.message'),
    confirm: t('over.confirm'),
  };
  if ((lesson.value && isOver(lesson.value)) || (await ask(question))) lesson.value = undefined;
}
</script>

<template>
  <ScreenFrame v-if="!asked('list')" :title="t('title')" parent="/lists" layout="page">
    <ListShelf @choose="router.replace({ query: { list: $event } })" />
  </ScreenFrame>
  <ScreenFrame v-else :title="open.list?.name ?? t('title')" parent="/lists" layout="game">
    <template #tools>
      <span class="flex" @mousedown.prevent>
        <AppButton
          v-if="lesson"
          kind="quiet"
          :icon="RotateCcw"
          :label="t('over.confirm')"
          @click="startOver"
        />
        <AppButton
          v-if="screen.isSupported.value"
          kind="quiet"
          :icon="screen.isFullscreen.value ? Minimize : Maximize"
          :label="t('fullScreen')"
          @click="screen.toggle"
        />
      </span>
    </template>
    <JobNote
      v-if="!open.list || !subjects.value || !subject"
      :job="open.loading"
      :failure="lists(`fault.${open.loading.fault ?? 'unreadable'}`)"
    />
    <LessonChoice
      v-else-if="!lesson"
      :subjects="subjects.value"
      :initial="subject"
      @start="start"
    />
    <LessonEnd
      v-else-if="isOver(lesson)"
      :lesson
      :list="open.list"
      :worker="open.worker"
      :assignment="subject.assignment"
      @back="lesson = steppedBack(lesson)"
      @again="startOver"
    />
    <TeamStage
      v-else-if="lesson.activity === 'teams'"
      :game="lesson"
      :language="open.list.language"
      @change="lesson = $event"
    />
    <DictationStage
      v-else
      :dictation="lesson"
      :language="open.list.language"
      @change="lesson = $event"
    />
  </ScreenFrame>
</template>
