<script setup lang="ts">
import { inject } from 'vue';
import { useRouter } from 'vue-router';
import { ok } from '@/core/lib/result';
import type { Homework } from '@/core/results/homework';
import { makeCurrent } from '@/kit/lists/currentList';
import { t } from '@/kit/lists/messages';
import { playerId, players } from '@/kit/players/players';
import { nameOf, switchTo } from '@/kit/players/roster';
import { saveHomework } from '@/kit/results/homework';
import { t as classroom } from '@/kit/results/messages';
import { GAME_CARDS } from '@/kit/session/gameCard';
import { useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';

/** Shows a pupil the list's name and one button, or a button for each player. */
const { homework, keepList } = defineProps<{
  name: string;
  /** The links of earlier releases carry none. */
  homework?: Homework;
  /** Stores the list if need be, and gives its id. It reports its own failure. */
  keepList: () => Promise<string | undefined>;
}>();

const router = useRouter();
const game = inject(GAME_CARDS, []).find((card) => card.listUse === 'homework');

const starting = useJob(async (player: string) => {
  await switchTo(player);
  // The key is stored first, so that the list is never here without it.
  const saved = homework ? await saveHomework(homework) : ok(undefined);
  if (!saved.ok) return saved;
  const list = await keepList();
  if (list) {
    makeCurrent(list);
    await router.replace({ path: `/${game?.id ?? ''}`, query: { list } });
  }
  return ok(list);
});
</script>

<template>
  <div class="start stack flex-1 scroll-y text-center">
    <h2 class="hand text-blue text-xl wrap-anywhere" translate="no">{{ name }}</h2>
    <p v-if="starting.fault" class="text-red" role="alert">
      {{ classroom(`fault.${starting.fault}`) }}
    </p>
    <template v-if="players.length > 1">
      <p>{{ classroom('whose') }}</p>
      <AppButton
        v-for="player in players"
        :key="player.id"
        :disabled="starting.status === 'working'"
        @click="starting.run(player.id)"
      >
        <bdi>{{ nameOf(player) }}</bdi>
      </AppButton>
    </template>
    <AppButton
      v-else
      kind="primary"
      :disabled="starting.status === 'working'"
      @click="starting.run(playerId)"
    >
      {{ t('homework.start') }}
    </AppButton>
  </div>
</template>

<style scoped>
.start {
  padding: var(--space-xl) max(var(--space-l), 50% - 12rem);
}
</style>
