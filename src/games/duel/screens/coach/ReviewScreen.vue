<script setup lang="ts">
import { useRouter } from 'vue-router';
import { t as common } from '@/platform/messages';
import { newGame, saveGame } from '@/kit/session/gameStore';
import { useFinishedGame } from '@/kit/session/useFinishedGame';
import EmptyState from '@/ui/EmptyState.vue';
import JobNote from '@/ui/JobNote.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { duelGame } from '../../game';
import { t } from '../../messages';
import { triedAgain, type Match } from '../../rules/match';
import ReviewTable from './ReviewTable.vue';

const router = useRouter();
const finished = useFinishedGame(duelGame);

function tryAgain(reviewed: Match, movesKept: number): void {
  const copy = newGame(duelGame, triedAgain(reviewed, movesKept));
  void saveGame(duelGame, copy);
  void router.replace({ path: '/duel', query: { game: copy.id } });
}
</script>

<template>
  <ScreenFrame :title="t('review.title')" layout="game" parent="/duel">
    <JobNote
      v-if="finished.status !== 'done'"
      :job="finished"
      :failure="common('saving.unreadable')"
    />
    <ReviewTable
      v-else-if="finished.value && !finished.value.record.dictionary"
      :id="finished.value.id"
      :key="finished.value.id"
      :match="finished.value.record"
      @again="tryAgain(finished.value.record, $event)"
    />
    <EmptyState v-else :message="t('review.nothing')" />
  </ScreenFrame>
</template>
