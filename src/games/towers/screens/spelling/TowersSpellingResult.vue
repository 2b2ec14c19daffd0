<script setup lang="ts">
import { wordsMissed } from '@/core/questions/round';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import { shownPart } from '@/kit/answer/wording';
import { t } from '../../messages';
import { STAR_MISSES, starsOf } from '../../rules/ending';
import { answeredRound, type Quiz } from '../../rules/quiz';
import type { World } from '../../rules/world';
import TowersStars from '../art/TowersStars.vue';

/** What a spelling battle has earned, and which words it has left to learn. */
const { world, quiz } = defineProps<{ world: World; quiz: Quiz; easesNext: boolean }>();

const stars = starsOf(world);
const allowedMisses = STAR_MISSES[stars - 1];
const missed = new Map(
  wordsMissed(answeredRound(quiz)).map((word) => [
    shownPart(word),
    LANGUAGE_FACTS[word.conventions.language].tag,
  ]),
);
</script>

<template>
  <div class="flex flex-wrap items-center justify-center gap-s">
    <TowersStars v-if="stars > 0" class="stars" :count="stars" is-new />
    <strong>
      {{ t('spelling.score', { right: world.bells?.earned ?? 0, words: quiz.words.length }) }}
    </strong>
  </div>
  <p v-if="missed.size > 0" class="missed flex flex-wrap justify-center text-s wrap-anywhere">
    {{ t('spelling.missed') }}
    <strong
      v-for="[text, lang] in missed"
      :key="text"
      class="bg-highlight-wash"
      :lang
      translate="no"
    >
      {{ text }}
    </strong>
  </p>
  <p v-if="stars === 0" class="faint">{{ t(easesNext ? 'spelling.eases' : 'spelling.tip') }}</p>
  <p v-else-if="allowedMisses !== undefined" class="faint">
    {{ t('spelling.nextStar', { count: allowedMisses }) }}
  </p>
</template>

<style scoped>
.stars {
  font-size: var(--text-fit-xl);
}

.missed {
  gap: var(--space-3xs) var(--space-xs);
}

.missed strong {
  padding: 0 var(--space-2xs);
  border-radius: 6px;
}
</style>
