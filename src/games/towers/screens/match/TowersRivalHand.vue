<script setup lang="ts">
import { t } from '../../messages';
import type { Hand } from '../../rules/kinds';
import TowersDrawing from '../art/TowersDrawing.vue';
import { UNIT_DRAWINGS } from '../../art/units';

defineProps<{ hand: Hand }>();
</script>

<template>
  <p class="flex flex-wrap items-center justify-center text-s">
    {{ t('theirHand') }}
    <span class="flex">
      <span v-for="kind in hand" :key="kind" role="img" :aria-label="t(`kinds.${kind}`)">
        <TowersDrawing :drawing="UNIT_DRAWINGS[kind]" side="opponent" />
      </span>
    </span>
  </p>
</template>

<style scoped>
p {
  gap: 0 var(--space-2xs);
}

svg {
  display: block;
  width: 30px;
}
</style>
