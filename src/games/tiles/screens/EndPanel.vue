<script setup lang="ts">
import ResultPanel from '@/kit/session/ResultPanel.vue';
import AppButton from '@/ui/AppButton.vue';
import { vFocusIfLost } from '@/ui/focusIfLost';
import { vUnasked } from '@/ui/shields';
import { t } from '../messages';
import { t as card } from '../messages/card';
import type { Ending } from './wording';

defineProps<{ gameId: string; ending: Ending }>();
const emit = defineEmits<{ rematch: [] }>();
</script>

<template>
  <ResultPanel
    class="ending"
    :title="ending.title"
    :ink="ending.ink"
    :is-celebration="ending.isCelebration"
  >
    <p class="text-s">{{ ending.detail }}</p>
  </ResultPanel>
  <div v-unasked class="actions flex flex-wrap gap-2xs">
    <AppButton :to="{ path: '/tiles/review', query: { game: gameId } }">
      {{ card('review') }}
    </AppButton>
    <AppButton v-focus-if-lost kind="primary" @click="emit('rematch')">
      {{ t('rematch') }}
    </AppButton>
  </div>
</template>

<style scoped>
.result.ending {
  height: 6.25rem;
  margin: 0 0 var(--space-2xs);
}

.button {
  flex: 1 1 auto;
}
</style>
