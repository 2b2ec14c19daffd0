// The engine sees a board as lines: its rows are lines 1 to n, and its columns lines 33 to 32 + n.
// The cells of a line are its spots 1 to n, and a set of spots is the bits of one integer.
// Counting from 1 leaves an empty margin all round, so no step needs a test for the edge.

export const FIRST_COLUMN = 33;
export const LINE_SLOTS = 64;

/** The line that crosses `line` at `spot`. */
export const crossLine = (line: number, spot: number): number => (~line & 32) | spot;

/** Gives the spot at which `line` meets each line that crosses it. */
export const crossSpot = (line: number): number => line & 31;

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
export const highestBit = (bits: number): number => 31 - Math.clz32(bits);
export const spanOf = (start: number, length: number): number => ((1 << length) - 1) << start;

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The nearest spot before `spot` that is not among `spots`. */
export const gapBefore = (spots: number, spot: number): number =>
  highestBit(~spots & ((1 << spot) - 1));

/** The nearest spot after `spot` that is not among `spots`. */
export const gapAfter = (spots: number, spot: number): number => lowestBit(~spots & (-2 << spot));

/** Packs a move into one integer: its word, its line and the spot of its first letter. */
export const packMove = (word: number, line: number, start: number): number =>
  (word << 11) | (line << 5) | start;
export const wordOf = (move: number): number => move >> 11;
export const lineOf = (move: number): number => (move >> 5) & 63;
export const startOf = (move: number): number => move & 31;
