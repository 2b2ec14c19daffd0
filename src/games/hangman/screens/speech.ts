import { CUES, type Cue } from '@/ui/cues';
import { t as common } from '@/platform/messages';
import { t } from '../messages';
import type { Question } from '../ai/guesser';
import { MOST_MISSES, type Cell, type HangmanState } from '../rules/turns';
import type { Player } from '../rules/match';
import type { Asking } from './computer/useQuestion';

export interface Remark {
  readonly text: string;
  readonly tone?: 'good' | 'bad';
}

export const nameOf = (player: Player): string => t('pair.player', { number: player + 1 });

export function spellOut(cells: readonly Cell[]): string {
  const names = cells.map((cell) => (cell === ' ' ? t('space') : (cell ?? t('blank'))));
  return t('word', { cells: names.join(', ') });
}

export const describeMisses = ({ misses }: HangmanState): string =>
  t('misses', { misses, most: MOST_MISSES });

/** What is said to a person who guesses, at each point of the round. */
export function remarkOn(
  { status, guesses }: HangmanState,
  texts: Record<'opening' | 'solved' | 'hanged', string>,
): Remark {
  if (status === 'solved') return { text: texts.solved, tone: 'good' };
  if (status === 'hanged') return { text: texts.hanged, tone: 'bad' };
  const result = guesses.at(-1)?.result;
  if (!result) return { text: texts.opening };
  return {
    text: t(result),
    tone: ({ hit: 'good', miss: 'bad', known: undefined } as const)[result],
  };
}

export function computersRemark({ status }: HangmanState, asking: Asking): Remark {
  if (status === 'solved') return { text: t('computer.solved') };
  if (status === 'hanged') return { text: t('computer.hanged'), tone: 'good' };
  switch (asking) {
    case 'thinking':
      return { text: t('computer.thinking') };
    case 'stuck':
      return { text: t('computer.stuck'), tone: 'bad' };
    case 'no-list':
      return { text: t('list.failed'), tone: 'bad' };
    case 'failed':
      return { text: common('workerFailed'), tone: 'bad' };
    default:
      return { text: t('computer.question', { letter: asking.letter }) };
  }
}

export const describeReasoning = ({ fitting }: Question): string =>
  fitting > 0 ? t('computer.fitting', { count: fitting }) : t('computer.unknown');

export function cueFor({ status, guesses, secret }: HangmanState): Cue {
  const isComputers = secret === null;
  if (status !== 'playing') return (status === 'solved') === isComputers ? CUES.lose : CUES.win;
  if (isComputers) return CUES.opponent;
  return { hit: CUES.good, miss: CUES.bad, known: CUES.tap }[guesses.at(-1)?.result ?? 'known'];
}
