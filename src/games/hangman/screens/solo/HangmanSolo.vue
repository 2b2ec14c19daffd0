<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { language } from '@/i18n';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import { concealed, isOver, type HangmanState } from '../../rules/game';
import type { RecordOf } from '../../rules/record';
import { countFound, withOwed } from '../../rules/study';
import HangmanClue from './HangmanClue.vue';
import HangmanEnd from '../page/HangmanEnd.vue';
import HangmanKeyboard from '../page/HangmanKeyboard.vue';
import HangmanPage from '../page/HangmanPage.vue';
import HangmanProgress from './HangmanProgress.vue';
import HangmanSpelling from './HangmanSpelling.vue';
import HangmanWord from '../page/HangmanWord.vue';
import { keepStudy, scene, studyOf } from '../preferences';
import type { RoundEvents } from '../roundEvents';
import { remarkOn } from '../speech';
import type { ListHolder } from '../useWordList';

const { record, state, list } = defineProps<{
  record: RecordOf<'solo'>;
  state: HangmanState;
  list: ListHolder;
}>();
const emit = defineEmits<RoundEvents>();

const isSpelling = shallowRef(false);
const listId = computed(() => record.listId);
const progress = computed(() => {
  const opened = list.current.value;
  if (opened?.id !== listId.value) return null;
  const { name, entries } = opened;
  return { name, found: countFound(entries, studyOf(listId.value)), total: entries.length };
});
const isComplete = computed(
  () => progress.value !== null && progress.value.found === progress.value.total,
);
const remark = computed(() =>
  remarkOn(state, {
    opening: t('pickLetter'),
    solved: t(isComplete.value ? 'solo.complete' : 'solved'),
    hanged: t(`hanged.${scene.value}`),
  }),
);

watch(listId, (id) => list.open(id, language.value), { immediate: true });

watch(
  () => record.word,
  () => (isSpelling.value = false),
);

function bringBack(): void {
  keepStudy(listId.value, withOwed(studyOf(listId.value), record.word.spelling));
}
</script>

<template>
  <HangmanPage :state :remark :spelling="record.word.spelling">
    <template #top><HangmanProgress v-if="progress" v-bind="progress" /></template>
    <template v-if="isSpelling" #word>
      <HangmanWord :cells="concealed(record.word.secret)" />
    </template>
    <template v-if="record.word.clue" #note>
      <HangmanClue
        :clue="record.word.clue"
        :is-shown="record.isClueShown || isOver(state)"
        @show="emit('amend', { isClueShown: true })"
      />
    </template>
    <HangmanEnd
      v-if="isOver(state)"
      :spelling="isSpelling ? '…' : record.word.spelling"
      :next-label="t(isComplete ? 'solo.again' : 'nextWord')"
      @next="emit('next')"
      @options="emit('options')"
    >
      <AppButton @click="isSpelling = true">{{ t('spelling.open') }}</AppButton>
    </HangmanEnd>
    <HangmanKeyboard v-else :state @guess="emit('play', $event)" />
    <HangmanSpelling
      v-if="isSpelling"
      :word="record.word"
      @wrong="bringBack"
      @next="emit('next')"
      @close="isSpelling = false"
    />
  </HangmanPage>
</template>
