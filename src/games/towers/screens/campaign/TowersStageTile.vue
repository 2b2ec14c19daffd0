<script setup lang="ts">
import { Lock } from '@lucide/vue';
import type { Directive } from 'vue';
import { RouterLink } from 'vue-router';
import { t } from '../../messages';
import type { Page } from '../../rules/campaign';
import { stageNumber } from '../../rules/stages';
import { sceneOf } from '../../art/scenes';
import TowersScene from '../art/TowersScene.vue';
import TowersStars from '../art/TowersStars.vue';

defineProps<Page & { isNext: boolean }>();

const vInView: Directive<HTMLElement, boolean> = {
  mounted(element, { value }) {
    if (value) element.scrollIntoView({ block: 'center' });
  },
};
</script>

<template>
  <component
    :is="isOpen ? RouterLink : 'div'"
    v-in-view="isNext"
    v-bind="isOpen ? { to: { path: '/towers', query: { stage: stage.id } } } : {}"
    class="stage"
    :class="{ next: isNext, locked: !isOpen }"
  >
    <TowersScene class="scene" :scene="sceneOf(stage.twist)" :is-acted="isNext" />
    <span class="hand">{{ stageNumber(stage.id) }}. {{ t(`stages.${stage.id}`) }}</span>
    <TowersStars v-if="isOpen" class="stars" :count="stars" />
    <Lock v-else :size="20" role="img" :aria-hidden="false" :aria-label="t('campaign.locked')" />
  </component>
</template>

<style scoped>
.stage {
  display: grid;
  grid-template: auto 1fr 24px / minmax(0, 1fr);
  place-items: center;
  padding: var(--space-xs) var(--space-2xs);
  border: 1.5px solid var(--blue);
  border-radius: 14px 10px 16px 9px;
  background: var(--card);
  font-size: var(--text-s);
  text-align: center;
  text-decoration: none;
}

.hand {
  max-width: 100%;
}

.scene {
  width: min(100%, 11rem);
}

.stars {
  font-size: var(--text-2xl);
}

.next {
  background: var(--highlight-wash);
  box-shadow: 0 0 0 4px var(--highlight);
  rotate: -1.5deg;
}

/* A locked stage looks sketched in pencil, and not yet inked. */
.locked {
  border: 1.5px dashed var(--edge);
  background: var(--paper);
  color: var(--faint);
}

.locked .scene {
  filter: grayscale(1) opacity(0.45);
}
</style>
