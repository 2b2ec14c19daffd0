<script setup lang="ts">
import { Eraser } from '@lucide/vue';
import { formatTime } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import { useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import JobNote from '@/ui/JobNote.vue';
import { notify } from '@/ui/notices';
import { ask } from '@/ui/questions';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import * as v from 'valibot';
import type { Outcome } from '@/core/lib/game';
import { ok, type Result } from '@/core/lib/result';
import type { StorageFault } from '@/platform/database';
import { option } from '@/kit/players/options';
import type { GameCard } from '@/kit/session/gameCard';
import { readFinishedGames } from '@/kit/session/gameQueries';
import { GAMES, panelsAt } from '../games';
import { t } from './messages';
import StatisticsGame from './StatisticsGame.vue';

interface Counted {
  readonly card: GameCard;
  /** The latest outcome comes first. */
  readonly outcomes: readonly Outcome[];
}

/** A reset moves this time, and changes no game. */
const countedFrom = option('statistics.from', v.number(), 0);

async function readCounted(from: number): Promise<Result<Counted[], StorageFault>> {
  const counted: Counted[] = [];
  for (const card of GAMES) {
    const rows = await readFinishedGames(card.id);
    if (!rows.ok) return rows;
    const outcomes = rows.value.flatMap(({ outcome, time, ended = time }) =>
      outcome && ended >= from ? outcome : [],
    );
    counted.push({ card, outcomes });
  }
  return ok(counted);
}

const panels = panelsAt('statistics');
const counted = useJob(readCounted, { input: () => countedFrom.value });

async function reset(): Promise<void> {
  const question = {
    title: t('reset.title'),
    message: t('reset.message'),
    confirm: t('reset.confirm'),
  };
  if (!(await ask(question))) return;
  countedFrom.value = Date.now();
  notify(t('reset.done'));
}
</script>

<template>
  <ScreenFrame :title="t('title')" layout="page" parent="/games">
    <JobNote v-if="!counted.value" :job="counted" :failure="common('saving.unreadable')" />
    <template v-else>
      <component :is="panel" v-for="(panel, place) in panels" :key="place" />
      <StatisticsGame v-for="game in counted.value" :key="game.card.id" v-bind="game" />
      <p v-if="countedFrom" class="faint">{{ t('from', { time: formatTime(countedFrom) }) }}</p>
      <AppButton
        v-if="counted.value.some(({ outcomes }) => outcomes.length)"
        :icon="Eraser"
        @click="reset"
      >
        {{ t('reset.button') }}
      </AppButton>
    </template>
  </ScreenFrame>
</template>
