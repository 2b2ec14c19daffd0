<script setup lang="ts">
import { t } from '../../messages';

import { KINDS, type Kind } from '../../rules/world';
import TowersKindButton from './TowersKindButton.vue';
import type { Playback } from '../field/usePlayback';

defineProps<{ playback: Playback; advised?: Kind }>();
const chosen = defineModel<Kind>({ required: true });
const emit = defineEmits<{ press: [event: PointerEvent, kind: Kind] }>();
</script>

<template>
  <div class="tray" role="group" :aria-label="t('tray')">
    <TowersKindButton
      v-for="kind in KINDS"
      :key="kind"
      :kind="kind"
      :playback="playback"
      :class="{ advised: kind === advised && kind !== chosen }"
      :is-chosen="kind === chosen"
      @pointerdown="emit('press', $event, kind)"
      @click="chosen = kind"
    />
    <p id="towers-keys" class="faint">{{ t('keys') }}</p>
  </div>
</template>

<style scoped>
.tray {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 7px;
}

p {
  display: none;
}

.advised {
  outline: 3px dashed var(--green);
  animation: beckon 0.8s 4;
}

@keyframes beckon {
  50% {
    translate: 0 -8px;
  }
}

@container screen (aspect-ratio > 1) {
  .tray {
    grid-auto-flow: row;
  }
}

@container screen (aspect-ratio > 1) and (min-height: 30rem) {
  .tray {
    gap: 12px;
  }

  @media (hover: hover) {
    p {
      display: block;
    }
  }
}
</style>
