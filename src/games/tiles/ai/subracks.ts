import { range } from '@/core/lib/numbers';
import { RACK_SIZE } from '../rules/tileSet';
import { ANY_LETTER, BLANK_TILE, LETTER_KEYS } from './lexicon';
import type { Setting } from './searchBoard';
import type { Tiles } from './tiles';

export const SUBRACKS = 1 << RACK_SIZE;
export const SUBRACK_SIZES = Uint8Array.from(
  range(SUBRACKS),
  (subrack) => subrack.toString(2).replaceAll('0', '').length,
);

/**
 * A group is some subracks of one size. The first groups have all those of the size that numbers
 * them. The others are a cache of those that may make a word through given letters.
 */
const FIRST_CACHED = RACK_SIZE + 1;
const CACHED = 512;
const GROUPS = FIRST_CACHED + CACHED;
/** Seven tiles have at most this many subracks of one size. */
export const GROUP_ROOM = 35;
const HOPELESS = -10_000;

/** Every choice of tiles from one rack, with all that the generator asks about it. */
export class Subracks {
  rack: Tiles = [];
  /** The sum of the keys of its letters. */
  readonly keys = new Int32Array(SUBRACKS);
  /** The letters that it can put on a square. */
  readonly letters = new Int32Array(SUBRACKS);
  readonly blanks = new Int32Array(SUBRACKS);
  readonly values = new Int32Array(SUBRACKS);
  readonly topValues = new Int32Array(SUBRACKS);
  /** The worth of the tiles that stay on the rack. */
  readonly worths = new Float64Array(SUBRACKS);

  readonly members = new Uint8Array(GROUPS * GROUP_ROOM);
  readonly counts = new Int32Array(GROUPS);
  /** Each group has the most that value and worth come to, rounded up, and its highest value. */
  private readonly bestTotals = new Int32Array(GROUPS);
  private readonly bestValues = new Int32Array(GROUPS);
  /** What each cached group was made for. */
  private readonly groupKeys = new Int32Array(GROUPS);
  private readonly groupSizes = new Uint8Array(GROUPS);

  constructor(private readonly setting: Setting) {}

  /** `keptWorths` is by the subrack that is kept. */
  fill(rack: Tiles, keptWorths: Float64Array): void {
    const { keys, letters, blanks, values, topValues } = this;
    const whole = (1 << rack.length) - 1;
    this.rack = rack;
    this.groupSizes.fill(0);
    for (let size = 1; size <= RACK_SIZE; size++) this.clear(size);

    let repeats = 0;
    for (let place = 1; place < rack.length; place++)
      if (rack[place] === rack[place - 1]) repeats |= 1 << place;

    for (let subrack = 1; subrack <= whole; subrack++) {
      // Of two like tiles, the second is taken only with the first, so no choice comes twice.
      if (subrack & repeats & ~(subrack << 1)) continue;
      const last = 31 - Math.clz32(subrack);
      const rest = subrack ^ (1 << last);
      const tile = rack[last]!;
      const isBlank = tile === BLANK_TILE;
      keys[subrack] = keys[rest]! + (isBlank ? 0 : LETTER_KEYS[tile]!);
      letters[subrack] = isBlank ? ANY_LETTER : letters[rest]! | (1 << tile);
      blanks[subrack] = blanks[rest]! + (isBlank ? 1 : 0);
      values[subrack] = values[rest]! + this.setting.values[tile]!;
      topValues[subrack] = Math.max(topValues[rest]!, this.setting.values[tile]!);
      this.worths[subrack] = keptWorths[whole ^ subrack]!;
      this.join(SUBRACK_SIZES[subrack]!, subrack);
    }
  }

  /** No member's value times `factor`, with its worth, comes to more. */
  bound(group: number, factor: number): number {
    return this.bestTotals[group]! + (factor - 1) * this.bestValues[group]!;
  }

  /** The subracks of a size that may make a word with the letters of `boardKey`. Many spans share them. */
  groupThrough(boardKey: number, size: number, length: number): number {
    const group = FIRST_CACHED + ((boardKey + size) & (CACHED - 1));
    if (this.groupSizes[group] === size && this.groupKeys[group] === boardKey) return group;
    this.groupSizes[group] = size;
    this.groupKeys[group] = boardKey;
    this.clear(group);

    const { lexicon } = this.setting;
    const end = size * GROUP_ROOM + this.counts[size]!;
    for (let member = size * GROUP_ROOM; member < end; member++) {
      const subrack = this.members[member]!;
      const key = (boardKey + this.keys[subrack]!) | 0;
      const blanks = this.blanks[subrack]!;
      if (blanks === 0 ? lexicon.mayHave(key) : blanks > 1 || lexicon.completions(key, length))
        this.join(group, subrack);
    }
    return group;
  }

  private clear(group: number): void {
    this.counts[group] = this.bestValues[group] = 0;
    this.bestTotals[group] = HOPELESS;
  }

  private join(group: number, subrack: number): void {
    const value = this.values[subrack]!;
    const total = Math.ceil(value + this.worths[subrack]!);
    this.members[group * GROUP_ROOM + this.counts[group]!++] = subrack;
    if (total > this.bestTotals[group]!) this.bestTotals[group] = total;
    if (value > this.bestValues[group]!) this.bestValues[group] = value;
  }
}
