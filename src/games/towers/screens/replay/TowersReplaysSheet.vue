<script setup lang="ts">
import { Play } from '@lucide/vue';
import { formatTime } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import { AT_ONCE, useJob } from '@/platform/useJob';
import { readFinishedGames } from '@/kit/session/gameQueries';
import type { SavedGame } from '@/kit/session/savedGame';
import AppSheet from '@/ui/AppSheet.vue';
import EmptyState from '@/ui/EmptyState.vue';
import JobNote from '@/ui/JobNote.vue';
import MenuRow from '@/ui/MenuRow.vue';
import { towersGame, type Category } from '../../game';
import { t } from '../../messages';
import { t as card } from '../../messages/card';
import { resultText } from '../wording';

const emit = defineEmits<{ watch: [id: string]; close: [] }>();

const MOST_LISTED = 20;
const games = useJob(() => readFinishedGames(towersGame.id), AT_ONCE);

const nameOf = ({ outcome, summary }: SavedGame): string =>
  summary.number ? t('campaign.stage', summary) : card(outcome?.category as Category);
</script>

<template>
  <AppSheet :title="t('replay.list')" @close="emit('close')">
    <JobNote v-if="!games.value" :job="games" :failure="common('saving.unreadable')" />
    <EmptyState v-else-if="games.value.length === 0" :message="t('replay.none')" />
    <div v-else>
      <MenuRow
        v-for="game in games.value.slice(0, MOST_LISTED)"
        :key="game.id"
        :icon="Play"
        :hint="`${nameOf(game)}, ${formatTime(game.time)}`"
        @click="emit('watch', game.id)"
      >
        {{
          game.outcome && resultText(game.outcome.result, game.outcome.category.endsWith('pair'))
        }}
      </MenuRow>
    </div>
  </AppSheet>
</template>
