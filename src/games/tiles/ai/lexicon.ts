/*
 * The words, indexed by anagram. A letter is its place in the alphabet and has a random key, and a
 * word's key is the sum of its letters' keys. The words that some tiles can make through some
 * letters of the board are therefore one addition and one look-up away.
 */

import { range } from '@/core/lib/numbers';
import { seededRandom } from '@/core/lib/random';
import { forEachWord } from '@/core/words/dictionary';
import { SIZE } from '../rules/board';

/** A blank follows the longer alphabet's last letter. */
export const BLANK_TILE = 26;
export const ANY_LETTER = (1 << BLANK_TILE) - 1;
export const NO_WORD = -1;

/** A player's vocabulary is the words up to one of these ranks. */
export const Rank = { everyday: 0, polite: 1, any: 2 } as const;

const random = seededRandom(1);
export const LETTER_KEYS = Int32Array.from(range(BLANK_TILE), () => random() * 2 ** 32);

/** The lowest letter of a set of letters, which has a bit for each. */
export const firstOf = (letters: number): number => 31 - Math.clz32(letters & -letters);

/** An entry is a word's key, its first letters at five bits each, and its number. */
const ENTRY = 3;
const HEAD_LETTERS = 6;

/** Longer words are most of the Greek dictionary, and too seldom played to repay a place in `missing`. */
const LONGEST_COMPLETED = 9;
const MOST_MISSING = 2 ** 19;

const powerOfTwo = (atLeast: number): number => 2 ** Math.ceil(Math.log2(atLeast + 2));

function readWords(dictionary: Uint8Array, alphabet: string): [Uint8Array, Int32Array] {
  const letterAt = new Uint8Array(alphabet.charCodeAt(alphabet.length - 1) + 1);
  for (const letter of range(alphabet.length)) letterAt[alphabet.charCodeAt(letter)] = letter;
  const [lowest, highest] = [alphabet.charCodeAt(0), letterAt.length - 1];
  const fits = (first: number, length: number): boolean =>
    length <= SIZE && first >= lowest && first <= highest;

  let [count, end] = [0, 0];
  forEachWord(dictionary, (codePoints, length) => {
    if (!fits(codePoints[0]!, length)) return;
    count++;
    end += length;
  });
  const [letters, starts] = [new Uint8Array(end), new Int32Array(count + 1)];
  [count, end] = [0, 0];
  forEachWord(dictionary, (codePoints, length) => {
    if (!fits(codePoints[0]!, length)) return;
    for (let place = 0; place < length; place++) letters[end++] = letterAt[codePoints[place]!]!;
    starts[++count] = end;
  });
  return [letters, starts];
}

export class Lexicon {
  /** The words end to end, in order. Word `n` runs from `starts[n]` up to `starts[n + 1]`. */
  readonly letters: Uint8Array;
  readonly starts: Int32Array;
  readonly ranks: Uint8Array;
  /** The words that the last call of `match` found. */
  readonly matches: number[] = [];
  /** A hash table by key. Bucket `n` has the entries from `buckets[n]` up to `buckets[n + 1]`. */
  private readonly buckets: Int32Array;
  private readonly entries: Int32Array;
  /** A bit for each key. It is small enough to stay in the cache, and turns most look-ups away. */
  private readonly filter: Int32Array;
  /** Maps the key of a short word less one letter to the letters that would complete it. */
  private readonly missing: Int32Array;

  /** `dictionary` is in the encoding of `encodeDictionary`. */
  constructor(
    dictionary: Uint8Array,
    readonly alphabet: string,
  ) {
    [this.letters, this.starts] = readWords(dictionary, alphabet);
    const count = this.starts.length - 1;
    this.ranks = new Uint8Array(count).fill(Rank.polite);
    this.filter = new Int32Array(powerOfTwo(count / 2));
    this.missing = new Int32Array(Math.min(powerOfTwo(2 * count), MOST_MISSING));
    this.buckets = new Int32Array(powerOfTwo(count / 4) + 1);
    this.entries = new Int32Array(ENTRY * count);

    const keys = new Int32Array(count);
    for (let word = 0; word < count; word++) keys[word] = this.keyOf(word);
    this.addToFilters(keys);
    this.addToBuckets(keys);
  }

  get size(): number {
    return this.ranks.length;
  }

  private keyOf(word: number): number {
    let key = 0;
    for (let at = this.starts[word]!; at < this.starts[word + 1]!; at++)
      key = (key + LETTER_KEYS[this.letters[at]!]!) | 0;
    return key;
  }

  private bucketOf(key: number): number {
    return key & (this.buckets.length - 2);
  }

  private addToFilters(keys: Int32Array): void {
    const { letters, starts, filter, missing } = this;
    for (let word = 0; word < keys.length; word++) {
      const key = keys[word]!;
      filter[(key >>> 5) & (filter.length - 1)]! |= 1 << key;
      if (starts[word + 1]! - starts[word]! > LONGEST_COMPLETED) continue;
      for (let at = starts[word]!; at < starts[word + 1]!; at++)
        missing[(key - LETTER_KEYS[letters[at]!]!) & (missing.length - 1)]! |= 1 << letters[at]!;
    }
  }

  /** This is a counting sort, which fills each bucket from its end. */
  private addToBuckets(keys: Int32Array): void {
    const { letters, starts, buckets, entries } = this;
    for (const key of keys) buckets[this.bucketOf(key)]! += ENTRY;
    for (let bucket = 1; bucket < buckets.length; bucket++)
      buckets[bucket]! += buckets[bucket - 1]!;
    for (let word = 0; word < keys.length; word++) {
      let head = 0;
      for (let at = starts[word + 1]! - 1; at >= starts[word]!; at--)
        head = (head << 5) | letters[at]!;
      const entry = (buckets[this.bucketOf(keys[word]!)]! -= ENTRY);
      entries[entry] = keys[word]!;
      entries[entry + 1] = head;
      entries[entry + 2] = word;
    }
  }

  /** False only if no word has the key. */
  mayHave(key: number): boolean {
    return (this.filter[(key >>> 5) & (this.filter.length - 1)]! & (1 << key)) !== 0;
  }

  /** Every letter that would give the key of a word of this length, and now and then one that would not. */
  completions(key: number, length: number): number {
    let letters =
      length > LONGEST_COMPLETED ? ANY_LETTER : this.missing[key & (this.missing.length - 1)]!;
    for (let left = letters; left; left &= left - 1)
      if (!this.mayHave((key + LETTER_KEYS[firstOf(left)]!) | 0)) letters ^= left & -left;
    return letters;
  }

  /**
   * Finds the words of a vocabulary that have the key, and whose letters are among those `allowed`
   * on `length` squares. It gives their number. Keys can collide, so they need not be anagrams.
   */
  match(
    key: number,
    allowed: Int32Array,
    square: number,
    length: number,
    vocabulary: number,
  ): number {
    const { entries, letters, starts } = this;
    const bucket = this.bucketOf(key);
    const headLength = Math.min(length, HEAD_LETTERS);
    let count = 0;
    for (let entry = this.buckets[bucket]!; entry < this.buckets[bucket + 1]!; entry += ENTRY) {
      if (entries[entry] !== key) continue;
      // Most words fail on their first letters, and then the rest is never fetched from memory.
      let head = entries[entry + 1]!;
      let place = 0;
      for (; place < headLength && allowed[square + place]! & (1 << head); place++) head >>= 5;
      if (place < headLength) continue;
      const word = entries[entry + 2]!;
      const start = starts[word]!;
      if (starts[word + 1]! - start !== length) continue;
      while (place < length && allowed[square + place]! & (1 << letters[start + place]!)) place++;
      if (place === length && this.ranks[word]! <= vocabulary) this.matches[count++] = word;
    }
    return count;
  }

  spell(word: number): string {
    let form = '';
    for (let at = this.starts[word]!; at < this.starts[word + 1]!; at++)
      form += this.alphabet.charAt(this.letters[at]!);
    return form;
  }

  /** The first word that does not sort before `form`. */
  private lowerBound(form: string): number {
    let [low, high] = [0, this.size];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.spell(middle) < form) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  has(form: string): boolean {
    return this.spell(this.lowerBound(form)) === form;
  }

  twoLetterWords(): string[] {
    const letters = Array.from(this.alphabet);
    return letters
      .flatMap((first) => letters.map((second) => first + second))
      .filter((form) => this.has(form));
  }

  /** Ranks a word, or with a final hyphen every word that begins so. */
  setRank(pattern: string, rank: number): void {
    const stem = pattern.replace('-', '');
    const end = this.lowerBound(stem + (stem === pattern ? ' ' : '\uffff'));
    this.ranks.fill(rank, this.lowerBound(stem), end);
  }
}
