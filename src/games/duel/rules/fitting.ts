import { range } from '@/core/lib/numbers';
import { cellAt, cellsUnder, DIRECTIONS, turned, type Cell } from './grid';
import { judge } from './judge';
import { runThrough, type Position } from './position';
import type { Direction, Placement } from './record';

/** Says whether a letter may lie on a cell. Null for a cell that neither holds nor touches a letter. */
type Slot = ((letter: string) => boolean) | null;

function slotOf(position: Position, cell: Cell, dir: Direction): Slot {
  const { letters, wordsLeft } = position;
  if (letters[cell]) return (letter) => letter === letters[cell];
  const side = runThrough(position, cell, turned(dir)).map((each) => letters[each]);
  if (side.length === 1) return null;
  return (letter) => wordsLeft.has(side.map((held) => (held === '' ? letter : held)).join(''));
}

/** Gives a word's legal placements, up to `most` of them. */
type Finder = (word: string, most?: number) => Placement[];

function finderFor(position: Position): Finder {
  const { size, isEmpty } = position;
  const lines = DIRECTIONS.flatMap((dir) =>
    range(size).map((line) => {
      const placeAt = (step: number): { row: number; col: number; dir: Direction } =>
        dir === 'across' ? { row: line, col: step, dir } : { row: step, col: line, dir };
      const places = range(size).map(placeAt);
      const slots = places.map(({ row, col }) => slotOf(position, cellAt(size, row, col), dir));
      return { places, slots };
    }),
  ).filter(({ slots }) => isEmpty || slots.some(Boolean));

  /** This quick check leaves `judge` few placements to look at. */
  function mayLie(word: string, slots: readonly Slot[], start: number): boolean {
    let touches = isEmpty;
    for (let index = 0; index < word.length; index++) {
      const slot = slots[start + index];
      if (slot === undefined || slot?.(word.charAt(index)) === false) return false;
      touches ||= slot !== null;
    }
    return touches;
  }

  return (word, most = Infinity) => {
    const found: Placement[] = [];
    for (const { places, slots } of lines) {
      for (const [start, place] of places.entries()) {
        if (!mayLie(word, slots, start) || !judge(position, { word, ...place }).ok) continue;
        if (found.push({ word, ...place }) === most) return found;
      }
    }
    return found;
  };
}

interface Known {
  readonly find: Finder;
  readonly fits: Map<string, boolean>;
}

const known = new WeakMap<Position, Known>();

function knownOf(position: Position): Known {
  const entry = known.get(position) ?? {
    find: finderFor(position),
    fits: new Map<string, boolean>(),
  };
  known.set(position, entry);
  return entry;
}

/** Says whether a word of the deal has a legal placement. */
export function fitsSomewhere(position: Position, word: string): boolean {
  const { find, fits } = knownOf(position);
  if (!fits.has(word)) fits.set(word, find(word, 1).length > 0);
  return fits.get(word)!;
}

/** Gives the empty cells that a word could fill. A tap on any of them finds a legal placement. */
export function cellsOpenTo(position: Position, word: string): Set<Cell> {
  const cells = knownOf(position)
    .find(word)
    .flatMap((placement) => cellsUnder(position.size, placement));
  return new Set(cells.filter((cell): cell is Cell => cell !== null && !position.letters[cell]));
}
