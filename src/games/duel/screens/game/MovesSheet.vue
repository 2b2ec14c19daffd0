<script setup lang="ts">
import { FileDown } from '@lucide/vue';
import { t } from '../../messages';
import { downloadFile } from '@/platform/sharing';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import type { DuelState } from '../../rules/turns';
import type { Match } from '../../rules/match';
import MoveLog from './MoveLog.vue';

const { match } = defineProps<{ match: Match; state: DuelState }>();
defineEmits<{ close: [] }>();

function exportRecord(): void {
  downloadFile(new File([JSON.stringify(match)], 'word-duel.json', { type: 'application/json' }));
}
</script>

<template>
  <AppSheet :title="t('menu.moves')" @close="$emit('close')">
    <MoveLog v-if="state.turns.length > 0" :turns="state.turns" :seating="match" />
    <p v-else>{{ t('moves.none') }}</p>
    <AppButton kind="quiet" :icon="FileDown" @click="exportRecord">
      {{ t('moves.export') }}
    </AppButton>
  </AppSheet>
</template>
