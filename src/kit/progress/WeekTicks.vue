<script setup lang="ts">
import { Check } from '@lucide/vue';
import { computed } from 'vue';
import { range } from '@/core/lib/numbers';
import { language } from '@/platform/i18n';
import { MS_PER_DAY, studyDay } from '@/platform/today';
import { t } from './messages';

/** This week from Monday, with a tick on each day of practice. */
const { practised } = defineProps<{ practised?: ReadonlySet<number> }>();

const nameOf = (day: number, weekday: 'narrow' | 'long'): string =>
  new Date(day * MS_PER_DAY).toLocaleDateString(language.value, { weekday, timeZone: 'UTC' });

/** Day 0 was a Thursday. */
const week = computed(() =>
  range(7).map((day) => studyDay.value - ((studyDay.value + 3) % 7) + day),
);
const label = computed(() => {
  const days = week.value.filter((day) => practised?.has(day)).map((day) => nameOf(day, 'long'));
  return t('week', { count: days.length, days: days.join(', ') });
});
</script>

<template>
  <div class="flex flex-none gap-3xs" role="img" :aria-label="label">
    <span
      v-for="day in week"
      :key="day"
      class="grid place-center"
      :class="{ ticked: practised?.has(day), today: day === studyDay }"
    >
      <Check v-if="practised?.has(day)" :stroke-width="3.5" />
      <template v-else>{{ nameOf(day, 'narrow') }}</template>
    </span>
  </div>
</template>

<style scoped>
span {
  width: 1.5em;
  height: 1.5em;
  border-radius: 50%;
  background: var(--rule);
  font-size: var(--text-narrow-s);
  line-height: 1;
}

svg {
  width: 1em;
  height: 1em;
}

.today {
  box-shadow: inset 0 0 0 1.5px var(--blue);
  font-weight: 600;
}

.ticked {
  background: var(--green);
  box-shadow: none;
  color: var(--on-ink);
}

@media (min-width: 34rem) and (min-height: 30rem) {
  span {
    font-size: var(--text-m);
  }
}
</style>
