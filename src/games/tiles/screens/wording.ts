import type { Cell } from '@/core/lib/grid';
import { t } from '../messages';
import { t as card } from '../messages/card';
import type { Score } from '../rules/judge';
import type { Side, TilesRecord } from '../rules/record';
import { BLANK, valueOf, type TileSet } from '../rules/tileSet';
import { otherSide, type TilesState, type Turn } from '../rules/turns';

export type Seating = Pick<TilesRecord, 'opponent' | 'seat'>;

export const inkOf = ({ seat }: Seating, side: Side): 'blue' | 'red' =>
  side === seat ? 'blue' : 'red';

export function nameOf(seating: Seating, side: Side): string {
  if (seating.opponent === 'person') return card(inkOf(seating, side));
  return side === seating.seat ? t('you') : card(seating.opponent);
}

export const tileText = (set: TileSet, tile: string): string =>
  tile === BLANK
    ? t('tile.blank')
    : t('tile.letter', { letter: tile.toUpperCase(), value: valueOf(set, tile) });

/** The letters are apart, so that they are not read as a word. */
export const spaced = (tiles: string): string => Array.from(tiles).join(' ');

/** An exchange shows only how many tiles went, as the other player may be looking. */
export function turnText(seating: Seating, { side, move, score }: Turn): string {
  const name = nameOf(seating, side);
  if (score)
    return t('turn.word', { name, word: score.placement.word.toUpperCase(), points: score.points });
  return 'exchange' in move
    ? t('turn.swap', { name, count: move.exchange.length })
    : t('turn.pass', { name });
}

export function spokenTurn(seating: Seating, turn: Turn): string {
  if (!turn.score) return turnText(seating, turn);
  const { row, col, dir } = turn.score.placement;
  return t('place', { word: turnText(seating, turn), row: row + 1, col: col + 1, dir: t(dir) });
}

/** The first word is summed letter by letter, as in "CAT (3+1+1)×2 + AT 2 = 12". */
export function arithmetic({ words, bonus, points }: Score): string {
  const parts = words.map(({ word, letterPoints, factor, points: total }, index) => {
    if (index > 0) return `${word}\u00a0${total}`;
    const added = letterPoints.join('+');
    return `${word} ${factor > 1 ? `(${added})×${factor}` : added}`;
  });
  if (bonus) parts.push(t('bingo', { points: bonus }));
  return `${parts.join(' + ')}\u00a0=\u00a0${points}`;
}

/** The squares of the words that the dictionary lacks. */
export const cellsOfWords = ({ words }: Score, unknown: readonly string[]): Cell[] =>
  words.filter(({ word }) => unknown.includes(word)).flatMap(({ cells }) => cells);

export interface Ending {
  readonly title: string;
  readonly detail: string;
  readonly ink: 'blue' | 'red' | 'text';
  readonly isCelebration: boolean;
}

export function endingOf(seating: Seating, state: TilesState): Ending | null {
  const { scores, racks, settlement } = state;
  if (!settlement) return null;
  const [own, other] = [seating.seat, otherSide(seating.seat)];
  const detail = racks.includes('')
    ? t('end.out', { tiles: spaced(racks.join('')), points: Math.abs(settlement[own]) })
    : t('end.idle', { own: Math.abs(settlement[own]), other: Math.abs(settlement[other]) });
  if (scores[own] === scores[other])
    return { title: t('end.drawn'), detail, ink: 'text', isCelebration: false };

  const winner = scores[own] > scores[other] ? own : other;
  const isForTwo = seating.opponent === 'person';
  const title =
    winner === own && !isForTwo ? t('end.won') : t('end.winner', { name: nameOf(seating, winner) });
  return { title, detail, ink: inkOf(seating, winner), isCelebration: isForTwo || winner === own };
}
