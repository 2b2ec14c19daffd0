import type { Placement } from '../../rules/record';
import { crossSpot, FIRST_COLUMN, lineOf, startOf, wordOf } from './lines';

export type ScoredMove = Placement & { readonly points: number };

const FIRST_CAPACITY = 128;

export function doubled(values: Int32Array): Int32Array {
  const larger = new Int32Array(values.length * 2);
  larger.set(values);
  return larger;
}

function swapIn(values: Int32Array, one: number, other: number): void {
  const value = values[one]!;
  values[one] = values[other]!;
  values[other] = value;
}

/** Moves with the spots that they cover and their points, in arrays that grow only when full. */
export class MoveList {
  length = 0;
  /** A move is packed into one integer by `packMove`. */
  moves: Int32Array = new Int32Array(FIRST_CAPACITY);
  spans: Int32Array = new Int32Array(FIRST_CAPACITY);
  points: Int32Array = new Int32Array(FIRST_CAPACITY);

  constructor(private readonly words: readonly string[]) {}

  reserve(room: number): void {
    while (this.length + room > this.moves.length) {
      this.moves = doubled(this.moves);
      this.spans = doubled(this.spans);
      this.points = doubled(this.points);
    }
  }

  push(move: number, span: number, points: number): void {
    this.reserve(1);
    this.moves[this.length] = move;
    this.spans[this.length] = span;
    this.points[this.length++] = points;
  }

  swap(one: number, other: number): void {
    swapIn(this.moves, one, other);
    swapIn(this.spans, one, other);
    swapIn(this.points, one, other);
  }

  /** Gives the highest score among the moves from `first` on, or 0 if there are none. */
  mostPoints(first: number): number {
    const { points, length } = this;
    let most = 0;
    for (let index = first; index < length; index++) most = Math.max(most, points[index]!);
    return most;
  }

  /** Unpacks the move at `index` into a word, a cell and a direction. */
  spell(index: number): ScoredMove {
    const move = this.moves[index]!;
    const word = this.words[wordOf(move)]!;
    const points = this.points[index]!;
    const along = startOf(move) - 1;
    const aside = crossSpot(lineOf(move)) - 1;
    return lineOf(move) < FIRST_COLUMN
      ? { word, row: aside, col: along, dir: 'across', points }
      : { word, row: along, col: aside, dir: 'down', points };
  }
}
