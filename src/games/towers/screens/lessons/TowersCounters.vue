<script setup lang="ts">
import { PREY } from '../../rules/battle';
import { KINDS, type Kind } from '../../rules/world';
import { STAR } from '../art/towers';
import TowersDrawing from '../art/TowersDrawing.vue';
import { UNIT_DRAWINGS } from '../art/units';

/** Each kind, or `only` one, knocking over its prey. */
defineProps<{ only?: Kind }>();
</script>

<template>
  <div class="counters">
    <div v-for="kind in only ? [only] : KINDS" :key="kind" class="pair">
      <TowersDrawing :drawing="UNIT_DRAWINGS[kind]" />
      <TowersDrawing :drawing="STAR" />
      <TowersDrawing :drawing="UNIT_DRAWINGS[PREY[kind]]" side="opponent" class="prey" />
    </div>
  </div>
</template>

<style scoped>
.counters {
  display: flex;
  justify-content: center;
  gap: 4%;
}

.pair {
  display: grid;
  max-width: min(150px, 50cqh);
  flex: 1;
  grid-template-columns: 5fr 2fr 4fr;
  align-items: center;
}

svg {
  width: 100%;
}

.prey {
  rotate: 35deg;
}
</style>
