<script setup lang="ts">
import { Check, Pencil, Trash2, UserPlus } from '@lucide/vue';
import { shallowRef } from 'vue';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { announce, notify } from '@/ui/notices';
import { ask } from '@/ui/questions';
import { t } from './messages';
import PlayerNameSheet from './PlayerNameSheet.vue';
import { loadPlayers, playerId, players, type Player } from './players';
import { nameOf, removePlayer, switchTo } from './roster';

const emit = defineEmits<{ close: [] }>();

/** The cover of a book that has no name yet asks for one straight away. */
const [only, another] = players.value;
const isBlank = only?.name === '' && !another;
const naming = shallowRef<Player | 'new'>();

// Another tab may have changed them.
void loadPlayers();

function choose(player: Player): void {
  void switchTo(player.id);
  announce(t('nowPlaying', { name: nameOf(player) }));
  emit('close');
}

async function remove(player: Player): Promise<void> {
  const title = t('remove.title', { name: nameOf(player) });
  if (!(await ask({ title, message: t('remove.message'), confirm: t('remove.confirm') }))) return;
  const removed = await removePlayer(player);
  if (!removed.ok) notify(t(removed.error));
}
</script>

<template>
  <PlayerNameSheet
    v-if="isBlank"
    :title="t('yourName')"
    :player="only"
    @named="emit('close')"
    @close="emit('close')"
  />
  <AppSheet v-else :title="t('title')" @close="emit('close')">
    <ul class="plain-list">
      <li v-for="player in players" :key="player.id" class="flex items-center ruled">
        <button
          type="button"
          class="name flex min-w-0 flex-1 items-center gap-s text-blue text-xl wrap-anywhere text-start"
          :aria-current="player.id === playerId"
          @click="choose(player)"
        >
          <Check :size="22" aria-hidden="true" />
          <bdi>{{ nameOf(player) }}</bdi>
        </button>
        <AppButton
          kind="quiet"
          :icon="Pencil"
          :label="t('rename', { name: nameOf(player) })"
          @click="naming = player"
        />
        <AppButton
          v-if="players.length > 1"
          kind="quiet"
          :icon="Trash2"
          :label="t('remove.label', { name: nameOf(player) })"
          @click="remove(player)"
        />
      </li>
    </ul>
    <p class="faint">{{ t('about') }}</p>
    <template #actions>
      <AppButton :icon="UserPlus" @click="naming = 'new'">{{ t('add') }}</AppButton>
    </template>
  </AppSheet>
  <PlayerNameSheet
    v-if="naming === 'new'"
    :title="t('add')"
    @named="emit('close')"
    @close="naming = undefined"
  />
  <PlayerNameSheet
    v-else-if="naming"
    :title="t('rename', { name: nameOf(naming) })"
    :player="naming"
    @named="naming = undefined"
    @close="naming = undefined"
  />
</template>

<style scoped>
.name {
  min-height: 52px;
  font-family: var(--font-hand);
}

.name[aria-current='false'] svg {
  visibility: hidden;
}
</style>
