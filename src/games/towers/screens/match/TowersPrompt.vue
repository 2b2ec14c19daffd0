<script setup lang="ts">
import { BookOpen, SlidersHorizontal } from '@lucide/vue';
import AppButton from '@/ui/AppButton.vue';
import { categoryOf } from '../../game';
import { t as card } from '../../messages/card';
import type { TowersRecord } from '../../rules/record';
import TowersNote from '../field/TowersNote.vue';
import TowersRivalHand from './TowersRivalHand.vue';

/** Before the first spawn. */
defineProps<{ record: TowersRecord; text: string }>();
const emit = defineEmits<{ options: []; campaign: [] }>();
</script>

<template>
  <TowersNote>
    <p>{{ text }}</p>
    <template v-if="record.opponent.type === 'computer'">
      <TowersRivalHand
        v-if="record.mode === 'battle'"
        class="rival"
        :hand="record.hands.opponent"
      />
      <AppButton :icon="SlidersHorizontal" @click="emit('options')">
        {{ card(categoryOf(record)) }}
      </AppButton>
      <AppButton v-if="record.mode === 'classic'" :icon="BookOpen" @click="emit('campaign')">
        {{ card('campaign') }}
      </AppButton>
    </template>
  </TowersNote>
</template>

<style scoped>
.rival {
  border-radius: 8px;
  background: var(--card);
  color: var(--text);
}
</style>
