<script setup lang="ts">
import { computed } from 'vue';

/** Fills its place with its slot, turned by a whole number of quarters. `turn` is in radians. */
const { turn = 0 } = defineProps<{ turn?: number }>();

const isAcross = computed(() => Math.abs(Math.sin(turn)) > 0.5);
</script>

<template>
  <div class="place">
    <div class="turned" :class="{ across: isAcross }" :style="{ rotate: `${turn}rad` }">
      <slot />
    </div>
  </div>
</template>

<style scoped>
.place {
  position: relative;
  place-self: stretch;
  container-type: size;
}

.turned {
  position: absolute;
  top: 50%;
  left: 50%;
  display: grid;
  width: 100cqw;
  height: 100cqh;
  grid-template: 'theirs' minmax(0, 1fr) / minmax(0, 1fr);
  container-type: size;
  translate: -50% -50%;
}

.across {
  width: 100cqh;
  height: 100cqw;
}
</style>
