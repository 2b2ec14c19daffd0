<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import { computed, defineAsyncComponent, shallowRef } from 'vue';
import { currentPlayer, players } from '@/kit/players/players';
import { t } from '../messages';

const PlayersSheet = defineAsyncComponent(() => import('@/kit/players/PlayersSheet.vue'));
const HomeStickers = defineAsyncComponent(() => import('./HomeStickers.vue'));

const isChoosing = shallowRef(false);
const name = computed(() => {
  const given = currentPlayer.value?.name ?? '';
  return given || (players.value.length > 1 ? t('label.unnamed') : '');
});
</script>

<template>
  <header class="relative">
    <h1>{{ t('name') }}</h1>
    <button
      class="name flex w-full tappable items-center gap-s"
      type="button"
      aria-haspopup="dialog"
      :disabled="!currentPlayer"
      @click="isChoosing = true"
    >
      <span class="faint">{{ t('label.name') }}</span>
      <span
        class="line hand flex min-w-0 flex-1 items-center justify-center gap-2xs text-blue"
        :class="{ blank: !name }"
      >
        <bdi>{{ name || t('label.blank') }}</bdi>
        <ChevronDown v-if="name" :size="16" aria-hidden="true" />
      </span>
    </button>
    <HomeStickers v-if="currentPlayer" />
    <PlayersSheet v-if="isChoosing" @close="isChoosing = false" />
  </header>
</template>

<style scoped>
/* It leaves room on either side for the stickers. */
header {
  width: min(100% - 56px, 23rem);
  justify-self: center;
  padding: clamp(7px, 4vh - 16px, 20px) 16px clamp(0px, 3vh - 16px, 12px);
  border-radius: 16px;
  outline: 2px solid var(--blue);
  outline-offset: -6px;
  background: var(--paper);
}

h1 {
  font-size: var(--text-fit-xl);
  text-align: center;
}

.name {
  margin-top: -8px;
  outline-offset: -6px;
}

.line {
  border-bottom: 2px dotted var(--edge);
}

bdi {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.blank {
  color: var(--faint);
  font-size: var(--text-s);
}
</style>
