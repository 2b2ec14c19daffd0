<script setup lang="ts">
import { t } from '../../messages';
import { MOST_STARS } from '../../rules/ending';
import { STAR } from '../../art/towers';
import TowersDrawing from './TowersDrawing.vue';

/** Each star is 1 em wide. */
defineProps<{ count: number }>();
</script>

<template>
  <span role="img" :aria-label="t('stars', { count })">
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
</style>
