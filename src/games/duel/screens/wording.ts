import { contained } from '@/platform/i18n';
import { useCommentary } from '@/kit/session/useCommentary';
import { CUES } from '@/ui/cues';
import { t } from '../messages';
import { otherSeat, wordsPlayed, type DuelState, type Seat } from '../rules/turns';
import type { Refusal, ScoredWord, Scoring } from '../rules/judge';
import type { Placement } from '../rules/record';
import type { Match } from '../rules/match';

/** Who sits where, which is all that a name depends on. */
export type Seating = Pick<Match, 'opponent' | 'seat' | 'friendName'>;

export function nameOf({ opponent, seat: own, friendName }: Seating, seat: Seat): string {
  if (opponent === 'person') return t(seat === own ? 'names.blue' : 'names.red');
  if (seat === own) return t('names.you');
  return opponent === 'friend' ? contained(friendName ?? t('names.friend')) : t('names.computer');
}

export const inkOf = ({ seat: own }: Pick<Seating, 'seat'>, seat: Seat): 'blue' | 'red' =>
  seat === own ? 'blue' : 'red';

const pointsText = (count: number): string => t('points', { count });

export const placeText = ({ word, row, col, dir }: Placement): string =>
  t('place', { word, row: row + 1, col: col + 1, dir: t(dir) });

function wordArithmetic(
  { word, length, doubles, multiplier }: ScoredWord,
  isAlone: boolean,
): string {
  const base = doubles > 0 ? `${length}+${doubles}` : `${length}`;
  const needsBrackets = doubles > 0 && (multiplier > 1 || !isAlone);
  return `${word}\u00a0${needsBrackets ? `(${base})` : base}${multiplier > 1 ? `×${multiplier}` : ''}`;
}

/** Writes out a move's sum, such as "ΤΑΙΝΙΑ (6+1) + ΑΣ 2×2". */
export const arithmetic = ({ words }: Scoring): string =>
  words.map((word) => wordArithmetic(word, words.length === 1)).join(' + ');

/** The arithmetic is left out where the points are just the word's length. */
export function sumText(scoring: Scoring): string {
  const { words, points } = scoring;
  const plain = words.length === 1 ? words.find(({ length }) => length === points) : undefined;
  return plain
    ? `${plain.word}, ${pointsText(points)}`
    : `${arithmetic(scoring)} = ${pointsText(points)}`;
}

export function bestMoveText(seating: Seating, { turns }: DuelState): string {
  const [best] = turns.toSorted((a, b) => (b.scoring?.points ?? 0) - (a.scoring?.points ?? 0));
  if (!best?.scoring || best.move === 'pass') return '';
  const points = pointsText(best.scoring.points);
  return t('result.bestMove', { word: best.move.word, points, name: nameOf(seating, best.seat) });
}

export function refusalText(
  state: DuelState,
  word: string,
  { reason, sideWord = '' }: Refusal,
): string {
  const isUsed = reason === 'not-available' && wordsPlayed(state).includes(word);
  const opening = state.position.opening ?? '';
  return t(`refusal.${isUsed ? 'used' : reason}`, { word, side: sideWord, opening });
}

/** The last move and the score, in full, for a screen reader. */
function lastTurnSpoken(seating: Seating, { turns, totals }: DuelState): string {
  const turn = turns.at(-1);
  if (!turn) return '';
  const name = nameOf(seating, turn.seat);
  const move =
    turn.move === 'pass'
      ? t('said.passed', { name })
      : t('said.played', {
          name,
          place: placeText(turn.move),
          points: pointsText(turn.scoring?.points ?? 0),
        });
  const [first, second] = [seating.seat, otherSeat(seating.seat)];
  const score = t('said.totals', {
    first: nameOf(seating, first),
    firstTotal: totals[first],
    second: nameOf(seating, second),
    secondTotal: totals[second],
  });
  return `${move} ${score}`;
}

export function leftOutText({ leftOut }: Match): string {
  const reasons = (['tooLong', 'tooShort', 'phrases', 'otherAlphabet'] as const).flatMap(
    (reason) => (leftOut?.[reason] ? t(`tray.${reason}`, { count: leftOut[reason] }) : []),
  );
  return reasons.length > 0 ? t('tray.leftOut', { reasons: reasons.join(', ') }) : '';
}

/**
 * Gives a text such as "der Hund: ο σκύλος", or none if the list adds nothing to the word in
 * capitals.
 */
export function meaningOf(entries: Match['entries'], word: string): string {
  const { spelling = word, clue, isRespelt } = entries?.[word] ?? {};
  if (isRespelt) return t('respelt', { spelling });
  if (clue) return t('meaning', { spelling, clue });
  return spelling.toUpperCase() === word ? '' : spelling;
}

export const meaningsOf = (
  entries: Match['entries'],
  scoring: Scoring | null | undefined,
): string =>
  (scoring?.words ?? [])
    .map(({ word }) => meaningOf(entries, word))
    .filter(Boolean)
    .join(' · ');

export interface Finale {
  readonly title: string;
  readonly isCelebration: boolean;
}

/** Sounds each move, and tells a screen reader about it. */
export function useMoveCommentary(
  table: () => { state: DuelState; seating: Seating; finale: Finale | null },
): void {
  useCommentary({
    moves: () => table().state.turns.length,
    words: () => [lastTurnSpoken(table().seating, table().state), table().finale?.title].join(' '),
    cue() {
      const { state, seating, finale } = table();
      if (finale) return finale.isCelebration ? CUES.win : CUES.lose;
      return state.turns.at(-1)?.seat === seating.seat ? CUES.good : CUES.opponent;
    },
  });
}
