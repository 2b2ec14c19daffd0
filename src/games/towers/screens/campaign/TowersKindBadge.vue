<script setup lang="ts">
import { Lock } from '@lucide/vue';
import { t } from '../../messages';
import { prizeOf } from '../../rules/campaign';
import type { Side } from '../../rules/field';
import type { Kind } from '../../rules/kinds';
import { STAGES } from '../../rules/stages';
import TowersDrawing from '../art/TowersDrawing.vue';
import { UNIT_DRAWINGS } from '../../art/units';

/** A kind's picture. Until it is won it is a sketch, with the number of the stage that wins it. */
const { kind } = defineProps<{ kind: Kind; isWon: boolean; side?: Side }>();

const number = STAGES.findIndex((stage) => prizeOf(stage) === kind) + 1;
</script>

<template>
  <span
    class="relative grid"
    role="img"
    :aria-label="
      isWon ? t(`kinds.${kind}`) : t('hand.locked', { kind: t(`kinds.${kind}`), number })
    "
  >
    <TowersDrawing :drawing="UNIT_DRAWINGS[kind]" :side :class="{ sketch: !isWon }" />
    <strong v-if="!isWon" class="absolute flex items-center bg-card text-xs">
      <Lock :size="11" />
      {{ number }}
    </strong>
  </span>
</template>

<style scoped>
.sketch {
  filter: grayscale(1) opacity(0.35);
}

strong {
  right: 0;
  bottom: 0;
  padding: 0 var(--space-3xs);
  border-radius: 5px;
}
</style>
