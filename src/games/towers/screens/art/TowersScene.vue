<script setup lang="ts">
import type { Scene } from '../../art/scenes';
import TowersDrawing from './TowersDrawing.vue';

defineProps<{ scene: Scene; isActed?: boolean }>();
</script>

<template>
  <svg viewBox="0 0 120 60" aria-hidden="true">
    <g
      v-for="({ drawing, side, x, y, size, motion }, index) in scene"
      :key="index"
      :class="[motion, { acted: isActed }]"
    >
      <TowersDrawing
        :drawing
        :side
        :x="x - size / 2"
        :y="y - size / 2"
        :width="size"
        :height="size"
      />
    </g>
  </svg>
</template>

<style scoped>
g {
  transform-box: fill-box;
  transform-origin: center;
}

.acted {
  animation: 1.8s ease-in-out 4;
}

.lunge {
  animation-name: lunge;
}

.topple {
  rotate: 20deg;
  animation-name: topple;
}

.spin {
  animation-name: spin;
}

.march {
  animation-name: march;
}

.wade {
  animation-name: wade;
}

.swing {
  animation-name: swing;
}

@keyframes lunge {
  35% {
    translate: 18px 0;
    rotate: 14deg;
  }
}

@keyframes topple {
  0%,
  30% {
    rotate: 0deg;
  }
  55% {
    rotate: 55deg;
  }
}

@keyframes spin {
  60%,
  to {
    rotate: 360deg;
  }
}

@keyframes march {
  70% {
    translate: 50px 0;
    rotate: 0deg;
  }
  85%,
  to {
    translate: 54px 0;
    rotate: 28deg;
  }
}

@keyframes wade {
  from {
    translate: 26px 0;
  }
  18% {
    translate: 6px 0;
  }
}

@keyframes swing {
  25% {
    rotate: 12deg;
  }
  75% {
    rotate: -12deg;
  }
}
</style>
