<script setup lang="ts">
import { Calendar, CalendarCheck, History } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import type { LocationQueryRaw } from 'vue-router';
import { formatTime, language } from '@/platform/i18n';
import { range } from '@/core/lib/numbers';
import { freshSeed } from '@/platform/entropy';
import { today } from '@/platform/today';
import { AT_ONCE, useJob } from '@/platform/useJob';
import { readLog } from '@/kit/players/log';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import MenuRow from '@/ui/MenuRow.vue';
import { DIFFICULTIES } from '../../rules/puzzle';
import { t } from '../../messages';
import { DAILY_SOURCE, dailyPuzzle, dateOfDay } from './daily';
import { MISTAKES_SOURCE, unsolvedMistakes } from './mistakes';

const emit = defineEmits<{ choose: [query: LocationQueryRaw]; close: [] }>();

const WEEK = 7;
const MOST_MISTAKES = 5;

const dailyLog = useJob(() => readLog('source', DAILY_SOURCE), AT_ONCE);
const mistakeLog = useJob(() => readLog('source', MISTAKES_SOURCE), AT_ONCE);
const daysShown = shallowRef(WEEK);

const mistakes = computed(() => unsolvedMistakes(mistakeLog.value ?? []).slice(0, MOST_MISTAKES));
const days = computed(() =>
  range(daysShown.value).map((ago) => {
    const day = today.value - ago;
    const { subject } = dailyPuzzle(day, language.value);
    const isSolved = dailyLog.value?.some(
      (each) => each.subject === subject && each.result === 'right',
    );
    return { day, isSolved };
  }),
);
</script>

<template>
  <AppSheet :title="t('menu.puzzles')" @close="emit('close')">
    <section>
      <h3>{{ t('puzzles.fresh') }}</h3>
      <div class="levels flex flex-wrap gap-xs">
        <AppButton
          v-for="level in DIFFICULTIES"
          :key="level"
          @click="emit('choose', { seed: freshSeed(), level })"
        >
          {{ t(`puzzles.${level}`) }}
        </AppButton>
      </div>
      <p class="faint">{{ t('puzzles.depths') }}</p>
    </section>
    <section v-if="mistakes.length > 0">
      <h3>{{ t('puzzles.mistakes') }}</h3>
      <MenuRow
        v-for="{ game, move, time } in mistakes"
        :key="`${game} ${move}`"
        :icon="History"
        :hint="formatTime(time)"
        @click="emit('choose', { game, move })"
      >
        {{ t('puzzles.move', { move: move + 1 }) }}
      </MenuRow>
    </section>
    <section>
      <h3>{{ t('puzzles.days') }}</h3>
      <MenuRow
        v-for="{ day, isSolved } in days"
        :key="day"
        :icon="isSolved ? CalendarCheck : Calendar"
        :hint="isSolved ? t('puzzles.solved') : undefined"
        @click="emit('choose', day === today ? {} : { day })"
      >
        {{ day === today ? t('puzzles.today') : dateOfDay(day) }}
      </MenuRow>
      <AppButton kind="quiet" @click="daysShown += WEEK">{{ t('puzzles.earlier') }}</AppButton>
    </section>
  </AppSheet>
</template>

<style scoped>
.levels {
  margin: var(--space-xs) 0;
}

.levels > * {
  flex: 1;
  padding-inline: var(--space-xs);
}
</style>
