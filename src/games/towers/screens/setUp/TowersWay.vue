<script setup lang="ts">
import { t } from '../../messages';
import { STAGES } from '../../rules/stages';
import { WAY_SCENES } from '../../art/scenes';
import TowersScene from '../art/TowersScene.vue';
import type { Way } from '../options';

/** `--picture` is the width of its picture. */
defineProps<{ way: Way }>();
</script>

<template>
  <button type="button" :class="way">
    <TowersScene class="scene" :scene="WAY_SCENES[way]" />
    <span class="text">
      <span class="hand">{{ t(`ways.${way}.name`) }}</span>
      <span class="hint">{{ t(`ways.${way}.hint`, { count: STAGES.length }) }}</span>
    </span>
  </button>
</template>

<style scoped>
button {
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  align-items: center;
  gap: 4px 12px;
  padding: 8px 12px;
  border: 1.5px solid var(--blue);
  border-radius: 16px;
  background: var(--card);
  text-align: start;
}

button[data-pressed] {
  scale: 0.98;
}

.stage {
  background: var(--highlight-wash);
}

.scene {
  width: var(--picture, 88px);
}

.text {
  display: grid;
  min-width: 0;
  flex: 1 1 8rem;
  grid-template-columns: minmax(0, 1fr);
}

.hand {
  color: var(--blue);
  font-size: 1.25rem;
}

.hint {
  font-size: 0.875rem;
  line-height: 1.25;
}
</style>
