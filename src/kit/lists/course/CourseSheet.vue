<script setup lang="ts">
import { shallowRef } from 'vue';
import { range } from '@/core/lib/numbers';
import { language } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import ChoiceGroup from '@/ui/ChoiceGroup.vue';
import { t } from '../shelf/messages';
import { firstInCourse, SCHOOL_YEARS, SUBJECTS, type Subject } from './courseLists';

/** Asks for the child's year, and gives the list of the course to start on. */
const emit = defineEmits<{ start: [listId: string]; close: [] }>();

const subject = shallowRef<Subject>(language.value);
const years = range(SCHOOL_YEARS).map((place) => place + 1);

function start(year: number): void {
  const first = firstInCourse(subject.value, year);
  if (first) emit('start', first.id);
}
</script>

<template>
  <AppSheet :title="t('course.title')" @close="emit('close')">
    <ChoiceGroup
      v-model="subject"
      :label="t('course.subject')"
      :choices="SUBJECTS.map((value) => ({ value, label: t(`subject.${value}`) }))"
    />
    <AppButton v-if="subject === 'verbs'" kind="primary" @click="start(1)">
      {{ common('start') }}
    </AppButton>
    <div v-else class="years grid gap-xs" role="group" :aria-label="t('course.whichYear')">
      <strong class="semibold">{{ t('course.whichYear') }}</strong>
      <AppButton v-for="year in years" :key="year" @click="start(year)">
        {{ t('course.year', { year }) }}
      </AppButton>
    </div>
    <p class="faint">{{ t('course.origin') }}</p>
  </AppSheet>
</template>

<style scoped>
.years {
  grid-template-columns: repeat(auto-fit, minmax(max(5rem, 30%), 1fr));
}

.years > button {
  padding-inline: var(--space-2xs);
}

strong {
  grid-column: 1 / -1;
}
</style>
