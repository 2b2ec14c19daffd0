<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { defineAsyncComponent, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { isAside, makeCurrent, useCurrentList } from '@/kit/lists/currentList';
import AppButton from '@/ui/AppButton.vue';
import { t } from '../../messages';
import { t as card } from '../../messages/card';
import PracticePicture from '../PracticePicture.vue';
import PracticeToday from './PracticeToday.vue';

const ChangeListSheet = defineAsyncComponent(() => import('./ChangeListSheet.vue'));
const CourseSheet = defineAsyncComponent(() => import('@/kit/lists/course/CourseSheet.vue'));

const router = useRouter();
const current = useCurrentList();
const sheet = shallowRef<'change' | 'course'>();

function choose(list: string, { starts = isAside(list) } = {}): void {
  sheet.value = undefined;
  makeCurrent(list);
  if (starts) void router.push({ path: '/practice', query: { list } });
}
</script>

<template>
  <section class="flex flex-col rounded bg-paper" :aria-label="card('title')">
    <PracticePicture class="picture" aria-hidden="true" />
    <PracticeToday
      v-if="current.lastValue"
      :key="current.lastValue.id"
      :list="current.lastValue"
      @change="sheet = 'change'"
      @next="choose($event, { starts: true })"
    />
    <template v-else-if="current.lastValue === null">
      <h2 class="text-l">{{ t('lead.myWords') }}</h2>
      <p class="faint">{{ t('lead.invitation') }}</p>
      <div class="ways flex flex-wrap gap-xs">
        <AppButton kind="primary" :icon="Plus" to="/lists">{{ t('lead.add') }}</AppButton>
        <AppButton aria-haspopup="dialog" @click="sheet = 'course'">
          {{ t('lead.course') }}
        </AppButton>
      </div>
    </template>
    <ChangeListSheet
      v-if="sheet === 'change' && current.lastValue"
      :current="current.lastValue"
      @choose="choose"
      @course="sheet = 'course'"
      @close="sheet = undefined"
    />
    <CourseSheet
      v-if="sheet === 'course'"
      @start="choose($event, { starts: true })"
      @close="sheet = undefined"
    />
  </section>
</template>

<style scoped>
section {
  justify-content: space-evenly;
  gap: var(--space-2xs);
  padding: var(--space-2xs) clamp(10px, 3vmin, 24px) var(--space-s);
  color: var(--text);
}

section :deep(:focus-visible) {
  outline-color: var(--green);
}

section > :deep(p) {
  min-height: 1.25em;
  font-size: var(--text-roomy);
  line-height: 1.25;
}

section :deep(.ways > *) {
  flex: 1 1 auto;
  gap: var(--space-3xs);
  padding-inline: var(--space-xs);
  font-size: var(--text-roomy);
}

.picture {
  display: none;
}

@media (min-width: 34rem) and (min-height: 30rem) {
  section > h2,
  section > :deep(header h2) {
    font-size: var(--text-2xl);
  }
}

/* Beside the games, the panel is as tall as they are. */
@media (min-width: 56rem) and (min-height: 30rem) and (aspect-ratio > 1) {
  .picture {
    display: block;
    height: clamp(0rem, 60vh - 19rem, 9rem);
  }
}
</style>
