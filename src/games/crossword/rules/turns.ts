import { startersOf, type PlacedWord } from '@/core/puzzles/crossword';
import { extentOf, lettersOf, numbered, type Letter } from '@/core/puzzles/layout';
import { cellAt, type Cell } from '@/core/lib/grid';
import { range } from '@/core/lib/numbers';
import { fail, ok, type Result } from '@/core/lib/result';
import type { TurnRules } from '@/core/lib/turns';
import { alphabetOf, LETTERS, type Alphabet } from '@/core/words/alphabet';
import type { CrosswordRecord, Move } from './record';

export interface Slot extends PlacedWord {
  /** Its place in the order of the clues. */
  readonly index: number;
  readonly number: number;
  readonly cells: readonly Cell[];
}

/** `checked`: a check found wrong letters in it. */
export type Verdict = 'unaided' | 'checked' | 'revealed';

export interface CrosswordState {
  /** The crossword lies in the middle of a square of this side. */
  readonly size: number;
  readonly alphabet: Alphabet;
  readonly slots: readonly Slot[];
  /** The letters are indexed by cell, and an unwritten cell has an empty one. */
  readonly letters: readonly string[];
  /** These cells were revealed, or were given to start a fill-in. */
  readonly given: readonly Cell[];
  /** A check found these cells wrong, and they have not been written in since. */
  readonly marked: readonly Cell[];
  /** What undo would put back, the latest last. */
  readonly overwritten: readonly { cell: Cell; letter: string }[];
  readonly checked: readonly Slot[];
  /** The verdicts are in the order in which they were earned, and a word keeps its first. */
  readonly verdicts: ReadonlyMap<Slot, Verdict>;
}

export type Refusal = 'no-such-place' | 'not-a-letter' | 'fixed' | 'no-change';

type Next = Result<CrosswordState, Refusal>;

export const isRightAt = ({ letters }: CrosswordState, slot: Slot, cell: Cell): boolean =>
  letters[cell] === slot.word[slot.cells.indexOf(cell)];

export const isSolved = (state: CrosswordState, slot: Slot): boolean =>
  slot.cells.every((cell) => isRightAt(state, slot, cell));

export const solvedSlots = (state: CrosswordState): Slot[] =>
  state.slots.filter((slot) => isSolved(state, slot));

export const isOver = (state: CrosswordState): boolean =>
  solvedSlots(state).length === state.slots.length;

export const unaidedCount = ({ verdicts }: CrosswordState): number =>
  [...verdicts.values()].filter((verdict) => verdict === 'unaided').length;

export const slotsAt = ({ slots }: CrosswordState, cell: Cell): Slot[] =>
  slots.filter(({ cells }) => cells.includes(cell));

/** A letter that was given, or is part of a solved word, stays. */
export const isFixed = (state: CrosswordState, cell: Cell): boolean =>
  state.given.includes(cell) || slotsAt(state, cell).some((slot) => isSolved(state, slot));

export const lastUndoable = (state: CrosswordState): number =>
  state.overwritten.findLastIndex(({ cell }) => !isFixed(state, cell));

function start({ words, isFillIn }: CrosswordRecord): CrosswordState {
  const { rows, cols } = extentOf(words);
  const size = Math.max(rows, cols);
  const cellOf = ({ row, col }: Letter): Cell =>
    cellAt(size, row + ((size - rows) >> 1), col + ((size - cols) >> 1));
  const starters = new Map(
    (isFillIn ? startersOf(words) : []).map((each) => [cellOf(each), each.letter]),
  );
  return {
    size,
    alphabet: alphabetOf(words[0]!.word)!,
    slots: numbered(words).map((word, index) => ({
      ...word,
      index,
      cells: lettersOf(word).map(cellOf),
    })),
    letters: range(size * size).map((cell) => starters.get(cell) ?? ''),
    given: [...starters.keys()],
    marked: [],
    overwritten: [],
    checked: [],
    verdicts: new Map(),
  };
}

function judged(state: CrosswordState, slot: Slot, verdict: Verdict): CrosswordState {
  if (state.verdicts.has(slot)) return state;
  return { ...state, verdicts: new Map(state.verdicts).set(slot, verdict) };
}

function withLetter(state: CrosswordState, cell: Cell, letter: string): CrosswordState {
  const written: CrosswordState = {
    ...state,
    letters: state.letters.with(cell, letter),
    marked: state.marked.filter((other) => other !== cell),
  };
  return slotsAt(written, cell)
    .filter((slot) => isSolved(written, slot))
    .reduce(
      (next, slot) => judged(next, slot, state.checked.includes(slot) ? 'checked' : 'unaided'),
      written,
    );
}

function write(state: CrosswordState, cell: Cell, letter: string): Next {
  if (slotsAt(state, cell).length === 0) return fail('no-such-place');
  if (letter.length > 1 || !LETTERS[state.alphabet].includes(letter)) return fail('not-a-letter');
  if (isFixed(state, cell)) return fail('fixed');
  const before = state.letters[cell]!;
  if (before === letter) return fail('no-change');
  const overwritten = [...state.overwritten, { cell, letter: before }];
  return ok(withLetter({ ...state, overwritten }, cell, letter));
}

/** It takes back writing only. Help that was given can't be unseen. */
function undo(state: CrosswordState): Next {
  const at = lastUndoable(state);
  const last = state.overwritten[at];
  if (!last) return fail('no-change');
  const overwritten = state.overwritten.slice(0, at);
  return ok(withLetter({ ...state, overwritten }, last.cell, last.letter));
}

function check(state: CrosswordState, slot: Slot): Next {
  const wrong = slot.cells.filter((cell) => state.letters[cell] && !isRightAt(state, slot, cell));
  if (wrong.length === 0) return fail('no-change');
  const marked = [...new Set([...state.marked, ...wrong])];
  return ok({ ...state, marked, checked: [...state.checked, slot] });
}

function reveal(state: CrosswordState, slot: Slot, cell: Cell): Next {
  const letter = slot.word[slot.cells.indexOf(cell)];
  if (!letter) return fail('no-such-place');
  if (isFixed(state, cell)) return fail('fixed');
  const helped = judged({ ...state, given: [...state.given, cell] }, slot, 'revealed');
  return ok(withLetter(helped, cell, letter));
}

function apply(state: CrosswordState, move: Move): Next {
  if (move.do === 'write') return write(state, move.cell, move.letter);
  if (move.do === 'undo') return undo(state);
  const slot = state.slots[move.slot];
  if (!slot) return fail('no-such-place');
  return move.do === 'check' ? check(state, slot) : reveal(state, slot, move.cell);
}

export const crosswordRules: TurnRules<CrosswordRecord, CrosswordState, Refusal> = { start, apply };
