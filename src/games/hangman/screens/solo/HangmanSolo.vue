<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { ok } from '@/core/lib/result';
import type { Move } from '@/core/questions/question';
import { roundRules, type RoundState } from '@/core/questions/round';
import { unpackEntries } from '@/core/words/packedEntries';
import RoundQuestions from '@/kit/answer/RoundQuestions.vue';
import ProgressBar from '@/kit/progress/ProgressBar.vue';
import { loadPlayedList } from '@/kit/session/useListGame';
import { useJob } from '@/platform/useJob';
import { t } from '../../messages';
import AppButton from '@/ui/AppButton.vue';
import { askedWord } from '../../rules/study';
import { isOver, type HangmanState } from '../../rules/turns';
import type { RecordOf } from '../../rules/record';
import { readStudy } from '../useHangman';
import HangmanClue from './HangmanClue.vue';
import HangmanEnd from '../page/HangmanEnd.vue';
import HangmanKeyboard from '../page/HangmanKeyboard.vue';
import HangmanPage from '../page/HangmanPage.vue';
import { scene } from '../options';
import type { RoundEvents } from '../roundEvents';
import { remarkOn } from '../speech';

const { record, state } = defineProps<{ record: RecordOf<'solo'>; state: HangmanState }>();
const emit = defineEmits<RoundEvents & { startOver: [] }>();

const word = computed(() => askedWord(record));
/** The word is being written from memory. */
const spelling = shallowRef<RoundState>();

function spell(move: Move): void {
  const next = spelling.value && roundRules.apply(spelling.value, move);
  if (next?.ok) spelling.value = next.value;
  if (record.typed === undefined) emit('amend', { typed: move.replies[0]?.typed });
}

const stage = computed(() => `${String(isOver(state))} ${record.typed ?? ''}`);
const progress = useJob(
  async () => {
    const list = await loadPlayedList(record.listId);
    if (!list.ok) return list;
    const { name, language, packed } = list.value;
    const entries = unpackEntries(packed);
    return ok({
      name,
      found: (await readStudy(record.listId, { language, entries })).found.length,
      total: entries.length,
    });
  },
  { input: () => stage.value },
);
const clue = computed(() => (isOver(state) ? record.word.clue : word.value.meaning));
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
  <RoundQuestions v-if="spelling" :state="spelling" @move="spell" @end="spelling = undefined" />
  <HangmanPage v-else :state :remark :spelling="record.word.spelling">
    <template #top>
      <div v-if="progress.lastValue" class="progress">
        <p class="faint">{{ t('solo.progress', progress.lastValue) }}</p>
        <ProgressBar
          :counts="{
            total: progress.lastValue.total,
            known: progress.lastValue.found,
            learning: 0,
          }"
        />
      </div>
    </template>
    <template v-if="clue" #note>
      <HangmanClue
        :clue
        :is-shown="record.isClueShown || isOver(state)"
        @show="emit('amend', { isClueShown: true })"
      />
    </template>
    <HangmanEnd
      v-if="isOver(state)"
      :spelling="record.word.spelling"
      :next-label="t(isComplete ? 'solo.again' : 'nextWord')"
      @next="isComplete ? emit('startOver') : emit('next')"
      @options="emit('options')"
    >
      <AppButton @click="spelling = roundRules.start({ words: [word], moves: [] })">
        {{ t('fromMemory') }}
      </AppButton>
    </HangmanEnd>
    <HangmanKeyboard v-else :state @guess="emit('play', $event)" />
  </HangmanPage>
</template>

<style scoped>
.progress {
  max-width: 16rem;
  margin-inline: auto;
}

.progress p {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.progress > :last-child {
  height: 4px;
}
</style>
