<script setup lang="ts">
import type { Side } from '../../rules/field';
import type { Kind } from '../../rules/kinds';
import type { Playback } from '../field/usePlayback';
import TowersKindButton from './TowersKindButton.vue';

const { playback, side } = defineProps<{
  playback: Playback;
  side: Side;
  label: string;
  advised?: Kind;
}>();
const chosen = defineModel<Kind>({ required: true });
const emit = defineEmits<{ press: [event: PointerEvent, kind: Kind] }>();

const hand = playback.world.hands[side];
</script>

<template>
  <div class="tray grid gap-xs" role="group" :aria-label="label">
    <TowersKindButton
      v-for="(kind, place) in hand"
      :key="kind"
      :kind
      :place
      :side
      :playback
      :class="{ advised: kind === advised && kind !== chosen }"
      :is-chosen="kind === chosen"
      @pointerdown="emit('press', $event, kind)"
      @click="chosen = kind"
    />
    <p v-if="$slots.default" id="towers-keys" class="faint"><slot /></p>
  </div>
</template>

<style scoped>
.tray {
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: var(--tray-flow, column);
}

p {
  display: none;
}

.advised {
  outline: 3px dashed var(--green);
  animation: beckon 0.8s 8;
}

@keyframes beckon {
  50% {
    translate: 0 -8px;
  }
}

@container screen (aspect-ratio > 1) and (min-height: 30rem) {
  .tray {
    gap: var(--space-m);
  }

  @media (hover: hover) {
    p {
      display: block;
    }
  }
}
</style>
