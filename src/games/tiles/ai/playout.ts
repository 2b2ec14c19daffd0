import { sample, type Random } from '@/core/lib/random';
import { RACK_SIZE } from '../rules/tileSet';
import { IDLE_LIMIT } from '../rules/turns';
import { Generator, type Play } from './generator';
import { NO_WORD } from './lexicon';
import { SearchBoard, type Setting } from './searchBoard';
import { insertTile, tilesAt, totalValue, type Tiles } from './tiles';
import type { Appraiser } from './worths';

/** A pass when `used` is 0. */
export const exchangeOf = (used: number, equity: number): Play => ({
  square: 0,
  word: NO_WORD,
  blanks: 0,
  used,
  points: 0,
  equity,
});

export const shuffled = (random: Random, tiles: Tiles): number[] =>
  sample(random, tiles, tiles.length);

/** A game that the engine plays out in its head. It is always seen from the side whose turn it is. */
export class Playout {
  readonly board: SearchBoard;
  rack: Tiles = [];
  otherRack: Tiles = [];
  /** Tiles are drawn from its end. */
  bag: number[] = [];
  score = 0;
  otherScore = 0;
  idle = 0;
  isOver = false;

  constructor(
    readonly setting: Setting,
    readonly appraiser: Appraiser,
    board = '',
    private readonly generator = new Generator(setting),
  ) {
    this.board = new SearchBoard(setting, board);
  }

  get lead(): number {
    return this.score - this.otherScore;
  }

  clone(): Playout {
    return new Playout(this.setting, this.appraiser, '', this.generator).copy(this);
  }

  copy(other: Playout): this {
    this.board.copy(other.board);
    this.rack = other.rack;
    this.otherRack = other.otherRack;
    this.bag = other.bag.slice();
    this.score = other.score;
    this.otherScore = other.otherScore;
    this.idle = other.idle;
    this.isOver = other.isOver;
    return this;
  }

  /** Makes the other rack and the bag of the tiles that the mover cannot see, in the order given. */
  hide(unseen: Tiles): void {
    this.bag = unseen.slice();
    this.otherRack = this.refilled([]);
  }

  /** Adds tiles from the bag to those that are kept. */
  refilled(kept: number[]): Tiles {
    while (kept.length < RACK_SIZE && this.bag.length > 0) insertTile(kept, this.bag.pop()!);
    return kept;
  }

  /** Gives the worth of keeping each subrack. */
  worths(): Float64Array {
    return this.appraiser.appraise(this.rack, this.bag, this.otherRack);
  }

  /** The `limit` best plays that lay tiles, best first. */
  placements(limit: number, worths = this.worths()): Play[] {
    return this.generator.best(this.board, this.rack, worths, limit);
  }

  /** The `limit` best plays, with the best exchange among them. There is always one, if only a pass. */
  best(limit: number): Play[] {
    const worths = this.worths();
    const plays = this.placements(limit, worths);
    const whole = (1 << this.rack.length) - 1;
    if (this.bag.length < RACK_SIZE) return plays.length ? plays : [exchangeOf(0, worths[whole]!)];

    let kept = 0;
    for (let other = 1; other < whole; other++) if (worths[other]! > worths[kept]!) kept = other;
    const place = plays.findLastIndex(({ equity }) => equity >= worths[kept]!) + 1;
    if (place === limit) return plays;
    return plays.toSpliced(place, 0, exchangeOf(whole ^ kept, worths[kept]!)).slice(0, limit);
  }

  /** Makes the play, and turns to the other side. Exchanged tiles go to the bottom of the bag. */
  play({ square, word, blanks, used, points }: Play): void {
    const { values } = this.setting;
    const rack = this.refilled(tilesAt(this.rack, ~used));
    if (word === NO_WORD) this.bag.unshift(...tilesAt(this.rack, used));
    else this.board.lay(square, word, blanks);
    this.idle = word === NO_WORD ? this.idle + 1 : 0;
    this.isOver = rack.length === 0 || this.idle >= IDLE_LIMIT;

    let score = this.score + points;
    if (this.isOver) {
      const otherValue = totalValue(values, this.otherRack);
      this.otherScore -= otherValue;
      score += rack.length === 0 ? otherValue : -totalValue(values, rack);
    }
    this.rack = this.otherRack;
    this.otherRack = rack;
    this.score = this.otherScore;
    this.otherScore = score;
  }
}
