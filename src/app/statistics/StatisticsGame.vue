<script setup lang="ts">
import { computed } from 'vue';
import { t } from './messages';
import type { GameCard } from '@/kit/session/gameCard';
import type { Outcome } from '@/core/lib/game';
import AppButton from '@/ui/AppButton.vue';
import StatisticsCategory from './StatisticsCategory.vue';

/** `outcomes` come latest first; the category that was played last starts open. */
const { card, outcomes } = defineProps<{ card: GameCard; outcomes: readonly Outcome[] }>();

const played = computed(() =>
  card
    .categories()
    .map((category) => ({
      category,
      outcomes: outcomes.filter((each) => each.category === category.id),
    }))
    .filter((group) => group.outcomes.length > 0),
);
</script>

<template>
  <section class="outlined-card" :aria-label="card.title()">
    <header class="flex flex-wrap items-center gap-s">
      <component :is="card.picture" class="picture" aria-hidden="true" />
      <div>
        <h2 class="text-l">{{ card.title() }}</h2>
        <p class="faint">
          {{ outcomes.length ? t('games', { count: outcomes.length }) : t('none') }}
        </p>
      </div>
      <AppButton
        v-if="!outcomes.length"
        :to="`/${card.id}`"
        :label="t('playGame', { game: card.title() })"
      >
        {{ t('play') }}
      </AppButton>
    </header>
    <StatisticsCategory
      v-for="group in played"
      :key="group.category.id"
      v-bind="group"
      :figure-label="card.figureLabel()"
      :open="group.category.id === outcomes[0]?.category"
    />
  </section>
</template>

<style scoped>
header {
  padding: var(--space-s) var(--space-m);
}

header div {
  flex: 1 1 6rem;
}

.picture {
  width: 48px;
  height: 48px;
}
</style>
