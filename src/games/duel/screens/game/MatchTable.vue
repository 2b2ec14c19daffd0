<script setup lang="ts">
import { ChartLine, Lightbulb, Send, Undo2 } from '@lucide/vue';
import { useMediaQuery } from '@vueuse/core';
import { computed, watch } from 'vue';
import { t as common } from '@/platform/messages';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import type { Move } from '../../rules/record';
import SendMoveSheet from '../link/SendMoveSheet.vue';
import { useOpenWords } from '../open/useOpenWords';
import WordInput from '../open/WordInput.vue';
import { aidedAgainst } from '../setUp/options';
import DuelTable from '../table/DuelTable.vue';
import PanelNote from '../table/PanelNote.vue';
import MoveLog from './MoveLog.vue';
import MatchResult from './MatchResult.vue';
import { useHint, useMatch, type MatchProps } from './useMatch';

const props = defineProps<MatchProps & { id: string }>();
const emit = defineEmits<{
  play: [move: Move];
  undo: [movesKept: number];
  rematch: [];
  sent: [];
}>();

const play = (move: Move): void => emit('play', move);

const { finale, canMove, canUndo, lastOwnTurn, computer, pass } = useMatch(props, play);
const undo = (): void => emit('undo', lastOwnTurn.value);
const { dictionary, draft, isPending, note: wordNote } = useOpenWords(props);
const hint = useHint(props, draft);

const hasRoomForMoves = useMediaQuery('(min-width: 56rem) and (min-height: 30rem)');
const isByLink = computed(() => props.match.opponent === 'friend');
const hasMoveToSend = computed(
  () => isByLink.value && props.state.turns.at(-1)?.seat === props.match.seat,
);
const isSending = defineModel<boolean>('isSending', { required: true });
watch(hasMoveToSend, (hasMove) => (isSending.value = hasMove));

const note = computed(() => {
  if (finale.value) return undefined;
  if (computer.status === 'working') return t('prompt.thinking');
  if (hasMoveToSend.value) return t(props.match.isUnsent ? 'prompt.unsent' : 'prompt.waiting');
  return hint.note ?? wordNote.value;
});
</script>

<template>
  <DuelTable
    :state
    :seating="match"
    :draft
    :can-move
    :note
    :is-pending
    :has-aid="aidedAgainst.includes(match.opponent)"
    :match
    @play="play"
  >
    <template #panel="{ focusBoard }">
      <MatchResult v-if="finale" :match :state :finale />
      <PanelNote v-else-if="computer.status === 'failed'" :job="computer" />
      <template v-else-if="match.dictionary">
        <PanelNote
          v-if="!dictionary.file.value"
          :job="dictionary.file"
          :message="t(`open.${dictionary.file.fault ?? 'fetching'}`)"
        />
        <WordInput
          v-else
          :position="state.position"
          :draft
          :language="match.dictionary"
          :is-active="canMove"
          @done="focusBoard"
        >
          <MoveLog :turns="state.turns" :seating="match" />
        </WordInput>
      </template>
    </template>

    <template v-if="hasRoomForMoves" #belowWords>
      <MoveLog :turns="state.turns" :seating="match" />
    </template>

    <template #tools>
      <template v-if="!isByLink">
        <AppButton :icon="Undo2" :label="common('undo')" :disabled="!canUndo" @click="undo" />
        <AppButton
          :icon="Lightbulb"
          :label="t('action.hint')"
          :disabled="!canMove"
          @click="hint.ask"
        />
      </template>
      <AppButton :disabled="!canMove" @click="pass">{{ t('action.pass') }}</AppButton>
    </template>

    <template v-if="finale || hasMoveToSend" #actions>
      <AppButton v-if="canUndo" :icon="Undo2" :label="common('undo')" @click="undo" />
      <AppButton
        v-if="finale && !match.dictionary"
        :icon="ChartLine"
        :to="{ path: '/duel/review', query: { game: id } }"
      >
        {{ t('result.review') }}
      </AppButton>
      <AppButton
        v-if="finale"
        :kind="hasMoveToSend ? 'outline' : 'primary'"
        @click="emit('rematch')"
      >
        {{ t('result.rematch') }}
      </AppButton>
      <AppButton v-if="hasMoveToSend" kind="primary" :icon="Send" @click="isSending = true">
        {{ t('send.button') }}
      </AppButton>
    </template>
  </DuelTable>
  <SendMoveSheet
    v-if="isSending && hasMoveToSend"
    :id
    :match
    @sent="emit('sent')"
    @close="isSending = false"
  />
</template>
