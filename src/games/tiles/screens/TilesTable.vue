<script setup lang="ts">
import { ArrowDownToLine, Eye, Shuffle } from '@lucide/vue';
import { computed, shallowRef, useId, watch } from 'vue';
import ZoomFrame from '@/kit/letterGrid/ZoomFrame.vue';
import { useCommentary } from '@/kit/session/useCommentary';
import { freshRandom } from '@/platform/entropy';
import { t as common } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import { CUES, playCue } from '@/ui/cues';
import { vFocusIfLost } from '@/ui/focusIfLost';
import { vUnasked } from '@/ui/shields';
import { t } from '../messages';
import { CENTRE, EMPTY_BOARD, SIZE } from '../rules/board';
import type { Move, TilesRecord } from '../rules/record';
import { canExchange, otherSide, type TilesState } from '../rules/turns';
import BlankSheet from './BlankSheet.vue';
import type { BoardView } from './boardCells';
import DraftStatus from './DraftStatus.vue';
import EndPanel from './EndPanel.vue';
import ExchangeSheet from './ExchangeSheet.vue';
import MoveLog from './MoveLog.vue';
import TableTools from './TableTools.vue';
import TileFace from './TileFace.vue';
import TileRack from './TileRack.vue';
import TilesBoard from './TilesBoard.vue';
import TilesLayout from './TilesLayout.vue';
import { useAdvice } from './useAdvice';
import { useBoardKeys } from './useBoardKeys';
import { useComputer } from './useComputer';
import { useDraft } from './useDraft';
import type { EngineClient } from './useEngine';
import { useTileDrag } from './useTileDrag';
import { cellsOfWords, endingOf, inkOf, nameOf, spokenTurn, turnText } from './wording';

const { engine, record, state } = defineProps<{
  id: string;
  engine: EngineClient;
  record: TilesRecord;
  state: TilesState;
}>();
const emit = defineEmits<{ play: [move: Move]; rematch: [] }>();

const { opponent } = record;
const alphabet = record.language === 'el' ? 'greek' : 'latin';
const keysId = useId();
const isExchanging = shallowRef(false);

const ending = computed(() => endingOf(record, state));
const lastTurn = computed(() => state.turns.at(-1));
/** Two people on one phone each ask to see their rack, on every turn. */
const uncoveredAt = shallowRef(-1);
const isCovered = computed(() => opponent === 'person' && uncoveredAt.value !== state.turns.length);
const viewer = computed(() => (opponent === 'person' ? state.mover : record.seat));
const rack = computed(() => (isCovered.value || ending.value ? '' : state.racks[viewer.value]));
const mayMove = computed(() => engine.isReady && rack.value !== '' && state.mover === viewer.value);

const draft = useDraft(
  () => state.board,
  () => rack.value,
);
const drag = useTileDrag(draft);
const advice = useAdvice(engine, draft, () => state);
const computer =
  opponent === 'person'
    ? undefined
    : useComputer(
        engine,
        opponent,
        () => (ending.value || state.mover === record.seat ? null : state),
        (move) => emit('play', move),
      );
const failed = computed(() => [computer, advice.lookUp, advice.hint].find((job) => job?.fault));

const waiting = computed(() => {
  const name = nameOf(record, state.mover);
  if (isCovered.value) return t('prompt.handOver', { name });
  if (state.mover !== viewer.value) return t('prompt.thinking', { name });
  return engine.isReady ? undefined : t('words.loading');
});

const view = computed<BoardView>(() => ({
  set: state.set,
  board: state.board,
  last: lastTurn.value && { laid: lastTurn.value.laid, ink: inkOf(record, lastTurn.value.side) },
  draft: draft.laid,
  isPlayable: advice.isPlayable,
  faults: advice.score ? cellsOfWords(advice.score, advice.unknown) : [],
  hinted: advice.hinted,
  cursor: draft.cursor,
  target: drag.cell,
}));
const moveCells = computed(() => [
  ...draft.laid.keys(),
  ...(draft.cursor ? [draft.cursor.cell] : []),
]);

function play(move: Move): void {
  isExchanging.value = false;
  if (!mayMove.value) return;
  if (!('word' in move)) draft.recall();
  emit('play', move);
}

function playDraft(): void {
  if (advice.isPlayable && advice.score) play(advice.score.placement);
}

useBoardKeys(draft, alphabet, { play: playDraft, boardId: `${keysId}-board` });

watch(
  () => draft.laid.size,
  (count, before) => count > before && playCue(CUES.tap),
);

useCommentary({
  moves: () => state.turns.length,
  words() {
    const [own, other] = [state.scores[record.seat], state.scores[otherSide(record.seat)]];
    const turn = lastTurn.value ? `${spokenTurn(record, lastTurn.value)}.` : '';
    return `${turn} ${t('score', { own, other })} ${ending.value?.title ?? ''}`.trim();
  },
  cue() {
    if (ending.value) return ending.value.isCelebration ? CUES.win : CUES.lose;
    return computer && state.mover === record.seat ? CUES.opponent : CUES.good;
  },
});
</script>

<template>
  <TilesLayout :below="13" @pointerdown="drag.begin">
    <template #tools>
      <TableTools
        v-if="!ending"
        :state
        :rack
        :two-letter-words="engine.loading.value?.twoLetterWords"
        :may-hint="mayMove"
        @hint="advice.askHint(opponent)"
      />
    </template>
    <template #log>
      <MoveLog
        class="recent flex h-full flex-col"
        :seating="record"
        :turns="state.turns"
        aria-hidden="true"
      />
    </template>

    <ZoomFrame
      :size="SIZE"
      :cursor="moveCells.at(-1) ?? CENTRE"
      :focus="moveCells.length > 0 ? undefined : [...(lastTurn?.laid.keys() ?? [])][0]"
      :close-up="moveCells"
      :grabs="(cell) => draft.laid.has(cell)"
    >
      <TilesBoard
        :id="`${keysId}-board`"
        :view
        tabindex="0"
        :aria-label="t('board.label')"
        :aria-describedby="keysId"
        @press="rack && draft.tapSquare($event)"
      />
      <p :id="keysId" hidden>{{ t('board.keys') }}</p>
    </ZoomFrame>

    <template #status>
      <p v-if="ending">{{ lastTurn && turnText(record, lastTurn) }}</p>
      <p v-else-if="failed" role="alert">{{ common('workerFailed') }}</p>
      <DraftStatus
        v-else
        :draft
        :advice
        :waiting
        :is-opening="state.board === EMPTY_BOARD"
        :last-turn="lastTurn && turnText(record, lastTurn)"
      />
    </template>

    <template #panel>
      <EndPanel v-if="ending" :game-id="id" :ending @rematch="emit('rematch')" />
      <AppButton
        v-else-if="isCovered"
        v-focus-if-lost
        v-unasked
        class="cover"
        :icon="Eye"
        @click="uncoveredAt = state.turns.length"
      >
        {{ t('rack.show', { name: nameOf(record, state.mover) }) }}
      </AppButton>
      <template v-else>
        <TileRack
          :set="state.set"
          :draft
          :dragged="drag.tile?.id"
          :over="drag.place"
          @tap="(tile, event) => drag.isTap(event) && draft.tapTile(tile)"
        />
        <div class="actions flex flex-wrap gap-2xs">
          <AppButton
            v-if="moveCells.length > 0"
            :icon="ArrowDownToLine"
            :label="t('recall')"
            @click="draft.recall"
          />
          <AppButton
            v-else
            data-quick
            :icon="Shuffle"
            :label="t('shuffle')"
            @click="draft.shuffle(freshRandom())"
          />
          <AppButton :disabled="!mayMove" @click="isExchanging = true">
            {{ t(canExchange(state) ? 'swap' : 'pass') }}
          </AppButton>
          <AppButton v-if="failed" kind="primary" @click="failed.retry">
            {{ common('retry') }}
          </AppButton>
          <AppButton
            v-else
            kind="primary"
            :disabled="!mayMove || !advice.isPlayable"
            @click="playDraft"
          >
            {{
              advice.isPlayable && advice.score
                ? t('playFor', { points: advice.score.points })
                : t('play')
            }}
          </AppButton>
        </div>
      </template>
    </template>
  </TilesLayout>

  <div
    v-if="drag.current && drag.tile"
    class="ghost"
    :style="{ translate: `${drag.current.x}px ${drag.current.y}px` }"
  >
    <TileFace :set="state.set" :tile="drag.tile.letter ?? drag.tile.tile" />
  </div>

  <BlankSheet
    v-if="draft.unspelt"
    :alphabet
    @choose="draft.spell(draft.unspelt.id, $event)"
    @close="draft.unspelt && draft.takeBack(draft.unspelt.id)"
  />
  <ExchangeSheet
    v-else-if="isExchanging"
    :state
    :tiles="draft.tiles"
    @play="play"
    @close="isExchanging = false"
  />
</template>

<style scoped>
.recent {
  justify-content: end;
  padding: 0 var(--space-m) var(--space-2xs);
  overflow: clip;
  mask: linear-gradient(transparent, #000 2rem);
}

@container log (height < 2.5rem) {
  .recent {
    display: none;
  }
}

.actions .primary {
  flex: 1 1 auto;
}

/* It takes the room of the rack and its buttons, so that the board stays where it is. */
.cover {
  min-height: calc(min((100cqw - 8px) / 7, 68px) + 52px);
}

/* It rides above the finger, which would hide it. */
.ghost {
  position: fixed;
  top: -60px;
  left: -26px;
  width: 52px;
  filter: drop-shadow(var(--shadow));
  pointer-events: none;
}
</style>
