import type { Answer } from '@/core/lib/answer';
import { logAnswers, type LogEvent } from '@/kit/players/log';

/** A move of a stored game, by its index. */
export interface Mistake {
  readonly game: string;
  readonly move: number;
}

export const MISTAKES_SOURCE = 'duel/mistakes';

export const mistakeInLog = ({ game, move }: Mistake): Omit<Answer, 'result'> => ({
  source: MISTAKES_SOURCE,
  subject: `move/${game}/${move}`,
  step: 'solve',
});

/** Reviewing the game again adds nothing. */
export function keepMistake(mistake: Mistake): void {
  const found = mistakeInLog(mistake);
  void logAnswers([{ ...found, step: 'play', result: 'wrong' }], { batch: found.subject });
}

/** Gives the mistakes that are still to be solved, with the latest first. */
export function unsolvedMistakes(log: readonly LogEvent[]): (Mistake & { time: number })[] {
  const solved = new Set(
    log.filter(({ result }) => result === 'right').map(({ subject }) => subject),
  );
  return log
    .filter(({ step, subject }) => step === 'play' && !solved.has(subject))
    .map(({ subject, time }) => {
      const [, game = '', move] = subject.split('/');
      return { game, move: Number(move), time };
    })
    .reverse();
}
