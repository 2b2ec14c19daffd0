<script setup lang="ts">
import { t } from '../../messages';
import type { Hand } from '../../rules/kinds';
import TowersDrawing from '../art/TowersDrawing.vue';
import { UNIT_DRAWINGS } from '../../art/units';

defineProps<{ hand: Hand }>();
</script>

<template>
  <p>
    {{ t('theirHand') }}
    <span class="kinds">
      <span v-for="kind in hand" :key="kind" role="img" :aria-label="t(`kinds.${kind}`)">
        <TowersDrawing :drawing="UNIT_DRAWINGS[kind]" side="opponent" />
      </span>
    </span>
  </p>
</template>

<style scoped>
p {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0 4px;
  font-size: 0.875rem;
}

.kinds {
  display: flex;
}

svg {
  display: block;
  width: 30px;
}
</style>
