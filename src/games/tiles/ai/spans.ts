import { clamp } from '@/core/lib/numbers';
import { SIZE } from '../rules/board';
import { BINGO_POINTS, RACK_SIZE } from '../rules/tileSet';
import { firstOf, LETTER_KEYS } from './lexicon';
import { LINES, NO_CROSS_WORD, STRIDE, type SearchBoard } from './searchBoard';
import type { Subracks } from './subracks';

const MIDDLE = SIZE >> 1;
/** Spans are sorted by counting, into a bucket for each whole point of their bound. */
const BUCKETS = 256;
const LOWEST_BOUND = -64;

/** A stretch of a line that a word could fill. */
export class Span {
  square = 0;
  length = 0;
  gaps = 0;
  /** The key of the letters that are on the board. */
  key = 0;
  /** The letters that one of its gaps allows. */
  needed = 0;
  /** The product of its word premiums. */
  factor = 1;
  /** The points that any play here gets: for the tiles on the board, and for a bingo. */
  fixed = 0;
  /** How many more times than `factor` its gaps count a tile, for letter premiums and cross words. */
  extraTimes = 0;
  /** The most that those can bring with this rack. */
  extraPoints = 0;
  /** No play here has more equity. */
  bound = 0;
  next: Span | null = null;
}

/** Finds the spans of a board for a rack. The spans are reused, as a search makes millions. */
export class SpanFinder {
  private readonly pool: Span[] = [];
  private count = 0;
  private readonly buckets = new Array<Span | null>(BUCKETS).fill(null);
  /** Each place on the current line has the highest value of a tile that is allowed there. */
  private readonly topValues = new Int32Array(STRIDE);

  constructor(private readonly subracks: Subracks) {}

  /** Visits the spans from the highest bound down, until `visit` gives a floor that the rest cannot beat. */
  search(board: SearchBoard, visit: (span: Span) => number): void {
    const { filled } = board;
    const isOpening = filled[MIDDLE] === 0;
    this.count = 0;
    this.buckets.fill(null);
    for (let line = 0; line < LINES; line++) {
      const across = line % SIZE;
      let joins = filled[line]!;
      if (across > 0) joins |= filled[line - 1]!;
      if (across < SIZE - 1) joins |= filled[line + 1]!;
      if (isOpening && across === MIDDLE) joins |= 1 << MIDDLE;
      if (joins) this.addLine(board, line, joins);
    }

    let floor = -Infinity;
    for (let bucket = BUCKETS - 1; bucket >= 0 && bucket + LOWEST_BOUND > floor; bucket--) {
      for (let span = this.buckets[bucket] ?? null; span; span = span.next)
        if (span.bound > floor) floor = visit(span);
    }
  }

  /** Fills `topValues`, and gives the empty places of the line where no tile of the rack may go. */
  private survey({ allowed, filled, setting }: SearchBoard, line: number): number {
    const { rack, letters } = this.subracks;
    const playable = letters[(1 << rack.length) - 1]!;
    const anywhere = this.subracks.topValues[(1 << rack.length) - 1]!;
    let closed = 1 << SIZE;
    for (let gaps = ~filled[line]! & (closed - 1); gaps; gaps &= gaps - 1) {
      const place = firstOf(gaps);
      const fitting = allowed[line * STRIDE + place]! & playable;
      let top = fitting === playable ? anywhere : 0;
      if (!fitting) closed |= 1 << place;
      else if (fitting !== playable)
        for (const tile of rack)
          if (fitting & (1 << tile)) top = Math.max(top, setting.values[tile]!);
      this.topValues[place] = top;
    }
    return closed;
  }

  /** `joins` has the places that tie a word to the board: those on a tile, or beside one. */
  private addLine(board: SearchBoard, line: number, joins: number): void {
    const { subracks, topValues } = this;
    const { allowed, points } = board;
    const { letterFactors, wordFactors } = board.setting;
    const rackSize = subracks.rack.length;
    const filled = board.filled[line]!;
    const closed = this.survey(board, line);

    for (let start = 0; joins >> start; start++) {
      const firstJoin = start + firstOf(joins >> start);
      if ((filled << 1) & (1 << start) || firstJoin - start > rackSize) continue;
      let key = 0;
      let gaps = 0;
      let factor = 1;
      let needed = -1;
      // What the word itself gets is multiplied by `factor` in the end, and what cross words get is not.
      let wordFixed = 0;
      let wordTimes = 0;
      let wordPoints = 0;
      let crossFixed = 0;
      let crossTimes = 0;
      let crossPoints = 0;

      for (let end = start; !(closed & (1 << end)); end++) {
        const square = line * STRIDE + end;
        if (filled & (1 << end)) {
          key = (key + LETTER_KEYS[firstOf(allowed[square]!)]!) | 0;
          wordFixed += points[square]!;
        } else {
          if (++gaps > rackSize) break;
          const letterFactor = letterFactors[square]!;
          const wordFactor = wordFactors[square]!;
          factor *= wordFactor;
          wordTimes += letterFactor - 1;
          wordPoints += (letterFactor - 1) * topValues[end]!;
          if (points[square] !== NO_CROSS_WORD) {
            crossFixed += points[square]! * wordFactor;
            crossTimes += letterFactor * wordFactor;
            crossPoints += letterFactor * wordFactor * topValues[end]!;
            needed = allowed[square]!;
          }
        }
        if (end < firstJoin || end === start || gaps === 0 || filled & (2 << end)) continue;
        // One tile that makes a word each way has been found already, along its row.
        if (gaps === 1 && crossTimes > 0 && line >= SIZE) continue;

        const span = (this.pool[this.count++] ??= new Span());
        span.square = line * STRIDE + start;
        span.length = end - start + 1;
        span.gaps = gaps;
        span.key = key;
        span.needed = needed;
        span.factor = factor;
        span.fixed = wordFixed * factor + crossFixed + (gaps === RACK_SIZE ? BINGO_POINTS : 0);
        span.extraTimes = wordTimes * factor + crossTimes;
        span.extraPoints = wordPoints * factor + crossPoints;
        span.bound = span.fixed + span.extraPoints + subracks.bound(gaps, factor);
        const bucket = clamp(span.bound - LOWEST_BOUND, 0, BUCKETS - 1);
        span.next = this.buckets[bucket]!;
        this.buckets[bucket] = span;
      }
    }
  }
}
