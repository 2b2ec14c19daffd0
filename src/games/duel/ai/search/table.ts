/** Beyond any margin that a search can reach, and within 16 bits. */
export const INFINITE = 32_000;
export const MISSING = -1;
/** The table keeps this much of a move: enough to try it first. */
export const MOVE_MASK = (1 << 20) - 1;

const LOCK = 0;
const MOVE = 1;
const PROOF = 2;
const GUESS = 3;
const ENTRY = 4;
const ENTRIES = 1 << 20;

/**
 * What is known of the positions met so far, in 16 MB. An entry has bounds that are proven and hold
 * at any depth, one estimated bound with its depth, and the best move. Entries come in pairs: the
 * first keeps the deeper search and the second the newer.
 */
export class Table {
  private readonly slots = new Int32Array(ENTRIES * ENTRY);

  clear(): void {
    this.slots.fill(0);
  }

  private holds(entry: number, low: number, high: number): boolean {
    const { slots } = this;
    return slots[entry + LOCK] === (high | 1) && (slots[entry + MOVE]! ^ low) >>> 20 === 0;
  }

  find(low: number, high: number): number {
    const pair = (low & (ENTRIES - 2)) * ENTRY;
    if (this.holds(pair, low, high)) return pair;
    return this.holds(pair + ENTRY, low, high) ? pair + ENTRY : MISSING;
  }

  /** The position's entry, made anew if it has none. */
  claim(low: number, high: number, depth: number): number {
    const found = this.find(low, high);
    if (found !== MISSING) return found;
    const pair = (low & (ENTRIES - 2)) * ENTRY;
    const entry = depth >= this.depth(pair) ? pair : pair + ENTRY;
    this.slots[entry + LOCK] = high | 1;
    this.slots[entry + MOVE] = low & ~MOVE_MASK;
    this.slots[entry + PROOF] = (-INFINITE << 16) | INFINITE;
    this.slots[entry + GUESS] = 0;
    return entry;
  }

  move(entry: number): number {
    return this.slots[entry + MOVE]! & MOVE_MASK;
  }

  provenFloor(entry: number): number {
    return this.slots[entry + PROOF]! >> 16;
  }

  provenCeiling(entry: number): number {
    return (this.slots[entry + PROOF]! << 16) >> 16;
  }

  guess(entry: number): number {
    return this.slots[entry + GUESS]! >> 16;
  }

  isGuessAFloor(entry: number): boolean {
    return (this.slots[entry + GUESS]! & 1) === 1;
  }

  depth(entry: number): number {
    return (this.slots[entry + GUESS]! & 0xffff) >> 1;
  }

  setMove(entry: number, move: number): void {
    this.slots[entry + MOVE] = (this.slots[entry + MOVE]! & ~MOVE_MASK) | (move & MOVE_MASK);
  }

  setBound(entry: number, value: number, isFloor: boolean, depth: number, isProven: boolean): void {
    this.slots[entry + GUESS] = (value << 16) | (depth << 1) | (isFloor ? 1 : 0);
    if (!isProven) return;
    const floor = isFloor ? value : this.provenFloor(entry);
    const ceiling = isFloor ? this.provenCeiling(entry) : value;
    this.slots[entry + PROOF] = (floor << 16) | (ceiling & 0xffff);
  }
}
