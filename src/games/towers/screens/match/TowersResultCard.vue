<script setup lang="ts">
import { useTimeout } from '@vueuse/core';
import { t } from '../../messages';
import { verdictOf } from '../../rules/ending';
import type { Side } from '../../rules/field';
import type { World } from '../../rules/world';
import TowersCard from '../field/TowersCard.vue';
import { reasonText } from '../wording';

/** How the game ended for one side, and why. */
const { world, side } = defineProps<{ world: World; side: Side }>();

/** The card waits, so that the tower has time to crumble. */
const isDue = useTimeout(900);
const verdict = verdictOf(world, side);
</script>

<template>
  <TowersCard v-if="isDue && verdict" class="result" :title="t(`results.${verdict.result}`)">
    <p role="status">{{ reasonText(world) }}</p>
    <slot />
    <template #actions><slot name="actions" /></template>
  </TowersCard>
</template>

<style scoped>
/* The card fades in at its full size, which is the size that is shielded from taps. */
.result {
  animation: appear 0.3s;
}
</style>
