<script setup lang="ts">
import { FileDown, ListOrdered, Puzzle, Users } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { downloadFile } from '@/platform/sharing';
import { t as common } from '@/platform/messages';
import GameShell from '@/kit/session/GameShell.vue';
import AppButton from '@/ui/AppButton.vue';
import BusyNote from '@/ui/BusyNote.vue';
import EmptyState from '@/ui/EmptyState.vue';
import AppSheet from '@/ui/AppSheet.vue';
import MenuRow from '@/ui/MenuRow.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import { t } from '../messages';
import { t as card } from '../messages/card';
import { endingOf } from '../rules/ending';
import GuideSheet from './game/GuideSheet.vue';
import MatchTable from './game/MatchTable.vue';
import MoveLog from './game/MoveLog.vue';
import SetUpSheet from './setUp/SetUpSheet.vue';
import ScoreBoard from '@/kit/session/ScoreBoard.vue';
import { useDuel } from './useDuel';
import { nameOf } from './wording';
import { faultText } from './setUp/dealing';
import { aidedAgainst } from './setUp/options';

const { game, engine, dealing, sheet, isSending, preset, start, rematch, undo } = useDuel();
const router = useRouter();

const hasAid = computed({
  get: () => aidedAgainst.value.some((each) => each === game.current?.record.opponent),
  set(isOn) {
    const opponent = game.current?.record.opponent;
    const others = aidedAgainst.value.filter((other) => other !== opponent);
    aidedAgainst.value = isOn && opponent ? [...others, opponent] : others;
  },
});

function exportRecord(): void {
  const text = JSON.stringify(game.current?.record);
  downloadFile(new File([text], 'word-duel.json', { type: 'application/json' }));
}
</script>

<template>
  <GameShell
    v-model:sheet="sheet"
    :game
    :title="card('title')"
    :holds-guide-back="dealing.status === 'working'"
    :new-game-hint="t('menu.newGameHint')"
  >
    <template #status="{ record, state }">
      <ScoreBoard
        :seat="record.seat"
        :name-of="(seat) => nameOf(record, seat)"
        :totals="state.totals"
        :to-move="endingOf(state.position) ? null : state.toMove"
      />
    </template>
    <template #default="{ id, record, state }">
      <MatchTable
        :id
        :key="id"
        v-model:is-sending="isSending"
        :engine
        :match="record"
        :state
        @play="game.play"
        @undo="undo"
        @sent="game.amend({ isUnsent: false })"
        @rematch="rematch(record)"
      />
    </template>
    <template #empty>
      <BusyNote v-if="dealing.status === 'working'" :label="t('prompt.dealing')">
        <AppButton @click="dealing.cancel">{{ common('cancel') }}</AppButton>
      </BusyNote>
      <EmptyState v-else :message="dealing.fault ? faultText(dealing.fault) : t('fault.noGame')">
        <AppButton kind="primary" @click="sheet = 'options'">{{ common('newGame') }}</AppButton>
      </EmptyState>
    </template>
    <template #menu>
      <MenuRow v-if="game.current" :icon="ListOrdered" @click="sheet = 'moves'">
        {{ t('menu.moves') }}
      </MenuRow>
      <MenuRow :icon="Puzzle" :hint="t('menu.puzzlesHint')" @click="router.push('/duel/puzzle')">
        {{ t('menu.puzzles') }}
      </MenuRow>
      <MenuRow :icon="Users" :hint="t('menu.gamesHint')" @click="router.push('/duel/friends')">
        {{ t('menu.games') }}
      </MenuRow>
    </template>
    <template v-if="game.current && !game.current.record.dictionary" #switches>
      <SwitchRow v-model="hasAid" :label="t('menu.aid')" />
    </template>
    <template #options="{ close }">
      <SetUpSheet :engine :dealing :preset @start="start" @close="close" />
    </template>
    <template #guide="{ close }"><GuideSheet @close="close" /></template>
    <template #sheets="{ close }">
      <AppSheet v-if="sheet === 'moves' && game.current" :title="t('menu.moves')" @close="close">
        <MoveLog
          v-if="game.current.state.turns.length > 0"
          :turns="game.current.state.turns"
          :seating="game.current.record"
        />
        <p v-else>{{ t('moves.none') }}</p>
        <AppButton kind="quiet" :icon="FileDown" @click="exportRecord">
          {{ t('moves.export') }}
        </AppButton>
      </AppSheet>
    </template>
  </GameShell>
</template>
