/*
 * A dictionary is its words in order, each written as a change to the one before: a byte that
 * says how many letters to take off the end, then a byte for each letter to add. Counting from the
 * end makes every word that inflects alike the same run of bytes, which deflates very well.
 */

import { isPlainWord } from './alphabet';

const LONGEST_WORD = 21;
const WORDS_PER_SIGNPOST = 64;

// A letter is the low byte of its code point, on which the two alphabets do not overlap.
const GREEK_BLOCK = 0x300;
const byteOf = (letter: string): number => letter.charCodeAt(0) & 0xff;
const codePointOf = (byte: number): number => (byte < 0x80 ? byte : GREEK_BLOCK + byte);

export interface Dictionary {
  has(form: string): boolean;
}

/** A word from which reading can resume, and where the next one starts. */
interface Signpost {
  readonly word: string;
  readonly next: number;
}

const fits = (form: string): boolean =>
  form.length > 1 && form.length <= LONGEST_WORD && isPlainWord(form);

/** Holds those of the board forms that are one word of 2 to 21 letters. */
export function encodeDictionary(forms: readonly string[]): Uint8Array {
  const bytes: number[] = [];
  let previous = '';
  for (const word of forms.filter(fits).sort()) {
    if (word === previous) continue;
    let shared = 0;
    while (word[shared] === previous[shared]) shared++;
    bytes.push(previous.length - shared, ...Array.from(word.slice(shared), byteOf));
    previous = word;
  }
  return Uint8Array.from(bytes);
}

/** Steps through the words in place: a string for each would take ten times the memory. */
class Reader {
  readonly codePoints: number[];
  length: number;
  next: number;

  constructor(
    private readonly bytes: Uint8Array,
    { word, next }: Signpost,
  ) {
    this.codePoints = Array.from(word, (letter) => letter.charCodeAt(0));
    this.length = word.length;
    this.next = next;
  }

  get word(): string {
    return String.fromCharCode(...this.codePoints.slice(0, this.length));
  }

  /** Moves on by one word, if there is one. */
  advance(): boolean {
    const { bytes } = this;
    if (this.next === bytes.length) return false;
    this.length -= bytes[this.next++]!;
    while (this.next < bytes.length && bytes[this.next]! > LONGEST_WORD) {
      this.codePoints[this.length++] = codePointOf(bytes[this.next++]!);
    }
    return true;
  }
}

const START: Signpost = { word: '', next: 0 };

/** Visits the words in order. Each is the first `length` code points, which the next overwrites. */
export function forEachWord(
  bytes: Uint8Array,
  visit: (codePoints: readonly number[], length: number) => void,
): void {
  const reader = new Reader(bytes, START);
  while (reader.advance()) visit(reader.codePoints, reader.length);
}

function plantSignposts(bytes: Uint8Array): Signpost[] {
  const signposts = [START];
  const reader = new Reader(bytes, START);
  for (let count = 1; reader.advance(); count++) {
    if (count % WORDS_PER_SIGNPOST === 0) signposts.push({ word: reader.word, next: reader.next });
  }
  return signposts;
}

function lastSignpostBefore(form: string, signposts: readonly Signpost[]): Signpost {
  let low = 0;
  let high = signposts.length;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (signposts[middle]!.word < form) low = middle;
    else high = middle;
  }
  return signposts[low]!;
}

export function openDictionary(bytes: Uint8Array): Dictionary {
  const signposts = plantSignposts(bytes);
  return {
    has(form) {
      const reader = new Reader(bytes, lastSignpostBefore(form, signposts));
      while (reader.advance()) {
        const { word } = reader;
        if (word >= form) return word === form;
      }
      return false;
    },
  };
}
