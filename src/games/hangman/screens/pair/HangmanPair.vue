<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../messages';
import { isOver, type HangmanState } from '../../rules/turns';
import { matchAfter } from '../../rules/match';
import type { RecordOf } from '../../rules/record';
import HangmanEnd from '../page/HangmanEnd.vue';
import HangmanKeyboard from '../page/HangmanKeyboard.vue';
import HangmanPage from '../page/HangmanPage.vue';
import HangmanScore from './HangmanScore.vue';
import HangmanSecret from './HangmanSecret.vue';
import { scene } from '../options';
import type { RoundEvents } from '../roundEvents';
import { nameOf, remarkOn } from '../speech';

const { record, state } = defineProps<{ record: RecordOf<'pair'>; state: HangmanState }>();
const emit = defineEmits<RoundEvents>();

const guesser = computed(() => ({ player: nameOf(record.match.guesser) }));
const remark = computed(() =>
  remarkOn(state, {
    opening: t('pair.turn', guesser.value),
    solved: t('pair.solved', guesser.value),
    hanged: t(`pair.hanged.${scene.value}`, guesser.value),
  }),
);
</script>

<template>
  <HangmanSecret v-if="!record.word" :match="record.match" @set="emit('amend', { word: $event })" />
  <HangmanPage v-else :state :remark :spelling="record.word.spelling">
    <template #top>
      <HangmanScore :score="matchAfter(record.match, state).score" :active="record.match.guesser" />
    </template>
    <HangmanEnd
      v-if="isOver(state)"
      :spelling="record.word.spelling"
      :next-label="t('pair.next', guesser)"
      @next="emit('next')"
      @options="emit('options')"
    />
    <HangmanKeyboard v-else :state @guess="emit('play', $event)" />
  </HangmanPage>
</template>
