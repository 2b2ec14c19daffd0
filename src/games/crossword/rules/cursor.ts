import { stepFrom, type Cell, type Direction } from '@/core/lib/grid';
import { isFixed, isRightAt, isSolved, slotsAt, type CrosswordState, type Slot } from './turns';

/** The cursor is the word and the cell in which the next letter is written. */
export interface Cursor {
  readonly slot: Slot;
  readonly cell: Cell;
}

export const startOf = (slot: Slot): Cursor => ({ slot, cell: slot.cells[0]! });

/**
 * Moves to the first unsolved word, or to the one after or before `from`. With none left, any word
 * will do.
 */
export function nextWord(state: CrosswordState, from?: Slot, step: 1 | -1 = 1): Cursor {
  const ordered = step > 0 ? state.slots : state.slots.toReversed();
  const at = ordered.findIndex(({ index }) => index === from?.index) + 1;
  const onward = [...ordered.slice(at), ...ordered.slice(0, at)];
  return startOf(onward.find((slot) => !isSolved(state, slot)) ?? onward[0]!);
}

/** A second tap on a crossing turns. A first takes the word most likely meant. */
export function afterTap(state: CrosswordState, cursor: Cursor, cell: Cell): Cursor {
  const isCurrent = ({ index }: Slot): boolean => index === cursor.slot.index;
  const appeal = (slot: Slot): number =>
    cell === cursor.cell
      ? Number(!isCurrent(slot))
      : 4 * Number(!isSolved(state, slot)) +
        2 * Number(isCurrent(slot)) +
        Number(slot.cells[0] === cell);
  const [slot] = slotsAt(state, cell).sort((a, b) => appeal(b) - appeal(a));
  return slot ? { slot, cell } : cursor;
}

/** Moves to the next cell in that direction, over any gap. */
export function afterArrow(
  state: CrosswordState,
  cursor: Cursor,
  dir: Direction,
  step: number,
): Cursor {
  for (let steps = step; ; steps += step) {
    const cell = stepFrom(state.size, cursor.cell, dir, steps);
    if (cell === null) return cursor;
    const slots = slotsAt(state, cell);
    const slot = slots.find((each) => each.dir === dir) ?? slots[0];
    if (slot) return { slot, cell };
  }
}

/**
 * The cell that a typed letter lands in, and the cursor afterwards. A fixed letter may be typed
 * again or passed over, so the whole word and only its missing letters both come out right.
 */
export function afterTyping(
  state: CrosswordState,
  cursor: Cursor,
  letter: string,
): { target?: Cell; cursor: Cursor } {
  const { slot, cell } = cursor;
  const ahead = slot.cells.slice(slot.cells.indexOf(cell));
  const at = ahead.findIndex((each) => !isFixed(state, each) || state.letters[each] === letter);
  return at < 0
    ? { cursor }
    : { target: ahead[at], cursor: { slot, cell: ahead[at + 1] ?? ahead[at]! } };
}

/** Erases the cursor's own letter or, if it has none, that of the free cell before it. */
export function cellToErase(state: CrosswordState, { slot, cell }: Cursor): Cell {
  const upToHere = slot.cells.slice(0, slot.cells.indexOf(cell) + 1);
  const isErasable = (each: Cell): boolean =>
    !isFixed(state, each) && (each !== cell || state.letters[each] !== '');
  return upToHere.findLast(isErasable) ?? cell;
}

/** Reveals the cursor's cell, unless it is right already and another is not. */
export const cellToReveal = (state: CrosswordState, { slot, cell }: Cursor): Cell =>
  [cell, ...slot.cells].find((each) => !isRightAt(state, slot, each)) ?? cell;
