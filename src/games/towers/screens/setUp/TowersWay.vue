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
  <button class="flex flex-wrap items-center bg-card text-start" type="button" :class="way">
    <TowersScene class="scene" :scene="WAY_SCENES[way]" />
    <span class="text grid min-w-0">
      <span class="hand text-blue text-xl">{{ t(`ways.${way}.name`) }}</span>
      <span class="hint">{{ t(`ways.${way}.hint`, { count: STAGES.length }) }}</span>
    </span>
  </button>
</template>

<style scoped>
button {
  place-content: center;
  gap: var(--space-2xs) var(--space-m);
  padding: var(--space-s) var(--space-m);
  border: 1.5px solid var(--blue);
  border-radius: 16px;
}

button[data-pressed] {
  scale: 0.98;
}

.spelling,
.stage {
  background: var(--highlight-wash);
}

.scene {
  width: var(--picture, 88px);
}

.text {
  flex: 1 1 8rem;
  grid-template-columns: minmax(0, 1fr);
}

.hint {
  font-size: var(--text-s);
  line-height: 1.25;
}
</style>
