<script setup lang="ts">
import AppButton from '@/ui/AppButton.vue';
import type { Scene } from '../../art/scenes';
import { t } from '../../messages';
import TowersScene from '../art/TowersScene.vue';
import TowersCard from './TowersCard.vue';

/** What comes before a game: a moving picture, a few words in the slot, and the button to start. */
defineProps<{ title: string; scene: Scene | null }>();
const emit = defineEmits<{ begin: [] }>();
</script>

<template>
  <TowersCard :title>
    <div class="briefing grid place-center gap-xs">
      <TowersScene v-if="scene" class="scene" :scene is-acted />
      <div class="words grid place-center gap-xs"><slot /></div>
    </div>
    <template #actions>
      <AppButton kind="primary" @click="emit('begin')">{{ t('start') }}</AppButton>
      <slot name="actions" />
    </template>
  </TowersCard>
</template>

<style scoped>
.scene {
  width: min(100%, 52cqh);
  overflow: visible;
}

@container (aspect-ratio > 1) and (max-height: 24rem) {
  .briefing {
    grid-template-columns: 2fr 3fr;
  }

  .words {
    gap: var(--space-3xs);
    font-size: var(--text-m);
    line-height: 1.2;
  }
}
</style>
