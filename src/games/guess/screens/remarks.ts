import { CUES, type Cue } from '@/ui/cues';
import { t } from '../messages';
import { clashingSteps, middleOf, type GuessState, type Step } from '../rules/turns';
import type { Range } from '../rules/levels';

export interface Remark {
  readonly headline: string;
  readonly detail: string;
  readonly tone: 'plain' | 'good' | 'bad';
}

export const describeStep = ({ answer, guess }: Step): string => t(`than.${answer}`, { guess });

export const describeTries = ({ steps, limits }: GuessState): string =>
  t('tries', { used: steps.length, left: limits.tries - steps.length });

const describePossible = ({ low, high }: Range): string =>
  t(low === high ? 'onlyPossible' : 'possible', { low, high });

export const refusalOf = ({ low, high }: Range): Remark => ({
  headline: t('invalid'),
  detail: t('invalidWhy', { low, high }),
  tone: 'bad',
});

function toGuesser({ steps, status, limits, possible }: GuessState, secret: number): Remark {
  const last = steps.at(-1);
  if (!last) return { headline: t('opening', { ...limits }), detail: '', tone: 'plain' };
  if (status === 'out-of-tries')
    return { headline: t('lost', { secret }), detail: '', tone: 'bad' };
  const headline = t(`answer.${last.answer}`);
  return status === 'found'
    ? { headline, detail: t('foundIn', { count: steps.length }), tone: 'good' }
    : { headline, detail: describePossible(possible), tone: 'plain' };
}

function explainClash(state: GuessState): string {
  const { low, high } = state.possible;
  return clashingSteps(state).length === 2
    ? t('swapped.clash', { above: low - 1, below: high + 1 })
    : t('swapped.pastTheEnd', { ...state.limits });
}

function toKeeper(state: GuessState): Remark {
  const { steps, status, limits, possible } = state;
  if (status === 'contradiction') {
    return { headline: t('swapped.impossible'), detail: explainClash(state), tone: 'bad' };
  }
  const guess = middleOf(possible);
  if (status === 'found') {
    const detail = t('swapped.foundIn', { count: steps.length });
    return { headline: t('swapped.found', { guess }), detail, tone: 'good' };
  }
  const detail = steps.length ? describePossible(possible) : t('swapped.opening', { ...limits });
  return { headline: t('swapped.question', { guess }), detail, tone: 'plain' };
}

/** What the computer says at this point of the game. */
export const remarkOn = (state: GuessState): Remark =>
  state.secret === null ? toKeeper(state) : toGuesser(state, state.secret);

const RISING: Cue = { tones: [{ hertz: 392, toHertz: 660, seconds: 0.16 }], buzz: 10 };
const FALLING: Cue = { tones: [{ hertz: 660, toHertz: 392, seconds: 0.16 }], buzz: 10 };

export function cueFor({ status, steps }: GuessState): Cue {
  if (status === 'playing') return steps.at(-1)?.answer === 'higher' ? RISING : FALLING;
  return { found: CUES.win, 'out-of-tries': CUES.lose, contradiction: CUES.bad }[status];
}
