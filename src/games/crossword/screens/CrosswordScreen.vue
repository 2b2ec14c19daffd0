<script setup lang="ts">
import { shallowRef } from 'vue';
import ListChoiceSheet from '@/kit/lists/ListChoiceSheet.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import GameShell from '@/kit/session/GameShell.vue';
import { t } from '../messages';
import { t as card } from '../messages/card';
import { solvedSlots } from '../rules/turns';
import CrosswordHowTo from './CrosswordHowTo.vue';
import CrosswordTable from './table/CrosswordTable.vue';
import { useCrossword, wantsFillIn } from './useCrossword';

const { game, dealing, newGame, next } = useCrossword();
const sheet = shallowRef<string | null>(null);
const openOptions = (): void => void (sheet.value = 'options');
</script>

<template>
  <GameShell v-model:sheet="sheet" :game :dealing :title="card('title')">
    <template #tools>
      <p v-if="game.current" class="progress" data-testid="progress">
        {{ solvedSlots(game.current.state).length }}/{{ game.current.state.slots.length }}
      </p>
    </template>
    <template #default="{ id, record, state }">
      <CrosswordTable
        :key="id"
        :record
        :state
        :latest="() => game.current?.state"
        :play="game.play"
        @next="next"
        @options="openOptions"
      />
    </template>
    <template #options="{ close }">
      <ListChoiceSheet :initial="game.current?.record.listId" @start="newGame" @close="close">
        <SwitchRow v-model="wantsFillIn" :label="t('fillIn.label')" :hint="t('fillIn.hint')" />
      </ListChoiceSheet>
    </template>
    <template #guide="{ close }"><CrosswordHowTo @close="close" /></template>
  </GameShell>
</template>

<style scoped>
.progress {
  font-size: var(--text-narrow-m);
  font-weight: 500;
}
</style>
