import { fail, ok, type Result } from '@/core/lib/result';
import { ALL_LETTERS, alphabetOf } from '@/core/words/alphabet';
import { plainCapitals } from '@/core/words/boardForm';
import { isOver, type HangmanState } from './turns';
import { LONGEST_SECRET, type Match, type Word } from './record';

export type Player = Match['guesser'];
export type SecretFault = 'empty' | 'long' | 'digits' | 'symbols' | 'mixed';

export const NEW_MATCH: Match = { score: [0, 0], guesser: 1 };

export const otherPlayer = (player: Player): Player => (player === 0 ? 1 : 0);

export const winnerOf = ({ guesser }: Match, { status }: HangmanState): Player =>
  status === 'solved' ? guesser : otherPlayer(guesser);

/** A finished round is a point for its winner, and the players change places. */
export function matchAfter(match: Match, round: HangmanState): Match {
  if (!isOver(round)) return match;
  const score: Match['score'] = [...match.score];
  score[winnerOf(match, round)]++;
  return { score, guesser: otherPlayer(match.guesser) };
}

export function readSecret(typed: string): Result<Word, SecretFault> {
  const words = typed.normalize().trim().split(/\s+/);
  // Each word is converted by itself, since `boardForm` would drop the article of "the end".
  const secret = words.map((word) => plainCapitals(word)).join(' ');
  if (/\p{N}/u.test(typed)) return fail('digits');
  if (new RegExp(`[^${ALL_LETTERS} '-]`).test(secret)) return fail('symbols');
  if (!/\p{L}/u.test(secret)) return fail('empty');
  if (!alphabetOf(secret)) return fail('mixed');
  return secret.length > LONGEST_SECRET ? fail('long') : ok({ secret, spelling: words.join(' ') });
}
