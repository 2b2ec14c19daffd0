/*
 * The worth of the tiles that a move keeps: how many more points they will bring than fresh ones.
 * It is a sum of learnt terms: one for each tile, each pair and each three among them, and one for
 * their numbers of vowels and consonants. `bun run tiles:learn` writes the terms.
 */

import { range } from '@/core/lib/numbers';
import { RACK_SIZE, type TileSet } from '../rules/tileSet';
import { BLANK_TILE, firstOf } from './lexicon';
import { SUBRACK_SIZES, SUBRACKS } from './subracks';
import { tileValues, totalValue, toTiles, type Tiles } from './tiles';

/** The files hold whole numbers, of this many to a point. */
export const TERMS_PER_POINT = 10;

/** Numbers the sorted threes of tiles, in which −1 stands for no tile. */
const termOf = (low: number, middle: number, high: number): number =>
  ((high + 1) * (high + 2) * (high + 3)) / 6 + ((middle + 1) * (middle + 2)) / 2 + low + 1;

const FIRST_BALANCE_TERM = termOf(-1, -1, BLANK_TILE + 1);
/** A balance is the number of consonants, plus this for each vowel. */
const VOWEL = RACK_SIZE + 1;
export const TERM_COUNT = FIRST_BALANCE_TERM + VOWEL * VOWEL;

/** With the bag empty, tiles that are kept cost a turn to play, and may be left on the rack. */
const ENDGAME = { perTurn: 10, perPoint: 2 };
/** Emptying the bag shows the other side both racks, and leaving one tile makes them empty it. */
const LAST_DRAW = { toEmpty: -6, perPointKept: -0.5, toLeaveOne: 4 };
/** Where the unseen tiles are rich in vowels, consonants are worth keeping, and the other way round. */
const BALANCE = { weight: 3, consonantsPerVowel: 1.3 };

export class Appraiser {
  /** This holds the worth of keeping each subrack. Each appraisal overwrites it. */
  private readonly worths = new Float64Array(SUBRACKS);
  private readonly balances = new Int32Array(SUBRACKS);
  private readonly balanceOf: Int32Array;
  private readonly values: Int32Array;
  private readonly vowelShare: number;

  constructor(
    set: TileSet,
    /** The terms are in points. */
    private readonly terms: Float64Array,
  ) {
    this.values = tileValues(set);
    this.balanceOf = Int32Array.from(range(BLANK_TILE + 1), (tile) =>
      tile === BLANK_TILE ? 0 : set.vowels.includes(set.letters.charAt(tile)) ? VOWEL : 1,
    );
    this.vowelShare = this.vowelsIn(toTiles(set, set.tiles)) / set.tiles.length;
  }

  private vowelsIn(tiles: Tiles): number {
    let count = 0;
    for (const tile of tiles) if (this.balanceOf[tile] === VOWEL) count++;
    return count;
  }

  /** The worth of every subrack. It uses the bag and the other rack only as one heap of unseen tiles. */
  appraise(rack: Tiles, bag: Tiles, otherRack: Tiles): Float64Array {
    if (bag.length === 0) return this.endgame(rack, totalValue(this.values, otherRack));
    const worths = this.learnt(rack);
    const unseenShare =
      (this.vowelsIn(bag) + this.vowelsIn(otherRack)) / (bag.length + otherRack.length);
    const surplus = BALANCE.weight * (unseenShare - this.vowelShare);
    for (let kept = 1; kept < 1 << rack.length; kept++) {
      const vowels = (this.balances[kept]! / VOWEL) | 0;
      const consonants = this.balances[kept]! % VOWEL;
      const drawn = Math.min(bag.length, rack.length - SUBRACK_SIZES[kept]!);
      worths[kept]! += surplus * drawn * (consonants - BALANCE.consonantsPerVowel * vowels);
      if (drawn === bag.length - 1) worths[kept]! += LAST_DRAW.toLeaveOne;
      else if (drawn === bag.length)
        worths[kept]! += LAST_DRAW.toEmpty + LAST_DRAW.perPointKept * this.valueAt(rack, kept);
    }
    return worths;
  }

  private valueAt(rack: Tiles, subrack: number): number {
    let value = 0;
    for (let left = subrack; left; left &= left - 1) value += this.values[rack[firstOf(left)]!]!;
    return value;
  }

  /** The terms that add up to the worth of some sorted tiles. */
  termsOf(tiles: Tiles): number[] {
    const terms: number[] = [];
    let balance = 0;
    for (let high = 0; high < tiles.length; high++) {
      balance += this.balanceOf[tiles[high]!]!;
      terms.push(termOf(-1, -1, tiles[high]!));
      for (let middle = 0; middle < high; middle++)
        for (let low = -1; low < middle; low++)
          terms.push(termOf(low < 0 ? -1 : tiles[low]!, tiles[middle]!, tiles[high]!));
    }
    return tiles.length > 0 ? [...terms, FIRST_BALANCE_TERM + balance] : terms;
  }

  /** The worth of every subrack by the learnt terms alone. */
  learnt(rack: Tiles): Float64Array {
    const { worths, balances, terms } = this;
    const count = 1 << rack.length;
    worths.fill(0);
    for (let high = 0; high < rack.length; high++) {
      worths[1 << high] = terms[termOf(-1, -1, rack[high]!)]!;
      for (let middle = 0; middle < high; middle++) {
        const pair = (1 << high) | (1 << middle);
        const term = termOf(-1, rack[middle]!, rack[high]!);
        worths[pair] = terms[term]!;
        for (let low = 0; low < middle; low++)
          worths[pair | (1 << low)] = terms[term + rack[low]! + 1]!;
      }
    }
    // Each subrack gathers the terms of all the subracks within it, one place at a time.
    for (let bit = 1; bit < count; bit <<= 1)
      for (let kept = bit; kept < count; kept = (kept + 1) | bit)
        worths[kept]! += worths[kept ^ bit]!;
    for (let kept = 1; kept < count; kept++) {
      balances[kept] = balances[kept & (kept - 1)]! + this.balanceOf[rack[firstOf(kept)]!]!;
      worths[kept]! += terms[FIRST_BALANCE_TERM + balances[kept]!]!;
    }
    return worths;
  }

  /** Keeping nothing ends the game, and wins the other rack's value twice. */
  private endgame(rack: Tiles, otherValue: number): Float64Array {
    const { worths } = this;
    for (let kept = 1; kept < 1 << rack.length; kept++)
      worths[kept] = -ENDGAME.perTurn - ENDGAME.perPoint * this.valueAt(rack, kept);
    worths[0] = 2 * otherValue;
    return worths;
  }
}
