<script setup lang="ts">
import { Volume2 } from '@lucide/vue';
import { computed, watch } from 'vue';
import { dictationStateOf, steppedBack, type Dictation, type Lesson } from '@/core/lesson/lesson';
import type { ListLanguage } from '@/core/words/languages';
import { phrasesOf } from '@/core/words/sentences';
import { t as answer } from '@/kit/answer/messages';
import { useVoice } from '@/kit/answer/voice';
import AppButton from '@/ui/AppButton.vue';
import { announce } from '@/ui/notices';
import BoardText from './BoardText.vue';
import { useLessonKeys } from './keys';
import LessonStage from './LessonStage.vue';
import { t } from './messages';

const { dictation, language } = defineProps<{ dictation: Dictation; language: ListLanguage }>();
const emit = defineEmits<{ change: [lesson: Lesson] }>();

const voice = useVoice(language);
const state = computed(() => dictationStateOf(dictation));
const text = computed(() => state.value.line?.pieces.join('') ?? '');
const phrases = computed(() =>
  state.value.line?.kind === 'sentence' ? phrasesOf(text.value) : [],
);

/** With neither a voice nor a clue, the board shows the text without its hard letters. */
const way = computed(() => {
  const { isRevealed, line } = state.value;
  if (isRevealed) return 'check';
  if (voice.canSpeak) return 'listen';
  if (line?.clue) return 'clue';
  return line && line.pieces.length > 1 ? 'gaps' : 'copy';
});
const task = computed(() => {
  const { line, place } = state.value;
  const isOfForms = line?.kind === 'forms' && ['listen', 'clue'].includes(way.value);
  return `${place + 1}. ${isOfForms ? answer('task.forms') : t(`dictation.${way.value}`)}`;
});

const say = (): void => voice.say(state.value.line?.spoken ?? '');
const next = (): void => emit('change', { ...dictation, step: dictation.step + 1 });
const back = (): void => emit('change', steppedBack(dictation));

watch(
  () => dictation.step,
  () => {
    if (state.value.isRevealed) announce(text.value);
    else say();
  },
  { immediate: true },
);

useLessonKeys(
  {
    Space: next,
    PageDown: next,
    ArrowRight: next,
    ArrowLeft: back,
    PageUp: () => (way.value === 'listen' ? say() : back()),
    ArrowUp: say,
    ArrowDown: say,
  },
  (digit) => voice.say(phrases.value[digit - 1] ?? ''),
);
</script>

<template>
  <LessonStage
    v-if="state.line"
    :place="state.place"
    :count="dictation.lines.length"
    :keys="t(voice.canSpeak ? 'keys.voice' : 'keys.dictation')"
    :can-go-back="dictation.step > 0"
    can-go-on
    @back="back"
    @next="next"
  >
    <BoardText
      class="hand"
      :class="state.isRevealed ? 'text-green' : 'text-faint'"
      :text="task"
      :share="0.13"
    />
    <button
      v-if="way === 'listen'"
      class="speaker grid place-center text-blue"
      type="button"
      :aria-label="answer('hear')"
      data-quick
      @click="say"
    >
      <Volume2 :key="dictation.step" aria-hidden="true" />
    </button>
    <BoardText
      v-else-if="way !== 'clue'"
      :key="dictation.step"
      class="line text-blue semibold"
      :text="state.isRevealed ? text : state.line.pieces.join('_')"
      :share="state.line.clue ? 0.58 : 0.8"
      :language
      data-testid="board"
    >
      <template v-for="(piece, place) in state.line.pieces" :key="place">
        <span v-if="place % 2 === 0" v-text="piece" />
        <mark v-else-if="state.isRevealed" class="text-red" v-text="piece" />
        <span v-else class="gap" role="img" :aria-label="t('gap')" />
      </template>
    </BoardText>
    <BoardText
      v-if="state.line.clue"
      :text="state.line.clue"
      :share="way === 'clue' ? 0.55 : 0.22"
    />
    <template v-if="way === 'listen' && phrases.length > 1" #bottom>
      <div class="flex flex-wrap justify-center gap-s text-fit-m" data-quick>
        <AppButton
          v-for="(phrase, place) in phrases"
          :key="place"
          :icon="Volume2"
          @click="voice.say(phrase)"
        >
          {{ t('dictation.part', { place: place + 1 }) }}
        </AppButton>
      </div>
    </template>
  </LessonStage>
</template>

<style scoped>
.speaker {
  width: 48cqmin;
  height: 48cqmin;
  flex: none;
  border: 1cqmin solid var(--blue);
  border-radius: 50%;
  margin-block: 4cqh;
  background: var(--highlight-wash);
}

.speaker svg {
  width: 58%;
  height: 58%;
  animation: speak 0.6s 2 ease-in-out;
  stroke-width: 1.5;
}

.line {
  animation: appear 0.4s ease-out;
}

mark {
  background: none;
  text-decoration: underline 0.05em;
  text-underline-offset: 0.14em;
}

@keyframes speak {
  50% {
    scale: 1.15;
  }
}
</style>
