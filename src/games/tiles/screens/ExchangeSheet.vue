<script setup lang="ts">
import { computed, ref } from 'vue';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { t } from '../messages';
import type { Move } from '../rules/record';
import { canExchange, IDLE_LIMIT, type TilesState } from '../rules/turns';
import TileFace from './TileFace.vue';
import type { RackTile } from './useDraft';
import { tileText } from './wording';

const { tiles } = defineProps<{ state: TilesState; tiles: readonly RackTile[] }>();
const emit = defineEmits<{ play: [move: Move]; close: [] }>();

const chosen = ref(new Set<number>());
const exchange = computed(() =>
  tiles.flatMap(({ id, tile }) => (chosen.value.has(id) ? tile : [])).join(''),
);
</script>

<template>
  <AppSheet :title="t('exchange.title')" @close="emit('close')">
    <p>{{ t(canExchange(state) ? 'exchange.help' : 'exchange.shortBag') }}</p>
    <div v-if="canExchange(state)" class="tiles flex justify-center" data-quick>
      <button
        v-for="{ id, tile } in tiles"
        :key="id"
        type="button"
        class="rounded"
        :aria-label="tileText(state.set, tile)"
        :aria-pressed="chosen.has(id)"
        @click="chosen.delete(id) || chosen.add(id)"
      >
        <TileFace :set="state.set" :tile />
      </button>
    </div>
    <p v-if="state.idle === IDLE_LIMIT - 1" class="caution">{{ t('exchange.last') }}</p>
    <template #actions>
      <AppButton @click="emit('play', { pass: true })">{{ t('pass') }}</AppButton>
      <AppButton
        v-if="canExchange(state)"
        kind="primary"
        :disabled="!exchange"
        @click="emit('play', { exchange })"
      >
        {{ t('exchange.confirm', { count: exchange.length }) }}
      </AppButton>
    </template>
  </AppSheet>
</template>

<style scoped>
.tiles {
  margin-inline: calc(-1 * var(--space-m));
}

button {
  width: min(100% / 7, 60px);
  padding: var(--space-s) var(--space-3xs) var(--space-3xs);
}

[aria-pressed='true'] .face {
  background: var(--blue);
  color: var(--on-ink);
  translate: 0 calc(-1 * var(--space-s));
}
</style>
