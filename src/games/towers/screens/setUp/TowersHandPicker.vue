<script setup lang="ts">
import { t } from '../../messages';
import { KINDS_AS_WON } from '../../rules/campaign';
import type { Side } from '../../rules/field';
import { HAND_SIZE, type Hand, type Kind } from '../../rules/kinds';
import TowersKindBadge from '../campaign/TowersKindBadge.vue';

defineProps<{ label: string; side: Side; kinds: readonly Kind[] }>();
/** The hand is kept in the order of picking. */
const hand = defineModel<Hand>({ required: true });

/** A fourth kind takes the place of the one that was picked first. */
function toggle(kind: Kind): void {
  hand.value = hand.value.includes(kind)
    ? hand.value.filter((other) => other !== kind)
    : [...hand.value, kind].slice(-HAND_SIZE);
}

function hintFor(picked: Hand): string {
  const latest = picked[HAND_SIZE - 1];
  return latest ? t(`jobs.${latest}`) : t('hand.pick');
}
</script>

<template>
  <div role="group" :aria-label="label">
    <strong aria-hidden="true">{{ label }}</strong>
    <div class="kinds grid gap-2xs" data-quick>
      <button
        v-for="kind in KINDS_AS_WON"
        :key="kind"
        class="tappable rounded bg-card"
        type="button"
        :disabled="!kinds.includes(kind)"
        :aria-pressed="hand.includes(kind)"
        @click="toggle(kind)"
      >
        <TowersKindBadge :kind :side :is-won="kinds.includes(kind)" />
      </button>
    </div>
    <p class="faint" aria-live="polite">{{ hintFor(hand) }}</p>
  </div>
</template>

<style scoped>
.kinds {
  grid-template-columns: repeat(6, 1fr);
  margin: var(--space-xs) 0;
}

button {
  padding: var(--space-2xs) 1px;
  border: 1.5px solid var(--edge);
}

[aria-pressed='true'] {
  border-color: var(--blue);
  background: var(--highlight-wash);
  box-shadow: inset 0 0 0 2px var(--blue);
}

button:disabled {
  border-style: dashed;
  background: none;
}
</style>
