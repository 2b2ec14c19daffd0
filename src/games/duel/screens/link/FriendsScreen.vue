<script setup lang="ts">
import { ClipboardPaste, Send } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { t as common } from '@/platform/messages';
import { t } from '../../messages';
import { AT_ONCE, useJob } from '@/platform/useJob';
import { readGamesByStatus } from '@/kit/session/gameQueries';
import { confirmAbandon } from '@/kit/session/confirmAbandon';
import type { SavedGame } from '@/kit/session/savedGame';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import JobNote from '@/ui/JobNote.vue';
import OpenLinkSheet from '@/kit/links/OpenLinkSheet.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { duelGame } from '../../game';
import FriendRow from './FriendRow.vue';

const open = useJob(() => readGamesByStatus('open'), AT_ONCE);
const isOpeningLink = shallowRef(false);

const groups = computed(() =>
  (['unsent', 'yours', 'theirs'] as const).flatMap((turn) => {
    const rows = (open.value ?? []).filter(
      ({ game, summary }) =>
        game === duelGame.id && summary.opponent === 'friend' && summary.turn === turn,
    );
    return rows.length > 0 ? { turn, rows } : [];
  }),
);

async function giveUp(row: SavedGame): Promise<void> {
  await confirmAbandon(row, {
    title: t('games.removeTitle'),
    message: t('games.removeMessage'),
    confirm: t('games.removeConfirm'),
  });
  open.retry();
}
</script>

<template>
  <ScreenFrame :title="t('menu.games')" layout="page" parent="/duel">
    <JobNote v-if="!open.value" :job="open" :failure="common('saving.unreadable')" />
    <EmptyState v-else-if="groups.length === 0" :message="t('games.none')" />
    <section v-for="{ turn, rows } in groups" :key="turn">
      <h2 class="text-l">{{ t(`games.${turn}`) }}</h2>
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
