<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { ok } from '@/core/lib/result';
import { loadList } from '@/kit/lists/library';
import { useJob } from '@/platform/useJob';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import { conventionsOfRound } from '../../rules/conventions';
import { concealed, isOver, type HangmanState } from '../../rules/turns';
import type { RecordOf } from '../../rules/record';
import { readStudy } from '../useHangman';
import HangmanClue from './HangmanClue.vue';
import HangmanEnd from '../page/HangmanEnd.vue';
import HangmanKeyboard from '../page/HangmanKeyboard.vue';
import HangmanPage from '../page/HangmanPage.vue';
import HangmanProgress from './HangmanProgress.vue';
import HangmanSpelling from './HangmanSpelling.vue';
import HangmanWord from '../page/HangmanWord.vue';
import { scene } from '../options';
import type { RoundEvents } from '../roundEvents';
import { remarkOn } from '../speech';

const { record, state } = defineProps<{ record: RecordOf<'solo'>; state: HangmanState }>();
const emit = defineEmits<RoundEvents & { startOver: [] }>();

const isSpelling = shallowRef(false);
const stage = computed(() => `${String(isOver(state))} ${record.typed ?? ''}`);
const progress = useJob(
  async () => {
    const list = await loadList(record.listId);
    if (!list.ok) return list;
    const { name, entries } = list.value;
    return ok({
      name,
      found: (await readStudy(record.listId, list.value)).found.length,
      total: entries.length,
    });
  },
  { input: () => stage.value },
);
const isComplete = computed(() => progress.value && progress.value.found === progress.value.total);
const remark = computed(() =>
  remarkOn(state, {
    opening: t('pickLetter'),
    solved: t(isComplete.value ? 'list.complete' : 'solved'),
    hanged: t(`hanged.${scene.value}`),
  }),
);
</script>

<template>
  <HangmanPage :state :remark :spelling="record.word.spelling">
    <template #top>
      <HangmanProgress v-if="progress.lastValue" v-bind="progress.lastValue" />
    </template>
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
      @next="isComplete ? emit('startOver') : emit('next')"
      @options="emit('options')"
    >
      <AppButton @click="isSpelling = true">{{ t('spelling.open') }}</AppButton>
    </HangmanEnd>
    <HangmanKeyboard v-else :state @guess="emit('play', $event)" />
    <HangmanSpelling
      v-if="isSpelling"
      :word="record.word"
      :conventions="conventionsOfRound(record)"
      @checked="emit('amend', { typed: record.typed ?? $event })"
      @next="emit('next')"
      @close="isSpelling = false"
    />
  </HangmanPage>
</template>
