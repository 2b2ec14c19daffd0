<script setup lang="ts">
import { Flag } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { formatTime } from '@/platform/i18n';
import { t } from '../../messages';
import type { SavedGame } from '@/kit/session/savedGame';
import AppButton from '@/ui/AppButton.vue';

const { saved } = defineProps<{ saved: SavedGame }>();
defineEmits<{ giveUp: [] }>();

const name = computed(() => String(saved.summary.friendName ?? '') || t('names.friend'));
</script>

<template>
  <li class="rounded bg-card">
    <RouterLink :to="{ path: '/duel', query: { game: saved.id } }">
      <span class="flex min-w-0 flex-col">
        <strong>{{ name }}</strong>
        <span class="faint">{{ formatTime(saved.time) }}</span>
      </span>
      <strong>{{ saved.summary.score }}</strong>
    </RouterLink>
    <AppButton
      kind="quiet"
      :icon="Flag"
      :label="t('games.remove', { name })"
      @click="$emit('giveUp')"
    />
  </li>
</template>

<style scoped>
li,
a {
  display: flex;
  align-items: center;
}

li {
  margin-top: var(--space-s);
  border: 1.5px solid var(--edge);
}

a {
  min-width: 0;
  flex: 1;
  flex-wrap: wrap;
  justify-content: space-between;
  padding: var(--space-s) var(--space-2xs) var(--space-s) var(--space-m);
  text-decoration: none;
}
</style>
