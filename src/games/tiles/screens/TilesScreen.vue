<script setup lang="ts">
import { ListOrdered } from '@lucide/vue';
import { shallowRef } from 'vue';
import GameShell from '@/kit/session/GameShell.vue';
import ScoreBoard from '@/kit/session/ScoreBoard.vue';
import { useTurns } from '@/kit/session/useTurns';
import { freshSeed } from '@/platform/entropy';
import { language } from '@/platform/i18n';
import AppSheet from '@/ui/AppSheet.vue';
import MenuRow from '@/ui/MenuRow.vue';
import { tilesGame } from '../game';
import { t } from '../messages';
import { t as card } from '../messages/card';
import type { Side, TilesRecord } from '../rules/record';
import { deal, otherSide } from '../rules/turns';
import DictionaryNote from './DictionaryNote.vue';
import GuideSheet from './GuideSheet.vue';
import MoveLog from './MoveLog.vue';
import { setUp, type SetUp } from './options';
import SetUpSheet from './SetUpSheet.vue';
import TilesTable from './TilesTable.vue';
import { useEngine } from './useEngine';
import { nameOf } from './wording';

const sheet = shallowRef<string | null>(null);
const game = useTurns(tilesGame, {
  onArrive() {
    if (!game.current) begin(setUp.value);
  },
});
const engine = useEngine(() => game.current?.record);

function begin({ opponent, listId, language: chosen }: SetUp, seat: Side = 0): void {
  game.begin({ ...deal(chosen ?? language.value, freshSeed()), opponent, listId, seat });
}

async function start(chosen: SetUp): Promise<void> {
  if (!(await game.mayReplace())) return;
  setUp.value = chosen;
  sheet.value = null;
  begin(chosen);
}

const rematch = (record: TilesRecord): void => begin(record, otherSide(record.seat));

function useOwnDictionary({ listId }: TilesRecord): void {
  if (setUp.value.listId === listId) setUp.value = { ...setUp.value, listId: undefined };
  game.amend({ listId: undefined });
}
</script>

<template>
  <GameShell v-model:sheet="sheet" :game :title="card('title')" :new-game-hint="t('setUp.hint')">
    <template #status="{ record, state }">
      <ScoreBoard
        :seat="record.seat"
        :name-of="(side) => nameOf(record, side)"
        :totals="state.scores"
        :to-move="state.settlement ? null : state.mover"
      />
    </template>
    <template #default="{ id, record, state }">
      <DictionaryNote
        v-if="engine.loading.fault && !state.settlement"
        :engine
        @use-own="useOwnDictionary(record)"
      />
      <TilesTable
        v-else
        :id
        :key="id"
        :engine
        :record
        :state
        @play="game.play"
        @rematch="rematch(record)"
      />
    </template>
    <template #menu>
      <MenuRow v-if="game.current" :icon="ListOrdered" @click="sheet = 'moves'">
        {{ t('moves') }}
      </MenuRow>
    </template>
    <template #options="{ close }"><SetUpSheet @start="start" @close="close" /></template>
    <template #guide="{ close }"><GuideSheet @close="close" /></template>
    <template #sheets="{ close }">
      <AppSheet v-if="sheet === 'moves' && game.current" :title="t('moves')" @close="close">
        <MoveLog
          v-if="game.current.state.turns.length > 0"
          :seating="game.current.record"
          :turns="game.current.state.turns"
        />
        <p v-else>{{ t('noMoves') }}</p>
      </AppSheet>
    </template>
  </GameShell>
</template>
