<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { classesSet } from '@/core/results/matching';
import type { TestResult } from '@/core/results/result';
import { t } from '@/kit/results/messages';
import { useResults } from '@/kit/results/resultStore';
import AppButton from '@/ui/AppButton.vue';
import { readStrangers } from '../reading';
import WhoseSheet from './WhoseSheet.vue';

/** Names the results that no pupil on a roster could be matched with: a class's, a list's or any class's. */
const { classId, list } = defineProps<{ classId?: string; list?: string }>();

const reading = useResults(readStrangers);
const opened = shallowRef<TestResult>();

const strangers = computed(() => {
  const { strangers: all = [], school } = reading.lastValue ?? {};
  return all.filter((result) => {
    const classes = classesSet(result, school?.assignments ?? []);
    if (result.list === list && classes.length === 0) return true;
    return classId ? classes.includes(classId) : classes.length > 0;
  });
});
</script>

<template>
  <div v-if="strangers.length > 0 && reading.lastValue" class="caution grid gap-xs">
    <p>{{ t('who.note', { count: strangers.length }) }}</p>
    <div class="flex flex-wrap gap-xs">
      <AppButton
        v-for="result in strangers"
        :key="result.pupil"
        class="wrap-anywhere"
        @click="opened = result"
      >
        {{ t('who.title', { name: result.name }) }}
      </AppButton>
    </div>
    <WhoseSheet
      v-if="opened"
      :result="opened"
      :school="reading.lastValue.school"
      :class-id
      @close="opened = undefined"
    />
  </div>
</template>
