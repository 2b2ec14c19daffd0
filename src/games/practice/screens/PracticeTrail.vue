<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../messages';
import { isDone, type RoundState, type WordInRound } from '@/core/questions/round';

/** A stroke for each word of the round, which fills as the word climbs its steps. */
const { state } = defineProps<{ state: RoundState }>();

const done = computed(() => state.words.filter(isDone).length);
const shareOf = (each: WordInRound): number =>
  isDone(each) ? 1 : each.passed / each.word.questions.length;
</script>

<template>
  <div
    class="trail flex flex-1 gap-2xs"
    role="img"
    :aria-label="t('trail', { done, words: state.words.length })"
  >
    <span
      v-for="(each, place) in state.words"
      :key="place"
      class="flex flex-1"
      :class="{
        wrong: state.mistake !== null && place === state.queue[0],
        missed: each.misses > 0,
      }"
    >
      <i :style="{ scale: `${shareOf(each)} 1` }" />
    </span>
  </div>
</template>

<style scoped>
.trail {
  max-width: 34rem;
  margin: 0 auto;
  padding: 0 var(--space-xs);
}

span {
  height: 10px;
  overflow: hidden;
  border-radius: 5px;
  background: var(--rule);
}

i {
  flex: 1;
  background: var(--green);
  transform-origin: left;
  transition: scale 0.4s ease-out;
}

.missed i {
  background: color-mix(in srgb, var(--highlight), orange 30%);
}

span.wrong,
.wrong i {
  background: var(--red);
}
</style>
