<script setup lang="ts">
import { ChartColumn } from '@lucide/vue';
import { shallowRef } from 'vue';
import { t as common } from '@/platform/messages';
import { ok } from '@/core/lib/result';
import { useJob } from '@/platform/useJob';
import { confirmAbandon } from '@/kit/session/confirmAbandon';
import type { SavedGame } from '@/kit/session/savedGame';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import JobNote from '@/ui/JobNote.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { listGames } from './listedGames';
import { t } from './messages';
import MyGamesRow from './MyGamesRow.vue';

const PAGE = 20;

const shown = shallowRef(PAGE);
const games = useJob(
  async (count: number) => {
    const [open, closed] = await Promise.all([listGames('open'), listGames('closed', count)]);
    if (!open.ok) return open;
    // Games that are held in memory can be listed without storage.
    return ok({ open: open.value, closed: closed.ok ? closed.value : [] });
  },
  { input: () => shown.value },
);

async function giveUp(saved: SavedGame): Promise<void> {
  await confirmAbandon(saved, {
    title: t('giveUp.title'),
    message: t('giveUp.message'),
    confirm: t('giveUp.confirm'),
  });
  games.retry();
}
</script>

<template>
  <ScreenFrame :title="t('title')" layout="page">
    <AppButton :icon="ChartColumn" to="/stats">{{ t('statistics') }}</AppButton>
    <JobNote v-if="!games.lastValue" :job="games" :failure="common('saving.unreadable')" />
    <template v-else>
      <template v-for="(listed, status) in games.lastValue" :key="status">
        <section v-if="listed.length > 0" :aria-label="t(status)">
          <h2>{{ t(status) }}</h2>
          <ul class="plain-list">
            <MyGamesRow
              v-for="game in listed"
              :key="game.saved.id"
              v-bind="game"
              @give-up="giveUp(game.saved)"
            />
          </ul>
        </section>
      </template>
      <AppButton v-if="games.lastValue.closed.length >= shown" @click="shown += PAGE">
        {{ t('more') }}
      </AppButton>
      <EmptyState
        v-if="!games.lastValue.open.length && !games.lastValue.closed.length"
        :message="t('none')"
      />
    </template>
  </ScreenFrame>
</template>
