import { computed, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import { randomInteger, seededRandom } from '@/lib/random';
import { freshSeed } from '@/platform/entropy';
import { useTurns, type Turns } from '@/play/useTurns';
import { CUES, playCue, type Cue } from '@/ui/cues';
import { announce } from '@/ui/notices';
import type { GuessState, Refusal } from '../rules/game';
import { enoughTries, type Level, type Limits } from '../rules/levels';
import type { GuessRecord, Move, Run } from '../rules/record';
import { NEW_RUN, runAfter } from '../rules/run';
import { guessGame } from './guessGame';
import { describeTries, refusalOf, remarkOn, type Remark } from './remarks';

export interface SetUp extends Limits {
  readonly level: Level;
  readonly isSwapped: boolean;
}

interface Guess {
  readonly turns: Turns<GuessRecord, GuessState, Refusal>;
  readonly remark: ComputedRef<Remark | null>;
  /** With the game on screen, once that is over. */
  readonly run: ComputedRef<Run>;
  /** The player has said no to another game. */
  readonly isRunOver: Ref<boolean>;
  readonly start: (setUp: SetUp) => Promise<void>;
  readonly playAgain: () => void;
  readonly play: (move: Move) => void;
  readonly rewind: (count: number) => void;
}

const RISING: Cue = { tones: [{ hertz: 392, toHertz: 660, seconds: 0.16 }], buzz: 10 };
const FALLING: Cue = { tones: [{ hertz: 660, toHertz: 392, seconds: 0.16 }], buzz: 10 };

function cueFor({ status, steps }: GuessState): Cue {
  if (status === 'playing') return steps.at(-1)?.answer === 'higher' ? RISING : FALLING;
  return { found: CUES.win, 'out-of-tries': CUES.lose, contradiction: CUES.bad }[status];
}

export function useGuess(): Guess {
  const turns = useTurns(guessGame);
  const { record, state } = turns;
  const wasRefused = shallowRef(false);
  const isRunOver = shallowRef(false);

  const remark = computed(
    () => state.value && (wasRefused.value ? refusalOf(state.value.limits) : remarkOn(state.value)),
  );
  const run = computed(() =>
    record.value && state.value ? runAfter(record.value.run, state.value) : NEW_RUN,
  );

  function speak(): void {
    if (!remark.value || !state.value) return;
    announce(`${remark.value.headline}\n${remark.value.detail}\n${describeTries(state.value)}`);
  }

  function begin({ level, low, high, tries, isSwapped }: SetUp): void {
    turns.begin({
      level,
      low,
      high,
      tries: isSwapped ? Math.max(tries, enoughTries({ low, high })) : tries,
      secret: isSwapped ? null : randomInteger(seededRandom(freshSeed()), low, high),
      moves: [],
      run: isRunOver.value ? NEW_RUN : run.value,
    });
    speak();
  }

  async function start(setUp: SetUp): Promise<void> {
    if (!record.value?.moves.length || (await turns.mayAbandon())) begin(setUp);
  }

  function playAgain(): void {
    if (record.value) begin({ ...record.value, isSwapped: record.value.secret === null });
  }

  function play(move: Move): void {
    const next = turns.play(move);
    wasRefused.value = !next.ok;
    playCue(next.ok ? cueFor(next.value) : CUES.bad);
    speak();
  }

  function rewind(count: number): void {
    turns.rewind(count);
    speak();
  }

  watch(record, () => (wasRefused.value = isRunOver.value = false), { flush: 'sync' });

  return { turns, remark, run, isRunOver, start, playAgain, play, rewind };
}
