<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue';
import { computed } from 'vue';
import { readFinishedGames } from '@/kit/session/gameQueries';
import { t as common } from '@/platform/messages';
import { AT_ONCE, useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import { WAY_SCENES } from '../../art/scenes';
import { towersGame } from '../../game';
import { t } from '../../messages';
import { t as card } from '../../messages/card';
import { starsOfList } from '../../rules/campaign';
import type { Quiz } from '../../rules/quiz';
import TowersStars from '../art/TowersStars.vue';
import TowersBriefingCard from '../field/TowersBriefingCard.vue';
import { useActions } from '../match/useMatch';

/** Introduces a spelling battle: how it is won, its list, and the list's stars so far. */
const { list } = defineProps<{ list: Quiz['list'] }>();
const actions = useActions();

const played = useJob(() => readFinishedGames(towersGame.id, 'spelling'), AT_ONCE);
const stars = computed(() => starsOfList(played.value ?? [], list.id));
</script>

<template>
  <TowersBriefingCard :scene="WAY_SCENES.spelling" :title="card('spelling')">
    <strong>{{ t('spelling.briefing') }}</strong>
    <p class="list flex flex-wrap items-center justify-center wrap-anywhere">
      <span class="hand text-blue text-l" translate="no">{{ list.name }}</span>
      <TowersStars class="text-xl" :class="{ unread: !played.value }" :count="stars" />
    </p>
    <template #actions>
      <AppButton
        :icon="SlidersHorizontal"
        :label="common('newGame')"
        @click="actions.openOptions"
      />
    </template>
  </TowersBriefingCard>
</template>

<style scoped>
.list {
  gap: 0 var(--space-s);
}

.unread {
  visibility: hidden;
}
</style>
