<script setup lang="ts">
import { shallowRef } from 'vue';
import { t } from '../../messages';
import { range } from '@/core/lib/numbers';
import AppButton from '@/ui/AppButton.vue';
import { vFocusIfLost } from '@/ui/focusIfLost';
import StepperRow from '@/ui/StepperRow.vue';
import type { HangmanState } from '../../rules/turns';
import { LONGEST_SECRET } from '../../rules/record';
import HangmanPage from '../page/HangmanPage.vue';
import HangmanWord from '../page/HangmanWord.vue';

defineProps<{ state: HangmanState; listName?: string }>();
const emit = defineEmits<{ set: [length: number] }>();

const LENGTHS = range(LONGEST_SECRET + 1).slice(2);

const length = shallowRef(6);
</script>

<template>
  <HangmanPage :state :remark="{ text: t(`computer.think.${state.alphabet}`) }">
    <template v-if="listName" #top>
      <p class="faint">{{ t('computer.knows', { name: listName }) }}</p>
    </template>
    <template #word><HangmanWord :cells="range(length).map(() => null)" /></template>
    <div class="stack">
      <StepperRow v-model="length" :label="t('computer.length')" :steps="LENGTHS" />
      <AppButton v-focus-if-lost kind="primary" @click="emit('set', length)">
        {{ t('computer.ready') }}
      </AppButton>
    </div>
  </HangmanPage>
</template>

<style scoped>
.stack {
  padding: var(--space-s) var(--space-m);
}
</style>
