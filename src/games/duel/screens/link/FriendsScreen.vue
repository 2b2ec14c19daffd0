<script setup lang="ts">
import { ClipboardPaste, Send } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { t as common } from '@/i18n/common';
import { t } from '../../messages';
import { readOpenGames } from '@/play/gameStore';
import type { SavedGame } from '@/play/savedGame';
import { SaveSlot } from '@/play/saveSlot';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import OpenLinkSheet from '@/links/OpenLinkSheet.vue';
import { ask } from '@/ui/questions';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { duelGame } from '../match';
import FriendRow from './FriendRow.vue';

const games = shallowRef<readonly SavedGame[] | 'loading' | 'unreadable'>('loading');
const isOpeningLink = shallowRef(false);

const groups = computed(() =>
  (['yours', 'theirs'] as const).flatMap((turn) => {
    const rows =
      typeof games.value === 'string'
        ? []
        : games.value.filter(({ summary }) => summary.turn === turn);
    return rows.length > 0 ? { turn, rows } : [];
  }),
);

async function refresh(): Promise<void> {
  const open = await readOpenGames();
  const isByLink = ({ game, summary }: SavedGame): boolean =>
    game === duelGame.game && summary.opponent === 'friend';
  games.value = open.ok ? open.value.filter(isByLink) : 'unreadable';
}

async function giveUp(row: SavedGame): Promise<void> {
  const question = {
    title: t('games.removeTitle'),
    message: t('games.removeMessage'),
    confirm: t('games.removeConfirm'),
  };
  if (await ask(question)) await new SaveSlot(duelGame, row.id, row).abandon();
  await refresh();
}

void refresh();
</script>

<template>
  <ScreenFrame :title="t('menu.games')" layout="page" parent="/duel">
    <EmptyState v-if="games === 'unreadable'" :message="common('saving.unreadable')">
      <AppButton @click="refresh">{{ common('retry') }}</AppButton>
    </EmptyState>
    <EmptyState v-else-if="games.length === 0" :message="t('games.none')" />
    <section v-for="{ turn, rows } in groups" :key="turn">
      <h2>{{ t(`games.${turn}`) }}</h2>
      <ul class="plain-list">
        <FriendRow v-for="row in rows" :key="row.id" :saved="row" @give-up="giveUp(row)" />
      </ul>
    </section>
    <AppButton kind="primary" :icon="Send" :to="{ path: '/duel', query: { opponent: 'friend' } }">
      {{ t('games.start') }}
    </AppButton>
    <AppButton :icon="ClipboardPaste" @click="isOpeningLink = true">
      {{ t('games.open') }}
    </AppButton>
    <OpenLinkSheet v-if="isOpeningLink" @close="isOpeningLink = false" />
  </ScreenFrame>
</template>

<style scoped>
h2 {
  font-size: 1.125rem;
}
</style>
