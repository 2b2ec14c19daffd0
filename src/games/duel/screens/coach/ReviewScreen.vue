<script setup lang="ts">
import { useRouter } from 'vue-router';
import { t } from '../../messages';
import LoadGate from '@/play/LoadGate.vue';
import { useTurns } from '@/play/useTurns';
import EmptyState from '@/ui/EmptyState.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { endingOf } from '../ending';
import { duelGame, isLevel, type Match } from '../match';
import ReviewTable from './ReviewTable.vue';

const router = useRouter();
const turns = useTurns(duelGame);
const { id, record: match, state } = turns;

/** A new game, so that the reviewed one stays as it was. The computer stands in for a friend. */
function tryAgain(reviewed: Match, movesKept: number): void {
  const opponent =
    isLevel(reviewed.opponent) || reviewed.opponent === 'person' ? reviewed.opponent : 'classic';
  turns.begin({
    ...reviewed,
    opponent,
    moves: reviewed.moves.slice(0, movesKept),
    isPractice: true,
  });
  void router.replace({ path: '/duel', query: { game: id.value } });
}
</script>

<template>
  <ScreenFrame :title="t('review.title')" layout="game" parent="/duel">
    <LoadGate :saved="turns">
      <ReviewTable
        v-if="match && state && !match.dictionary && endingOf(state.position)"
        :key="id"
        :match="match"
        @again="tryAgain(match, $event)"
      />
      <EmptyState v-else-if="!match?.isPractice" :message="t('review.nothing')" />
    </LoadGate>
  </ScreenFrame>
</template>
