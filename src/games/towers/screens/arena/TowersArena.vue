<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import type { Order } from '../../rules/world';
import type { FieldHandle } from '../field/fieldHandle';
import TowersCard from '../field/TowersCard.vue';
import TowersField from '../field/TowersField.vue';
import TowersNote from '../field/TowersNote.vue';
import TowersTable from '../field/TowersTable.vue';
import TowersTray from './TowersTray.vue';
import { useCommentary } from '../field/useCommentary';
import { useControls } from './useControls';
import { useKeyboard } from './useKeyboard';
import type { LivePlay } from './useLivePlay';

/** The field with the player's controls. The slots are named for the phase that they show in. */
const { live, advice } = defineProps<{
  live: LivePlay;
  /** What to do first. */
  prompt: string;
  /** A first spawn to point at. */
  advice?: Order;
}>();

const { playback } = live;

const field = useTemplateRef<FieldHandle>('field');
const controls = useControls(live, (event) => field.value?.locate(event) ?? null);
const { kind, ghosts, complaint, press } = controls;
const advised = computed(() => (live.phase === 'waiting' ? advice : undefined));
const marks = (): readonly Order[] =>
  advised.value ? [advised.value, ...ghosts.value] : ghosts.value;

useKeyboard(live, controls, () => field.value);
useCommentary(playback);
// The button that resumed the game, or started another, has gone and would take the focus with it.
watch(
  () => live.phase,
  () => {
    if (document.activeElement === document.body) field.value?.focus();
  },
  { flush: 'post' },
);
</script>

<template>
  <TowersTable :playback="playback">
    <TowersField
      ref="field"
      :playback="playback"
      :ghosts="marks"
      role="application"
      tabindex="0"
      :aria-label="t('field')"
      aria-describedby="towers-keys"
      @pointerdown="press"
    >
      <slot v-if="live.phase === 'over'" name="over" />
      <TowersCard v-else-if="live.phase === 'paused'" :title="t('paused')">
        <template #actions>
          <AppButton kind="primary" :icon="Play" @click="live.togglePause">
            {{ t('resume') }}
          </AppButton>
          <slot name="paused" />
        </template>
      </TowersCard>
      <TowersNote v-else-if="live.phase === 'waiting'" :class="{ high: advice }">
        <p>{{ complaint || prompt }}</p>
        <slot name="waiting" />
      </TowersNote>
      <TowersNote v-else-if="complaint">{{ complaint }}</TowersNote>
    </TowersField>
    <template #controls>
      <TowersTray v-model="kind" :playback="playback" :advised="advised?.kind" @press="press" />
    </template>
  </TowersTable>
</template>

<style scoped>
/* Clear of the unit that the advice is about. */
.high.high {
  place-self: start center;
  margin: 4px;
}

@container (aspect-ratio > 1) {
  .high.high {
    max-width: min(68%, 17rem);
    justify-self: end;
  }
}
</style>
