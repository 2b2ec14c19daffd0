import { range } from '@/lib/numbers';
import { cellAt, DIRECTIONS, turned, type Cell } from './grid';
import { judge } from './judge';
import { runThrough, type Position } from './position';
import type { Direction } from './record';

/** Whether a letter may lie on a cell. Null for a cell that neither holds nor touches a letter. */
type Slot = ((letter: string) => boolean) | null;

function slotOf(position: Position, cell: Cell, dir: Direction): Slot {
  const { letters, wordsLeft } = position;
  if (letters[cell]) return (letter) => letter === letters[cell];
  const side = runThrough(position, cell, turned(dir)).map((each) => letters[each]);
  if (side.length === 1) return null;
  return (letter) => wordsLeft.has(side.map((held) => (held === '' ? letter : held)).join(''));
}

function findFits(position: Position): (word: string) => boolean {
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

  /** A quick sieve, which leaves `judge` few placements to look at. */
  function mayLie(word: string, slots: readonly Slot[], start: number): boolean {
    let touches = isEmpty;
    for (let index = 0; index < word.length; index++) {
      const slot = slots[start + index];
      if (slot === undefined || slot?.(word.charAt(index)) === false) return false;
      touches ||= slot !== null;
    }
    return touches;
  }

  const known = new Map<string, boolean>();
  return (word) => {
    const fits =
      known.get(word) ??
      lines.some(({ places, slots }) =>
        places.some(
          (place, start) => mayLie(word, slots, start) && judge(position, { word, ...place }).ok,
        ),
      );
    known.set(word, fits);
    return fits;
  };
}

const fitsByPosition = new WeakMap<Position, (word: string) => boolean>();

/** Whether a word of the deal has a legal placement. */
export function fitsSomewhere(position: Position, word: string): boolean {
  const fits = fitsByPosition.get(position) ?? findFits(position);
  fitsByPosition.set(position, fits);
  return fits(word);
}
