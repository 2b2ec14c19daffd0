<script setup lang="ts">
import { Undo2 } from '@lucide/vue';
import { computed, shallowRef, watch } from 'vue';
import { t as common } from '@/platform/messages';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import { vFocusIfLost } from '@/ui/focusIfLost';
import { isOver, type HangmanState } from '../../rules/turns';
import type { RecordOf } from '../../rules/record';
import HangmanEnd from '../page/HangmanEnd.vue';
import HangmanLength from './HangmanLength.vue';
import HangmanPage from '../page/HangmanPage.vue';
import HangmanPlaces from './HangmanPlaces.vue';
import type { RoundEvents } from '../roundEvents';
import { computersRemark, describeReasoning } from '../speech';
import { useQuestion } from './useQuestion';

const { record, state } = defineProps<{ record: RecordOf<'computer'>; state: HangmanState }>();
const emit = defineEmits<RoundEvents & { rewind: [count: number] }>();

const { list, asking, retry } = useQuestion(record.listId, () => state);
const question = computed(() => (typeof asking.value === 'string' ? null : asking.value));
const wrong = computed(() =>
  state.guesses
    .filter(({ result }) => result === 'miss')
    .map(({ letter }) => letter)
    .join(' '),
);
const places = shallowRef<number[]>([]);

watch(
  () => state,
  () => (places.value = []),
);

function answer(): void {
  if (question.value) emit('play', { letter: question.value.letter, places: places.value });
}

function undo(): void {
  if (record.moves.length > 0) emit('rewind', record.moves.length - 1);
  else emit('amend', { length: 0 });
}
</script>

<template>
  <HangmanLength
    v-if="state.status === 'setting'"
    :state
    :list-name="list.value?.name"
    @set="emit('amend', { length: $event })"
  />
  <HangmanPage v-else :state :remark="computersRemark(state, asking)">
    <template #top>
      <p class="faint line">{{ wrong && t('computer.wrong', { letters: wrong }) }}</p>
    </template>
    <template v-if="!isOver(state)" #note>
      <p class="faint line">{{ question && describeReasoning(question) }}</p>
    </template>
    <template v-if="!isOver(state)" #word>
      <HangmanPlaces v-model="places" :cells="state.cells" :letter="question?.letter" />
    </template>
    <HangmanEnd
      v-if="isOver(state)"
      :next-label="t('nextWord')"
      @next="emit('next')"
      @options="emit('options')"
    >
      <AppButton :icon="Undo2" @click="undo">{{ common('undo') }}</AppButton>
    </HangmanEnd>
    <div v-else class="answers grid gap-2xs">
      <p class="faint">{{ t('computer.mark') }}</p>
      <AppButton v-if="asking === 'failed' || asking === 'no-list'" kind="primary" @click="retry">
        {{ common('retry') }}
      </AppButton>
      <AppButton
        v-else
        v-focus-if-lost
        :kind="places.length ? 'primary' : 'outline'"
        :aria-disabled="!question"
        @click="answer"
      >
        {{ places.length ? t('computer.yes') : t('computer.no') }}
      </AppButton>
      <AppButton kind="quiet" :icon="Undo2" @click="undo">{{ common('undo') }}</AppButton>
    </div>
  </HangmanPage>
</template>

<style scoped>
.line {
  min-height: 1.35em;
}

.answers {
  padding: var(--space-2xs) var(--space-xs) 0;
}

.answers > .button:not(.quiet) {
  min-height: var(--key-height);
  font-size: var(--text-l);
}
</style>
