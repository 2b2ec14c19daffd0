<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed, shallowRef, watch } from 'vue';
import ZoomFrame from '@/kit/letterGrid/ZoomFrame.vue';
import { t as common } from '@/platform/messages';
import { useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import JobNote from '@/ui/JobNote.vue';
import type { RatedMove } from '../ai/engine';
import { t } from '../messages';
import { t as card } from '../messages/card';
import { CENTRE, EMPTY_BOARD, laidBy, SIZE } from '../rules/board';
import type { Move } from '../rules/record';
import type { TilesState, Turn } from '../rules/turns';
import type { BoardView } from './boardCells';
import TilesBoard from './TilesBoard.vue';
import TilesLayout from './TilesLayout.vue';
import type { EngineClient } from './useEngine';
import { nameOf, spaced, type Seating } from './wording';

const { engine, state } = defineProps<{
  engine: EngineClient;
  seating: Seating;
  state: TilesState;
}>();

const index = shallowRef(0);
const turn = computed(() => state.turns[index.value]);
/** The row whose move is on the board. The first is the one that was played. */
const shown = shallowRef(0);
watch(index, () => (shown.value = 0));

const review = useJob(
  (asked: Turn, job) => engine.ask((remote, source) => remote.review(source, asked), job),
  { input: () => (engine.isReady ? (turn.value ?? null) : null) },
);

const keyOf = ({ move, kept }: RatedMove): string =>
  'word' in move ? `${move.row} ${move.col} ${move.dir} ${move.word}` : kept;

const rows = computed(() => {
  if (!review.value) return [];
  const { played, best } = review.value;
  return [played, ...best.filter((other) => keyOf(other) !== keyOf(played))];
});

const view = computed<BoardView>(() => {
  const board = turn.value?.before.board ?? EMPTY_BOARD;
  const move = rows.value[shown.value]?.move ?? turn.value?.move;
  const draft = move && 'word' in move ? laidBy(board, move) : null;
  return { set: state.set, board, draft: draft ?? undefined, isPlayable: shown.value > 0 };
});

function moveText(move: Move): string {
  if ('word' in move) return move.word.toUpperCase();
  return 'pass' in move ? t('pass') : t('review.swap', { tiles: move.exchange });
}
</script>

<template>
  <TilesLayout :below="14">
    <ZoomFrame :size="SIZE" :cursor="[...(view.draft?.keys() ?? [])][0] ?? CENTRE">
      <TilesBoard :view :aria-label="t('board.label')" />
    </ZoomFrame>
    <template #status>
      <div v-if="turn" class="flex items-center gap-2xs" data-quick>
        <AppButton
          :icon="ChevronLeft"
          :label="t('review.previous')"
          :disabled="index === 0"
          @click="index--"
        />
        <p class="min-w-0 flex-1 text-center" role="status">
          {{ nameOf(seating, turn.side) }} · {{ index + 1 }}/{{ state.turns.length }}
          <b class="block" translate="no">{{ spaced(turn.before.rack) }}</b>
        </p>
        <AppButton
          :icon="ChevronRight"
          :label="t('review.next')"
          :disabled="index === state.turns.length - 1"
          @click="index++"
        />
      </div>
    </template>
    <template #panel>
      <div v-if="review.value" class="moves scroll-y" data-quick>
        <p class="row grid gap-xs text-xs text-faint" aria-hidden="true">
          <span>{{ t('review.move') }}</span>
          <span>{{ card('points') }}</span>
          <span>{{ t('review.kept') }}</span>
          <span>{{ t('review.equity') }}</span>
        </p>
        <button
          v-for="({ move, points, kept, equity }, row) in rows"
          :key="row"
          type="button"
          class="row grid w-full tappable items-center gap-xs rounded text-s"
          :aria-pressed="row === shown"
          @click="shown = row"
        >
          <span class="wrap-anywhere">
            <b translate="no">{{ moveText(move) }}</b>
            <small v-if="row === 0" class="block text-xs text-faint">
              {{ t('review.played') }}
            </small>
          </span>
          <span>{{ points }}</span>
          <span translate="no">{{ kept || '–' }}</span>
          <b>{{ Math.round(equity) }}</b>
        </button>
        <p class="faint">{{ t('review.note') }}</p>
      </div>
      <JobNote v-else :job="review" :failure="common('workerFailed')" />
    </template>
  </TilesLayout>
</template>

<style scoped>
.row {
  grid-template-columns: minmax(0, 1fr) 15% 24% 13%;
  padding: 0 var(--space-s);
  text-align: end;
}

.row > :first-child {
  text-align: start;
}

[aria-pressed='true'] {
  background: var(--blue-wash);
  box-shadow: inset 0 0 0 1.5px var(--blue);
}

.faint {
  padding: var(--space-s);
}
</style>
