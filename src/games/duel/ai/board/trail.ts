import { HOOKS_AT, SEALED_AT, UNUSED_AT, type LineBoard } from './lineBoard';
import { doubled } from './moveList';

const FIRST_CAPACITY = 256;

/** Changes a board's words, hooks and seals, and remembers how to change them back. */
export class Trail {
  length = 0;
  /** In pairs: an index of `sets`, and what it held. */
  private entries: Int32Array = new Int32Array(FIRST_CAPACITY);
  private readonly sets: Int32Array;

  constructor(board: LineBoard) {
    this.sets = board.sets;
  }

  use(word: number): void {
    this.set(UNUSED_AT + (word >> 5), 1 << word, 0);
  }

  /** Of a line's `spots`, makes `hooks` the only ones that are hooks. */
  setHooks(line: number, spots: number, hooks: number): void {
    this.set(HOOKS_AT + line, spots, hooks);
  }

  seal(line: number, spots: number): void {
    this.set(SEALED_AT + line, spots, spots);
  }

  private set(index: number, mask: number, bits: number): void {
    const old = this.sets[index]!;
    if ((old & mask) === bits) return;
    if (this.length === this.entries.length) this.entries = doubled(this.entries);
    this.entries[this.length++] = index;
    this.entries[this.length++] = old;
    this.sets[index] = (old & ~mask) | bits;
  }

  rewindTo(length: number): void {
    const { sets, entries } = this;
    for (let at = this.length - 2; at >= length; at -= 2) sets[entries[at]!] = entries[at + 1]!;
    this.length = length;
  }
}
