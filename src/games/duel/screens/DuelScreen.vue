<script setup lang="ts">
import { t as common } from '@/platform/messages';
import GameShell from '@/kit/session/GameShell.vue';
import AppButton from '@/ui/AppButton.vue';
import BusyNote from '@/ui/BusyNote.vue';
import EmptyState from '@/ui/EmptyState.vue';
import { t } from '../messages';
import { t as card } from '../messages/card';
import { endingOf } from '../rules/ending';
import AidSwitch from './game/AidSwitch.vue';
import GuideSheet from './game/GuideSheet.vue';
import MatchTable from './game/MatchTable.vue';
import MenuRows from './game/MenuRows.vue';
import MovesSheet from './game/MovesSheet.vue';
import SetUpSheet from './setUp/SetUpSheet.vue';
import ScoreBoard from './table/ScoreBoard.vue';
import { useDuel } from './useDuel';

const { game, engine, dealing, sheet, isSending, preset, start, rematch, undo } = useDuel();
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
        :seating="record"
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
      <EmptyState v-else :message="dealing.fault ?? t('fault.noGame')">
        <AppButton kind="primary" @click="sheet = 'options'">{{ common('newGame') }}</AppButton>
      </EmptyState>
    </template>
    <template #menu><MenuRows :has-game="!!game.current" @moves="sheet = 'moves'" /></template>
    <template v-if="game.current && !game.current.record.dictionary" #switches>
      <AidSwitch :opponent="game.current.record.opponent" />
    </template>
    <template #options="{ close }">
      <SetUpSheet :engine :dealing :preset @start="start" @close="close" />
    </template>
    <template #guide="{ close }"><GuideSheet @close="close" /></template>
    <template #sheets="{ close }">
      <MovesSheet
        v-if="sheet === 'moves' && game.current"
        :match="game.current.record"
        :state="game.current.state"
        @close="close"
      />
    </template>
  </GameShell>
</template>
