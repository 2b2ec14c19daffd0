<script setup lang="ts">
import { useEventListener, useTimeoutFn } from '@vueuse/core';
import { computed, onMounted } from 'vue';
import type { Move } from '@/core/questions/question';
import QuestionPage from '@/kit/answer/QuestionPage.vue';
import RoundQuestions from '@/kit/answer/RoundQuestions.vue';
import AppButton from '@/ui/AppButton.vue';
import { playCue } from '@/ui/cues';
import { vFocusIfLost } from '@/ui/focusIfLost';
import { announce } from '@/ui/notices';
import { vUnasked } from '@/ui/shields';
import { BELL } from '../../art/scenes';
import { t } from '../../messages';
import { MOST_BELLS, WORDS_PER_BELL } from '../../rules/bells';
import { FIRST_HAND } from '../../rules/kinds';
import { bellRound, prizesAt, type Quiz } from '../../rules/quiz';
import TowersDrawing from '../art/TowersDrawing.vue';
import { SCHOOL_BELL } from '../field/useFieldCommentary';
import TowersGoldenHand from './TowersGoldenHand.vue';

/** One bell: it rings, asks its three words over the still field, and shows what they have earned. */
const { quiz } = defineProps<{ quiz: Quiz }>();
const emit = defineEmits<{ move: [move: Move]; end: [] }>();

const RINGS_FOR_MS = 1100;

const bell = quiz.prizes.length;
const isLast = bell + 1 === MOST_BELLS;
const round = computed(() => bellRound(quiz));
const prizes = computed(() => prizesAt(round.value, bell));
/** The last word's unit stays at stake while that word is praised. */
const atStake = computed(() => {
  const place = round.value.queue[0] ?? WORDS_PER_BELL - 1;
  return FIRST_HAND[place % WORDS_PER_BELL] ?? FIRST_HAND[0];
});
const caption = computed(() => {
  const kind = atStake.value;
  if (prizes.value.includes(kind)) return t(`golden.kinds.${kind}`);
  if (round.value.mistake) return t(isLast ? 'spelling.mendLater' : 'spelling.mendNext');
  return t(`golden.atStake.${kind}`);
});
const tally = computed(() => t('golden.earned', { count: prizes.value.length }));

// The keys that play the field also pick answers, so the words wait until the keyboard is still.
const { isPending: isRinging, start: ring } = useTimeoutFn(() => undefined, RINGS_FOR_MS);
useEventListener('keydown', () => isRinging.value && ring());
onMounted(() => {
  playCue(SCHOOL_BELL);
  announce(t('spelling.bell'));
});
</script>

<template>
  <section v-unasked class="veil absolute grid" :aria-label="t('spelling.bell')">
    <TowersDrawing v-if="isRinging" class="bell" :drawing="BELL" />
    <div v-else class="card grid bg-paper">
      <div class="stakes flex flex-wrap items-center justify-center">
        <TowersGoldenHand :earned="prizes" :at-stake />
        <p class="hand text-blue text-fit-m text-center">{{ caption }}</p>
      </div>
      <div class="questions grid min-h-0">
        <RoundQuestions :state="round" @move="emit('move', $event)">
          <QuestionPage :task="tally">
            <TowersGoldenHand class="haul" :earned="prizes" />
            <p v-if="prizes.length > 0">{{ t('golden.use') }}</p>
            <p v-if="prizes.length < WORDS_PER_BELL && !isLast" class="faint">
              {{ t('spelling.comesBack', { count: WORDS_PER_BELL - prizes.length }) }}
            </p>
            <template #controls>
              <AppButton v-focus-if-lost kind="primary" @click="emit('end')">
                {{ t('spelling.toField') }}
              </AppButton>
            </template>
          </QuestionPage>
        </RoundQuestions>
      </div>
    </div>
  </section>
</template>

<style scoped>
.veil {
  inset: 0;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  background: color-mix(in srgb, var(--paper) 40%, transparent);
}

.bell {
  width: min(50cqmin, 14rem);
  transform-origin: 50% 8%;
  animation: ring 0.18s ease-in-out 6 alternate;
}

.card {
  width: min(100%, 34rem);
  height: min(100%, 25rem);
  grid-template: 'stakes' auto 'questions' minmax(0, 1fr) / minmax(0, 1fr);
  align-self: end;
  border-radius: 20px 20px 0 0;
  box-shadow:
    0 0 0 1.5px var(--blue),
    var(--shadow);
  container-type: size;
}

/* Only writing needs so much room that it may hide the field. */
.card:has(form) {
  height: min(100%, 42rem);
}

.card:has(.haul) .stakes {
  display: none;
}

.stakes {
  --unit: clamp(34px, 12cqmin, 44px);
  gap: 0 var(--space-s);
  padding: var(--space-2xs) var(--space-s);
  border-radius: 20px 20px 0 0;
  background: var(--highlight-wash);
}

.stakes p {
  flex: 1 1 8rem;
  line-height: 1.15;
}

.questions {
  grid-area: questions;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.haul {
  --unit: min(22cqmin, 6rem);
}

@container screen (min-width: 34rem) and (min-height: 30rem) {
  .card {
    align-self: center;
    border-radius: 20px;
  }
}

@container screen (aspect-ratio > 1) and (max-height: 24rem) {
  .card {
    width: min(100%, 56rem);
  }

  .stakes p {
    flex-grow: 0;
    flex-basis: auto;
  }
}

@keyframes ring {
  from {
    rotate: -16deg;
  }
  to {
    rotate: 16deg;
  }
}
</style>
