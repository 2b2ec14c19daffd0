import { LARGEST_BOARD } from '../../rules/record';

const LETTER_SLOTS = 64;
const INDEX_SLOTS = LARGEST_BOARD + 2;
const BEFORE_ALPHA = 0x390;

export const ANY_LETTER = 0;

const slotOf = (block: number, index: number, letter: number): number =>
  (block * INDEX_SLOTS + index) * LETTER_SLOTS + letter;

/** Numbers a letter: A to Z are 1 to 26, and Α to Ω are 33 to 57. */
export function letterCode(text: string, index: number): number {
  const code = text.charCodeAt(index);
  return code > BEFORE_ALPHA ? code - BEFORE_ALPHA + 32 : code & 31;
}

/**
 * The words in play, numbered from the shortest to the longest. A set of words is kept in blocks of
 * 32 bits, so that one AND tests 32 words against a letter on the board.
 */
export class Lexicon {
  readonly words: readonly string[];
  readonly blocks: number;
  readonly lengths: Uint8Array;
  private readonly letters: Uint8Array;
  private readonly byLetter: Int32Array;
  /**
   * For each block, distance and letter, these hold the words that have the letter within that
   * distance of their start, and of their end.
   */
  private readonly nearStart: Int32Array;
  private readonly nearEnd: Int32Array;
  private readonly byLength: Int32Array;
  /** For each length and letter, this holds the indexes at which some word has that letter. */
  private readonly indexesOf = new Int32Array(INDEX_SLOTS * LETTER_SLOTS);
  /** For each length, this counts the words that are shorter. */
  private readonly shorter = new Int32Array(INDEX_SLOTS + 1);

  constructor(words: Iterable<string>, size: number) {
    const ofLength = Array.from({ length: size + 1 }, (): string[] => []);
    for (const word of words) ofLength[word.length]?.push(word);
    this.words = ([] as string[]).concat(...ofLength);
    for (let length = 0; length < INDEX_SLOTS; length++) {
      this.shorter[length + 1] = this.shorter[length]! + (ofLength[length]?.length ?? 0);
    }

    const count = this.words.length;
    this.blocks = Math.ceil(count / 32);
    this.lengths = new Uint8Array(count);
    this.letters = new Uint8Array(count * INDEX_SLOTS);
    this.byLetter = new Int32Array(this.blocks * INDEX_SLOTS * LETTER_SLOTS);
    this.byLength = new Int32Array(this.blocks * INDEX_SLOTS);
    this.nearEnd = new Int32Array(this.byLetter.length);
    this.words.forEach((text, word) => this.enter(text, word));
    this.nearStart = this.byLetter.slice();
    for (let block = 0; block < this.blocks; block++) {
      for (let slot = slotOf(block, 1, 0); slot < slotOf(block, size, 0); slot++) {
        this.nearStart[slot]! |= this.nearStart[slot - LETTER_SLOTS]!;
        this.nearEnd[slot]! |= this.nearEnd[slot - LETTER_SLOTS]!;
      }
    }
  }

  private enter(text: string, word: number): void {
    const block = word >> 5;
    this.lengths[word] = text.length;
    for (let index = 0; index < text.length; index++) {
      const letter = letterCode(text, index);
      this.letters[word * INDEX_SLOTS + index] = letter;
      this.byLetter[slotOf(block, index, letter)]! |= 1 << word;
      this.byLetter[slotOf(block, index, ANY_LETTER)]! |= 1 << word;
      this.nearEnd[slotOf(block, text.length - 1 - index, letter)]! |= 1 << word;
      this.indexesOf[text.length * LETTER_SLOTS + letter]! |= 1 << index;
    }
    this.nearEnd[slotOf(block, 0, ANY_LETTER)]! |= 1 << word;
    for (let length = text.length + 1; length < INDEX_SLOTS; length++) {
      this.byLength[block * INDEX_SLOTS + length]! |= 1 << word;
    }
  }

  letterOf(word: number, index: number): number {
    return this.letters[word * INDEX_SLOTS + index]!;
  }

  withLetter(block: number, index: number, letter: number): number {
    return this.byLetter[slotOf(block, index, letter)]!;
  }

  /** Gives the words that may fit through `letter`, with room for so many letters on either side. */
  within(block: number, letter: number, before: number, after: number): number {
    return (
      this.nearStart[slotOf(block, before, letter)]! &
      this.nearEnd[slotOf(block, after, letter)]! &
      this.shorterThan(block, before + after + 2)
    );
  }

  /** Says whether any word of `length` has `letter` at `index`. */
  hasAny(length: number, index: number, letter: number): boolean {
    return ((this.indexesOf[length * LETTER_SLOTS + letter]! >> index) & 1) === 1;
  }

  shorterThan(block: number, length: number): number {
    return this.byLength[block * INDEX_SLOTS + length]!;
  }

  /** Gives the first block that can hold a word of at least `length` letters. */
  firstBlock(length: number): number {
    return this.shorter[length]! >> 5;
  }

  /** Gives the last block that can hold a word of at most `length` letters. */
  lastBlock(length: number): number {
    return (this.shorter[length + 1]! - 1) >> 5;
  }
}
