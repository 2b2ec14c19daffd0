export const INFINITE = 1 << 24;
export const MISSING = -1;

const HIGH_KEY = 0;
/** From the top, this holds 10 more bits of the key, 6 bits of the depth and 16 of the best move. */
const DETAILS = 1;
const FLOOR = 2;
const CEILING = 3;
const ENTRY = 4;
const PAIR = 2 * ENTRY;

const CHECK_BITS = ~0 << 22;
const DEEPEST = 63;
const MOVE_BITS = 0xffff;

/**
 * Bounds on the values of the positions met so far, at 16 bytes an entry. Entries come in pairs:
 * the first keeps the deeper search and the second the newer.
 */
export class TranspositionTable {
  private readonly slots: Int32Array;
  /** This has a bit for each pair in use. It fits the processor's cache, which the entries do not. */
  private readonly inUse: Int32Array;
  private pairMask: number;

  /** `entries` is a power of two. */
  constructor(private readonly entries: number) {
    this.slots = new Int32Array(entries * ENTRY);
    this.inUse = new Int32Array(Math.ceil(entries / 2 / 32));
    this.pairMask = entries / 2 - 1;
  }

  /** A small job is quicker in a part of the table, so it may say how many entries it wants. */
  cleared(wanted = this.entries): this {
    const entries = Math.min(this.entries, 2 ** Math.ceil(Math.log2(wanted)));
    this.pairMask = (entries >> 1) - 1;
    this.inUse.fill(0);
    return this;
  }

  private holds(entry: number, low: number, high: number): boolean {
    const { slots } = this;
    return (
      slots[entry + HIGH_KEY] === (high | 1) && ((slots[entry + DETAILS]! ^ low) & CHECK_BITS) === 0
    );
  }

  /** Says whether anything is stored where a position with this half of a key would be. */
  mayHold(low: number): boolean {
    const pair = low & this.pairMask;
    return ((this.inUse[pair >> 5]! >> pair) & 1) === 1;
  }

  /** Gives the entry of the position with this key, or `MISSING`. */
  find(low: number, high: number): number {
    if (!this.mayHold(low)) return MISSING;
    const deeper = (low & this.pairMask) * PAIR;
    if (this.holds(deeper, low, high)) return deeper;
    return this.holds(deeper + ENTRY, low, high) ? deeper + ENTRY : MISSING;
  }

  /** Chooses the entry that a position will take when it is new to the table. */
  private claim(low: number, depth: number): number {
    const pair = low & this.pairMask;
    const deeper = pair * PAIR;
    if (this.mayHold(low)) return depth >= this.depth(deeper) ? deeper : deeper + ENTRY;
    this.inUse[pair >> 5]! |= 1 << pair;
    this.slots[deeper + ENTRY + HIGH_KEY] = 0;
    return deeper;
  }

  floor(entry: number): number {
    return this.slots[entry + FLOOR]!;
  }

  ceiling(entry: number): number {
    return this.slots[entry + CEILING]!;
  }

  depth(entry: number): number {
    return (this.slots[entry + DETAILS]! >> 16) & DEEPEST;
  }

  /** Says whether `move` looks like the entry's best. That is sure enough for trying it first. */
  favours(entry: number, move: number): boolean {
    return entry !== MISSING && ((this.slots[entry + DETAILS]! ^ move) & MOVE_BITS) === 0;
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
    const entry = found !== MISSING ? found : this.claim(low, kept);
    const narrows = found !== MISSING && this.depth(entry) === kept;
    const best = move === 0 && found !== MISSING ? slots[entry + DETAILS]! : move;
    slots[entry + HIGH_KEY] = high | 1;
    slots[entry + DETAILS] = (low & CHECK_BITS) | (kept << 16) | (best & MOVE_BITS);
    slots[entry + FLOOR] = narrows ? Math.max(floor, this.floor(entry)) : floor;
    slots[entry + CEILING] = narrows ? Math.min(ceiling, this.ceiling(entry)) : ceiling;
  }
}
