<script setup lang="ts">
import { Ellipsis } from '@lucide/vue';
import { t as common } from '@/i18n/common';
import { t } from '../messages';
import { t as card } from '../messages/card';
import LoadGate from '@/play/LoadGate.vue';
import AppButton from '@/ui/AppButton.vue';
import BusyNote from '@/ui/BusyNote.vue';
import EmptyState from '@/ui/EmptyState.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { endingOf } from './ending';
import GuideSheet from './game/GuideSheet.vue';
import MatchTable from './game/MatchTable.vue';
import MenuSheet from './game/MenuSheet.vue';
import MovesSheet from './game/MovesSheet.vue';
import SetUpSheet from './setUp/SetUpSheet.vue';
import ScoreBoard from './table/ScoreBoard.vue';
import { useDuel } from './useDuel';

const { turns, engine, dealer, sheet, preset, start, rematch, closeSheet } = useDuel();
const { id, record: match, state } = turns;
</script>

<template>
  <ScreenFrame :title="card('title')" layout="game">
    <template v-if="match && state" #status>
      <ScoreBoard
        :seating="match"
        :totals="state.totals"
        :to-move="endingOf(state.position) ? null : state.toMove"
      />
    </template>
    <template #tools>
      <AppButton kind="quiet" :icon="Ellipsis" :label="common('menu')" @click="sheet = 'menu'" />
    </template>

    <LoadGate :saved="turns">
      <MatchTable
        v-if="id && match && state"
        :id="id"
        :key="id"
        :turns="turns"
        :engine="engine"
        :match="match"
        :state="state"
        @rematch="rematch(match)"
      />
      <BusyNote v-else-if="dealer.isDealing.value" :label="t('prompt.dealing')">
        <AppButton @click="dealer.cancel">{{ common('cancel') }}</AppButton>
      </BusyNote>
      <EmptyState v-else :message="dealer.fault.value || t('fault.noGame')">
        <AppButton kind="primary" @click="sheet = 'setUp'">{{ common('newGame') }}</AppButton>
      </EmptyState>
    </LoadGate>

    <MenuSheet v-if="sheet === 'menu'" :match="match" @open="sheet = $event" @close="closeSheet" />
    <SetUpSheet
      v-else-if="sheet === 'setUp'"
      :engine="engine"
      :dealer="dealer"
      :preset="preset"
      @start="start"
      @close="closeSheet"
    />
    <MovesSheet
      v-else-if="sheet === 'moves' && match && state"
      :match="match"
      :state="state"
      @close="closeSheet"
    />
    <GuideSheet v-else-if="sheet === 'guide'" @close="closeSheet" />
  </ScreenFrame>
</template>
