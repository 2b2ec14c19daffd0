<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { formatTime } from '@/platform/i18n';
import AppButton from '@/ui/AppButton.vue';
import type { ListedGame } from './listedGames';
import { t } from './messages';

const { card, saved } = defineProps<ListedGame>();
defineEmits<{ giveUp: [] }>();

const progress = computed(() => {
  const { status, outcome, summary } = saved;
  if (status === 'open' || !outcome) return card.describe(summary);
  if (card.describeEnd) return card.describeEnd(summary, outcome.figure);
  const category = card.categories().find(({ id }) => id === outcome.category);
  const side = { won: category?.sides?.[0], lost: category?.sides?.[1], drawn: '' }[outcome.result];
  const result = side ? t('result.side', { side }) : t(`result.${outcome.result}`);
  return [!category?.hasNoWinner && result, category?.label].filter(Boolean).join(' · ');
});
</script>

<template>
  <li class="flex flex-wrap items-center rounded bg-card">
    <RouterLink
      class="game flex min-w-0 items-center gap-s"
      :to="{ path: `/${card.id}`, query: { game: saved.id } }"
    >
      <component :is="card.picture" class="picture" aria-hidden="true" />
      <span class="text flex min-w-0 flex-col">
        <strong class="text-blue">{{ card.title() }}</strong>
        <span>{{ progress }}</span>
        <span class="faint">{{ formatTime(saved.time) }}</span>
      </span>
    </RouterLink>
    <AppButton
      v-for="{ label, path, query } in card.linksFor?.(saved)"
      :key="label"
      kind="quiet"
      :to="{ path, query: { ...query, game: saved.id } }"
    >
      {{ label }}
    </AppButton>
    <AppButton
      v-if="saved.status === 'open'"
      kind="quiet"
      :icon="X"
      :label="t('giveUp.label', { game: card.title() })"
      @click="$emit('giveUp')"
    />
  </li>
</template>

<style scoped>
li {
  justify-content: end;
  margin-top: var(--space-s);
  border: 1.5px solid var(--edge);
}

.game {
  flex: 1 1 9rem;
  padding: var(--space-s) 0 var(--space-s) var(--space-s);
  color: inherit;
  text-decoration: none;
}

.picture {
  width: 44px;
  height: 44px;
}

.text {
  text-wrap: balance;
}
</style>
