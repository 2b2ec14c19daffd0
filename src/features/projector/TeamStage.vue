<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import {
  steppedBack,
  teamStateOf,
  withMove,
  type Lesson,
  type TeamGame,
} from '@/core/lesson/lesson';
import { withoutAccent } from '@/core/questions/gaps';
import type { ListLanguage } from '@/core/words/languages';
import { t as answer } from '@/kit/answer/messages';
import { CUES, playCue } from '@/ui/cues';
import { announce } from '@/ui/notices';
import BoardText from './BoardText.vue';
import { useLessonKeys } from './keys';
import LessonStage from './LessonStage.vue';
import { t } from './messages';
import { teamsWith } from './teams';

const { game } = defineProps<{ game: TeamGame; language: ListLanguage }>();
const emit = defineEmits<{ change: [lesson: Lesson] }>();

const LONGEST_IN_ONE_ROW = 8;

const state = computed(() => teamStateOf(game));
const teams = computed(() => teamsWith(state.value.scores));
/** The keys point at this choice. */
const pointed = shallowRef<number>();

const longest = computed(() =>
  Math.max(...(state.value.turn?.choices ?? []).map(({ length }) => length)),
);
const columns = computed(() =>
  longest.value > LONGEST_IN_ONE_ROW ? 2 : state.value.turn?.choices.length,
);
const call = computed(() => {
  const { team, turn, isSolved, missed } = state.value;
  const name = teams.value[team]?.name ?? '';
  if (isSolved || !turn) return t('teams.point', { name });
  if (missed.length > 0) return t('teams.passes', { name });
  return `${name}: ${turn.task === 'form' ? t('teams.form') : answer(`task.${turn.task}`)}`;
});
watch(call, announce);

function play(move: number | null): void {
  const next = withMove(game, move);
  if (next === game) return;
  if (move !== null) playCue(move === state.value.turn?.right ? CUES.good : CUES.bad);
  pointed.value = undefined;
  emit('change', next);
}

function point(step: 1 | -1): void {
  const { turn, missed, isSolved } = state.value;
  const open = [...(turn?.choices.keys() ?? [])].filter((place) => !missed.includes(place));
  const from = pointed.value === undefined ? Math.min(0, -step) : open.indexOf(pointed.value);
  if (!isSolved) pointed.value = open.at((from + step) % open.length);
}

function confirm(): void {
  if (state.value.isSolved) play(null);
  else if (pointed.value === undefined) point(1);
  else play(pointed.value);
}

const undo = (): void => emit('change', steppedBack(game));

useLessonKeys(
  {
    Space: confirm,
    PageDown: confirm,
    ArrowDown: confirm,
    ArrowRight: () => (state.value.isSolved ? play(null) : point(1)),
    ArrowLeft: () => point(-1),
    PageUp: () => (state.value.isSolved ? undo() : point(1)),
    ArrowUp: undo,
    Backspace: undo,
  },
  (digit) => play(digit - 1),
);
</script>

<template>
  <LessonStage
    v-if="state.turn"
    :place="state.place"
    :count="game.turns.length"
    :keys="t('keys.teams')"
    :can-go-back="game.moves.length > 0"
    :can-go-on="state.isSolved"
    @back="undo"
    @next="play(null)"
  >
    <template #top>
      <ul class="teams plain-list hand flex flex-wrap justify-between">
        <li
          v-for="({ name, icon, ink, score }, place) in teams"
          :key="place"
          class="team flex items-center"
          :aria-current="place === state.team"
          :style="{ '--ink': ink }"
        >
          <component :is="icon" aria-hidden="true" />
          {{ name }}
          <strong :key="score" :class="{ scored: state.isSolved && place === state.team }">
            {{ score }}
          </strong>
        </li>
      </ul>
    </template>
    <BoardText
      class="hand"
      :class="state.isSolved ? 'text-green' : 'text-faint'"
      :text="call"
      :share="0.15"
    />
    <BoardText
      v-if="state.turn.task !== 'words' || state.isSolved"
      class="text-blue semibold"
      :text="state.turn.before + state.turn.hidden + state.turn.after"
      :share="state.turn.clue ? 0.58 : 0.75"
      :language
      data-testid="board"
    >
      <span v-text="state.turn.before" />
      <span v-if="state.isSolved" class="found text-green" v-text="state.turn.hidden" />
      <span v-else-if="state.turn.task === 'accent'" v-text="withoutAccent(state.turn.hidden)" />
      <span v-else-if="state.turn.hidden" class="gap" role="img" :aria-label="t('gap')" />
      <span v-text="state.turn.after" />
    </BoardText>
    <BoardText
      v-if="state.turn.clue"
      :text="state.turn.clue"
      :share="state.turn.task === 'words' && !state.isSolved ? 0.6 : 0.24"
    />
    <template #bottom>
      <div
        :key="state.place"
        class="choices grid justify-center"
        :style="{
          '--columns': columns,
          '--letters': longest,
          '--rows': columns === 2 && state.turn.choices.length > 2 ? 2 : 1,
        }"
        data-testid="choices"
      >
        <button
          v-for="(choice, place) in state.turn.choices"
          :key="place"
          class="choice relative tappable bg-card text-blue semibold wrap-anywhere"
          :class="{
            pointed: place === pointed,
            missed: state.missed.includes(place),
            right: state.isSolved && place === state.turn.right,
          }"
          type="button"
          translate="no"
          :data-key="place + 1"
          :aria-label="choice"
          :disabled="state.isSolved || state.missed.includes(place)"
          @click="play(place)"
        >
          {{ choice }}
        </button>
      </div>
    </template>
  </LessonStage>
</template>

<style scoped>
.teams {
  font-size: max(var(--text-m), min(6.5cqh, 3.1cqw));
}

.team {
  padding: 0.05em 0.35em;
  border-radius: 0.35em;
  color: var(--ink);
  gap: 0.25em;
  transition: background 0.2s;
}

.team svg {
  width: 0.9em;
  height: 0.9em;
}

.team strong {
  font-size: var(--text-larger);
  font-weight: inherit;
  line-height: 1;
}

.team[aria-current='true'] {
  background: var(--highlight);
  color: var(--on-highlight);
  rotate: -1.5deg;
}

.scored {
  animation: score 0.7s ease-out;
}

.found {
  animation: appear 0.4s ease-out;
}

.choices {
  gap: 2cqmin;
  grid-template-columns: repeat(var(--columns), minmax(0, max(34cqh, var(--letters) * 7cqh)));
}

.choice {
  min-height: max(var(--target), 6cqh + 13cqh / var(--rows));
  padding: 0.1em 0.2em;
  border: 0.5cqmin solid var(--blue);
  border-radius: 2.5cqmin;
  font-size: max(
    var(--text-s),
    min(3cqh + 9cqh / var(--rows), 140cqw / var(--columns) / (var(--letters) + 1))
  );
  line-height: 1.1;
}

@media (pointer: fine) {
  .choice::before {
    position: absolute;
    top: 0.6cqh;
    left: 1.2cqh;
    content: attr(data-key);
    font-size: var(--text-narrow-m);
  }
}

.choice:disabled {
  border-color: var(--rule);
  color: var(--faint);
}

.choice.pointed {
  background: var(--highlight);
  color: var(--on-highlight);
  scale: 1.04;
}

.choice.missed {
  border-color: var(--red);
  animation: shake 0.3s;
  background: var(--red-wash);
  color: var(--red);
  text-decoration: line-through;
}

.choice.right {
  border-color: var(--green);
  background: var(--green);
  color: var(--on-ink);
}

@keyframes score {
  40% {
    scale: 1.7;
  }
}

@keyframes shake {
  25% {
    translate: -1cqw;
  }

  75% {
    translate: 1cqw;
  }
}
</style>
