<script setup lang="ts">
import { onMounted } from 'vue';
import { range } from '@/core/lib/numbers';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { CUES, playCue } from '@/ui/cues';
import { vUnasked } from '@/ui/shields';
import StickerPicture from '@/ui/stickers/StickerPicture.vue';
import type { Award } from './award';
import { t } from './messages';

defineProps<{ award: Award }>();
defineEmits<{ close: [] }>();

const FANFARE = [523, 523, 523, 659, 784, 659, 784, 1047];
const INKS = ['#f28b80', '#ffd84d', '#86cf9f', '#8db1ff', '#c5a8f5'];
/** Steps of the golden angle scatter the pieces evenly, with no two in line. */
const CONFETTI = range(40).map((piece) => ({
  '--turn': `${piece * 137.5}deg`,
  '--reach': `${24 + ((piece * 7) % 30)}vmax`,
  background: INKS[piece % INKS.length],
}));

onMounted(() =>
  playCue({ ...CUES.win, tones: FANFARE.map((hertz) => ({ hertz, seconds: 0.13 })) }),
);
</script>

<template>
  <AppSheet :title="t('won')" @close="$emit('close')">
    <div class="prize flex flex-wrap items-center justify-center gap-s text-center">
      <div class="stage relative grid place-center">
        <StickerPicture class="sticker relative" :name="award.name" :is-golden="award.isGolden" />
      </div>
      <div class="words grid min-w-0 gap-2xs wrap-anywhere">
        <p class="hand text-blue text-xl">{{ t(`name.${award.name}`) }}</p>
        <p>{{ t('known', { name: award.listName }) }}</p>
        <p class="faint flex items-center justify-center gap-s">
          <StickerPicture class="next" :name="award.next.name" is-hidden />
          {{ t('whatNext') }}
        </p>
      </div>
    </div>
    <template #actions>
      <AppButton kind="primary" @click="$emit('close')">{{ t('stick') }}</AppButton>
      <span v-unasked class="confetti" aria-hidden="true">
        <i v-for="(piece, place) in CONFETTI" :key="place" class="absolute" :style="piece" />
      </span>
    </template>
  </AppSheet>
</template>

<style scoped>
.prize {
  overflow: hidden;
}

.stage {
  width: clamp(8rem, 38vh, 15rem);
  aspect-ratio: 1;
}

.stage::before {
  position: absolute;
  inset: 0;
  border-radius: 50%;
  background: repeating-conic-gradient(var(--highlight) 0 15deg, var(--highlight-wash) 0 30deg);
  content: '';
  animation: spin 6s ease-out;
}

.sticker {
  width: 84%;
  rotate: -6deg;
  animation:
    land 0.8s cubic-bezier(0.3, 1.6, 0.5, 1),
    wiggle 0.5s 1s 3 ease-in-out;
}

.words {
  flex: 1 1 12rem;
}

.next {
  width: var(--target);
}

.confetti {
  position: fixed;
  inset: 0;
  overflow: hidden;
  pointer-events: none;
}

i {
  top: 45%;
  left: 50%;
  width: 9px;
  height: 14px;
  border-radius: 2px;
  opacity: 0;
  animation: burst 2.4s 0.3s cubic-bezier(0.1, 0.8, 0.3, 1);
}

@keyframes spin {
  from {
    rotate: -180deg;
  }
}

@keyframes land {
  from {
    rotate: -200deg;
    scale: 0;
  }
}

@keyframes wiggle {
  50% {
    rotate: 6deg;
    scale: 1.08;
  }
}

@keyframes burst {
  from {
    opacity: 1;
    transform: rotate(var(--turn)) translateY(0) rotate(0);
  }
  90% {
    opacity: 1;
  }
  to {
    transform: rotate(var(--turn)) translateY(var(--reach)) rotate(900deg);
    translate: 0 15vh;
  }
}
</style>
