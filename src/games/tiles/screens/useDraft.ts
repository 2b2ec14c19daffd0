import { computed, proxyRefs, shallowRef, watch } from 'vue';
import { colOf, rowOf, stepFrom, turned, type Cell, type Direction } from '@/core/lib/grid';
import { sample, type Random } from '@/core/lib/random';
import { CENTRE, EMPTY, EMPTY_BOARD, SIZE, type Laid } from '../rules/board';
import { BLANK, tileOf, without } from '../rules/tileSet';

/** A tile keeps its place on the rack while it is tried on the board, so none can be gained or lost. */
export interface RackTile {
  readonly id: number;
  readonly tile: string;
  readonly cell?: Cell;
  /** What a blank on the board stands for, in lower case. */
  readonly letter?: string;
}

export interface Cursor {
  readonly cell: Cell;
  readonly dir: Direction;
}

/** The move that a player is putting together, and the order of their rack. */
export function useDraft(board: () => string, rack: () => string) {
  const tiles = shallowRef<readonly RackTile[]>([]);
  /** Where the next tile will go. */
  const cursor = shallowRef<Cursor | null>(null);
  /** The tile that was tapped before any square. */
  const picked = shallowRef<number>();
  let nextId = 0;

  const laid = computed<Laid>(
    () =>
      new Map(
        tiles.value.flatMap(({ cell, tile, letter }) =>
          cell === undefined ? [] : [[cell, letter ?? tile]],
        ),
      ),
  );
  const isEmpty = (cell: Cell): boolean => board()[cell] === EMPTY;
  const isFree = (cell: Cell): boolean => isEmpty(cell) && !laid.value.has(cell);
  const tileAt = (cell: Cell): RackTile | undefined =>
    tiles.value.find((each) => each.cell === cell);
  const racked = ({ id, tile }: RackTile): RackTile => ({ id, tile });

  /** Follows a move by either side. The tiles that stay keep their order, and new ones come last. */
  function follow(): void {
    const isCovered = ({ cell }: RackTile): boolean => cell !== undefined && !isEmpty(cell);
    const stays = new Set<RackTile>();
    let drawn = rack();
    for (const each of tiles.value.toSorted(
      (a, b) => Number(isCovered(a)) - Number(isCovered(b)),
    )) {
      const left = without(drawn, each.tile);
      if (left !== null) stays.add(each);
      drawn = left ?? drawn;
    }
    tiles.value = [
      ...tiles.value
        .filter((each) => stays.has(each))
        .map((each) => (isCovered(each) ? racked(each) : each)),
      ...Array.from(drawn, (tile) => ({ id: nextId++, tile })),
    ];
    if (laid.value.size === 0 || (cursor.value && !isEmpty(cursor.value.cell))) cursor.value = null;
    picked.value = undefined;
  }
  watch([board, rack], follow, { immediate: true });

  function change(id: number, how: (tile: RackTile) => RackTile): void {
    tiles.value = tiles.value.map((each) => (each.id === id ? how(each) : each));
    picked.value = undefined;
  }

  /** The way that the player most likely means to go from a square. */
  function directionAt(cell: Cell): Direction {
    const others = [...laid.value.keys()].filter((other) => other !== cell);
    if (others.some((other) => rowOf(SIZE, other) === rowOf(SIZE, cell))) return 'across';
    if (others.some((other) => colOf(SIZE, other) === colOf(SIZE, cell))) return 'down';
    const hasNeighbour = (dir: Direction): boolean =>
      [-1, 1].some((step) => !isEmpty(stepFrom(SIZE, cell, dir, step) ?? cell));
    return hasNeighbour('down') && !hasNeighbour('across') ? 'down' : 'across';
  }

  function firstFree(from: Cell | null, dir: Direction): Cursor | null {
    if (from === null) return null;
    return isFree(from) ? { cell: from, dir } : firstFree(stepFrom(SIZE, from, dir, 1), dir);
  }

  /** A square that is taken refuses the tile. */
  function put(id: number, cell: Cell, dir?: Direction): void {
    if (!isFree(cell)) return;
    change(id, (tile) => ({ ...tile, cell }));
    cursor.value = firstFree(cell, dir ?? directionAt(cell));
  }

  function takeBack(id: number): void {
    const cell = tiles.value.find((each) => each.id === id)?.cell;
    change(id, racked);
    if (cell !== undefined) cursor.value = { cell, dir: cursor.value?.dir ?? directionAt(cell) };
  }

  function tapTile({ id, cell }: RackTile): void {
    const opening = board() === EMPTY_BOARD ? firstFree(CENTRE, 'across') : null;
    const at = cursor.value ? firstFree(cursor.value.cell, cursor.value.dir) : opening;
    if (cell !== undefined) takeBack(id);
    else if (at) put(id, at.cell, at.dir);
    else picked.value = picked.value === id ? undefined : id;
  }

  function turn(): void {
    cursor.value &&= { ...cursor.value, dir: turned(cursor.value.dir) };
  }

  function tapSquare(cell: Cell): void {
    const own = tileAt(cell);
    if (own) takeBack(own.id);
    else if (picked.value !== undefined) put(picked.value, cell);
    else if (cursor.value?.cell === cell) turn();
    else if (isEmpty(cell)) cursor.value = { cell, dir: directionAt(cell) };
  }

  function spell(id: number, letter: string): void {
    change(id, (tile) => ({ ...tile, letter: letter.toLowerCase() }));
  }

  const spare = (tile: string): RackTile | undefined =>
    tiles.value.find((each) => each.tile === tile && each.cell === undefined);

  function recall(): void {
    tiles.value = tiles.value.map(racked);
    cursor.value = null;
    picked.value = undefined;
  }

  return proxyRefs({
    tiles,
    cursor,
    picked,
    laid,
    /** A blank that is on the board and has no letter yet. */
    unspelt: computed(() =>
      tiles.value.find(({ tile, cell, letter }) => tile === BLANK && cell !== undefined && !letter),
    ),
    tileAt,
    put,
    takeBack,
    tapTile,
    tapSquare,
    turn,
    spell,
    recall,
    /** Lays the letter, or a blank if the rack lacks it. */
    type(letter: string): void {
      const tile = spare(letter) ?? spare(BLANK);
      if (!tile) return;
      tapTile(tile);
      if (tile.tile === BLANK && picked.value === undefined) spell(tile.id, letter);
    },
    takeBackLast(): void {
      const last = tileAt(Math.max(...laid.value.keys()));
      if (last) takeBack(last.id);
    },
    /** Moves the cursor by one square, over tiles too, so that the whole board can be read. */
    step(dir: Direction, steps: number): void {
      const from = cursor.value;
      const cell = from ? (stepFrom(SIZE, from.cell, dir, steps) ?? from.cell) : CENTRE;
      cursor.value = { cell, dir: from?.dir ?? 'across' };
    },
    /** Lays a whole move in place of what was there. */
    layOut(move: Laid): void {
      recall();
      for (const [cell, letter] of move) {
        const tile = spare(tileOf(letter));
        if (tile) change(tile.id, (each) => ({ ...each, cell, letter }));
      }
    },
    /** Puts a tile back on the rack, at a place of the player's choosing. */
    arrange(id: number, place: number): void {
      const moved = tiles.value.filter((each) => each.id === id).map(racked);
      tiles.value = tiles.value.filter((each) => each.id !== id).toSpliced(place, 0, ...moved);
      if (laid.value.size === 0) cursor.value = null;
    },
    shuffle(random: Random): void {
      tiles.value = sample(random, tiles.value, tiles.value.length);
    },
  });
}

export type Draft = ReturnType<typeof useDraft>;
