export const INFINITE = 1 << 24;
export const MISSING = -1;

const LOCK = 0;
/** From the top: 10 more bits of the key, 6 of the depth and 16 of the best move. */
const NOTES = 1;
const FLOOR = 2;
const CEILING = 3;
const ENTRY = 4;

const CHECK_BITS = ~0 << 22;
const DEEPEST = 63;
const MOVE_BITS = 0xffff;

/**
 * Bounds on the values of the positions met so far, at 16 bytes an entry. Entries come in pairs:
 * the first keeps the deeper search and the second the newer.
 */
export class Table {
  private readonly slots: Int32Array;
  private readonly pairMask: number;

  /** `entries` is a power of two. */
  constructor(entries: number) {
    this.slots = new Int32Array(entries * ENTRY);
    this.pairMask = entries - 2;
  }

  cleared(): this {
    this.slots.fill(0);
    return this;
  }

  private holds(entry: number, low: number, high: number): boolean {
    const { slots } = this;
    return slots[entry + LOCK] === (high | 1) && ((slots[entry + NOTES]! ^ low) & CHECK_BITS) === 0;
  }

  /** The entry of the position with this key, or `MISSING`. */
  find(low: number, high: number): number {
    const pair = (low & this.pairMask) * ENTRY;
    if (this.holds(pair, low, high)) return pair;
    return this.holds(pair + ENTRY, low, high) ? pair + ENTRY : MISSING;
  }

  floor(entry: number): number {
    return this.slots[entry + FLOOR]!;
  }

  ceiling(entry: number): number {
    return this.slots[entry + CEILING]!;
  }

  depth(entry: number): number {
    return (this.slots[entry + NOTES]! >> 16) & DEEPEST;
  }

  /** Whether `move` looks like the entry's best. That is sure enough for trying it first. */
  favours(entry: number, move: number): boolean {
    return entry !== MISSING && ((this.slots[entry + NOTES]! ^ move) & MOVE_BITS) === 0;
  }

  /** Bounds found at the same depth narrow each other. A `move` of 0 keeps the one there is. */
  store(
    low: number,
    high: number,
    depth: number,
    floor: number,
    ceiling: number,
    move: number,
  ): void {
    const { slots } = this;
    const kept = Math.min(depth, DEEPEST);
    const found = this.find(low, high);
    const pair = (low & this.pairMask) * ENTRY;
    const entry = found !== MISSING ? found : kept >= this.depth(pair) ? pair : pair + ENTRY;
    const narrows = found !== MISSING && this.depth(entry) === kept;
    const best = move === 0 && found !== MISSING ? slots[entry + NOTES]! : move;
    slots[entry + LOCK] = high | 1;
    slots[entry + NOTES] = (low & CHECK_BITS) | (kept << 16) | (best & MOVE_BITS);
    slots[entry + FLOOR] = narrows ? Math.max(floor, this.floor(entry)) : floor;
    slots[entry + CEILING] = narrows ? Math.min(ceiling, this.ceiling(entry)) : ceiling;
  }
}
