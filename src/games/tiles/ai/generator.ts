/*
 * For each span of the board, and each subrack with as many tiles as the span has gaps, the lexicon
 * gives the anagrams of those tiles and the span's letters. A span, and then a subrack, is skipped
 * when a bound shows that it cannot beat the plays in hand.
 */

import { BINGO_POINTS, RACK_SIZE } from '../rules/tileSet';
import { BLANK_TILE, firstOf, LETTER_KEYS } from './lexicon';
import { NO_CROSS_WORD, type SearchBoard, type Setting } from './searchBoard';
import { Span, SpanFinder } from './spans';
import { GROUP_ROOM, Subracks } from './subracks';
import type { Tiles } from './tiles';

/** A move as the engine holds it. An exchange has no word, and a pass uses no tiles either. */
export interface Play {
  readonly square: number;
  readonly word: number;
  /** A bit for each place of the word that a blank takes. */
  readonly blanks: number;
  /** The subrack that leaves the rack. */
  readonly used: number;
  readonly points: number;
  /** The points, and the worth of the tiles that are kept. */
  readonly equity: number;
}

export class Generator {
  private readonly subracks: Subracks;
  private readonly spans: SpanFinder;
  private board!: SearchBoard;
  private found: Play[] = [];
  private limit = 0;
  /** The equity that a play must beat to be kept. */
  private floor = -Infinity;
  /** These are the span and the subrack in hand. */
  private span = new Span();
  private used = 0;

  constructor(private readonly setting: Setting) {
    this.subracks = new Subracks(setting);
    this.spans = new SpanFinder(this.subracks);
  }

  /** The `limit` best plays that lay tiles, best first. `worths` is by the subrack that is kept. */
  best(board: SearchBoard, rack: Tiles, worths: Float64Array, limit: number): Play[] {
    this.board = board;
    this.limit = limit;
    this.found = [];
    this.floor = -Infinity;
    this.subracks.fill(rack, worths);
    this.spans.search(board, (span) => this.searchSpan(span));
    return this.found;
  }

  /** Gives the floor as it then stands. */
  private searchSpan(span: Span): number {
    const { subracks } = this;
    const { members, keys, letters, blanks, values, topValues, worths } = subracks;
    const { factor, fixed, extraPoints, extraTimes, needed } = (this.span = span);
    const group = subracks.groupThrough(span.key, span.gaps, span.length);
    if (fixed + extraPoints + subracks.bound(group, factor) <= this.floor) return this.floor;

    const end = group * GROUP_ROOM + subracks.counts[group]!;
    for (let member = group * GROUP_ROOM; member < end; member++) {
      const used = (this.used = members[member]!);
      const extra = Math.min(extraPoints, extraTimes * topValues[used]!);
      const bound = fixed + extra + values[used]! * factor + worths[used]!;
      if (bound <= this.floor || !(letters[used]! & needed)) continue;
      const key = (span.key + keys[used]!) | 0;
      if (blanks[used] === 0) this.tryAnagrams(key);
      else if (blanks[used] === 1) this.tryCompletions(key, 0);
      else {
        for (let letter = 0; letter < BLANK_TILE; letter++)
          this.tryCompletions((key + LETTER_KEYS[letter]!) | 0, letter);
      }
    }
    return this.floor;
  }

  /** A second blank is no lower a letter than the first, so that each pair is tried once. */
  private tryCompletions(key: number, lowest: number): void {
    let letters = this.setting.lexicon.completions(key, this.span.length) & (-1 << lowest);
    for (; letters; letters &= letters - 1)
      this.tryAnagrams((key + LETTER_KEYS[firstOf(letters)]!) | 0);
  }

  private tryAnagrams(key: number): void {
    const { lexicon, vocabulary } = this.setting;
    const { square, length } = this.span;
    const count = lexicon.match(key, this.board.allowed, square, length, vocabulary);
    for (let index = 0; index < count; index++)
      this.assign(lexicon.matches[index]!, 0, this.used, 0, 0);
  }

  /** Gives each gap from `place` on a tile out of `left`, in every way that there is, and scores it. */
  private assign(word: number, place: number, left: number, blanks: number, total: number): void {
    if (place === this.span.length) {
      this.keep(word, blanks, total);
      return;
    }
    const { lexicon, values, letterFactors, wordFactors } = this.setting;
    const square = this.span.square + place;
    const points = this.board.points[square]!;
    if (this.board.isFilled(square)) {
      this.assign(word, place + 1, left, blanks, total + points * this.span.factor);
      return;
    }

    const letter = lexicon.letters[lexicon.starts[word]! + place]!;
    const crossFactor = points === NO_CROSS_WORD ? 0 : wordFactors[square]!;
    const withBlank = total + points * crossFactor;
    const gain = values[letter]! * letterFactors[square]! * (this.span.factor + crossFactor);
    const tile = this.find(letter, left);
    if (tile) this.assign(word, place + 1, left ^ tile, blanks, withBlank + gain);
    const blank = this.subracks.blanks[this.used] && this.find(BLANK_TILE, left);
    if (blank) this.assign(word, place + 1, left ^ blank, blanks | (1 << place), withBlank);
  }

  /** The bit of a subrack that holds the tile, or 0. */
  private find(tile: number, subrack: number): number {
    let left = subrack;
    while (left && this.subracks.rack[firstOf(left)] !== tile) left &= left - 1;
    return left & -left;
  }

  private keep(word: number, blanks: number, total: number): void {
    const { found, used, limit } = this;
    const points = total + (used === (1 << RACK_SIZE) - 1 ? BINGO_POINTS : 0);
    const equity = points + this.subracks.worths[used]!;
    if (equity <= this.floor) return;
    let place = Math.min(found.length, limit - 1);
    for (; place > 0 && found[place - 1]!.equity < equity; place--)
      found[place] = found[place - 1]!;
    found[place] = { square: this.span.square, word, blanks, used, points, equity };
    if (found.length === limit) this.floor = found[limit - 1]!.equity;
  }
}
