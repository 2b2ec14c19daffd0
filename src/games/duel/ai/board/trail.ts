import type { LineBoard } from './lineBoard';

/** Changes a board's words and hooks, and remembers how to change them back. */
export class Trail {
  length = 0;
  /** A used word as its complement, a flipped hook as its line and spot. */
  private readonly entries: number[] = [];

  constructor(private readonly board: LineBoard) {}

  use(word: number): void {
    this.board.unused[word >> 5]! ^= 1 << word;
    this.entries[this.length++] = ~word;
  }

  setHook(line: number, spot: number, isHook: boolean): void {
    const { hooks } = this.board;
    if ((((hooks[line]! >> spot) & 1) === 1) === isHook) return;
    hooks[line]! ^= 1 << spot;
    this.entries[this.length++] = (line << 5) | spot;
  }

  rewindTo(length: number): void {
    const { unused, hooks } = this.board;
    while (this.length > length) {
      const entry = this.entries[--this.length]!;
      if (entry < 0) unused[~entry >> 5]! ^= 1 << ~entry;
      else hooks[entry >> 5]! ^= 1 << entry;
    }
  }
}
