<script setup lang="ts">
import { Play } from '@lucide/vue';
import { formatTime } from '@/i18n';
import { t as common } from '@/i18n/common';
import { AT_ONCE, useJob } from '@/platform/useJob';
import { readFinishedGames } from '@/play/gameQueries';
import AppSheet from '@/ui/AppSheet.vue';
import EmptyState from '@/ui/EmptyState.vue';
import JobNote from '@/ui/JobNote.vue';
import MenuRow from '@/ui/MenuRow.vue';
import { towersGame, type Category } from '../../game';
import { t } from '../../messages';
import { t as card } from '../../messages/card';

const emit = defineEmits<{ watch: [id: string]; close: [] }>();

const MOST_LISTED = 20;
const games = useJob(() => readFinishedGames(towersGame.id), AT_ONCE);
</script>

<template>
  <AppSheet :title="t('replay.list')" @close="emit('close')">
    <JobNote v-if="!games.value" :job="games" :failure="common('saving.unreadable')" />
    <EmptyState v-else-if="games.value.length === 0" :message="t('replay.none')" />
    <div v-else>
      <MenuRow
        v-for="{ id, outcome, time } in games.value.slice(0, MOST_LISTED)"
        :key="id"
        :icon="Play"
        :hint="`${card(outcome?.category as Category)}, ${formatTime(time)}`"
        @click="emit('watch', id)"
      >
        {{ outcome && t(`results.${outcome.result}`) }}
      </MenuRow>
    </div>
  </AppSheet>
</template>
