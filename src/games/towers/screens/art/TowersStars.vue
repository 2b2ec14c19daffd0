<script setup lang="ts">
import { t } from '../../messages';
import { MOST_STARS } from '../../rules/ending';
import { STAR } from '../../art/towers';
import TowersDrawing from './TowersDrawing.vue';

/** Each star is 1 em wide. New ones pop up in turn. */
defineProps<{ count: number; isNew?: boolean }>();
</script>

<template>
  <span role="img" :class="{ new: isNew }" :aria-label="t('stars', { count })">
    <TowersDrawing
      v-for="star in MOST_STARS"
      :key="star"
      :drawing="STAR"
      :class="{ missed: star > count }"
    />
  </span>
</template>

<style scoped>
span {
  display: inline-flex;
}

svg {
  width: 1em;
}

.missed {
  filter: grayscale(1) opacity(0.25);
}

.new svg {
  animation: pop 0.3s 0.3s backwards;
}

.new svg:nth-child(2) {
  animation-delay: 0.5s;
}

.new svg:nth-child(3) {
  animation-delay: 0.7s;
}

@keyframes pop {
  from {
    scale: 0;
  }
}
</style>
