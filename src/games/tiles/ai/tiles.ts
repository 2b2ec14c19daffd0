import { range } from '@/core/lib/numbers';
import { BLANK, valueOf, type TileSet } from '../rules/tileSet';
import { BLANK_TILE } from './lexicon';

/** The engine's tiles are numbers: a letter's place in the alphabet, or `BLANK_TILE`. */
export type Tiles = readonly number[];

/** Sorted, as a rack must be. */
export const toTiles = ({ letters }: TileSet, text: string): number[] =>
  Array.from(text, (tile) => (tile === BLANK ? BLANK_TILE : letters.indexOf(tile))).sort(
    (a, b) => a - b,
  );

export const toText = ({ letters }: TileSet, tiles: Tiles): string =>
  tiles.map((tile) => letters[tile] ?? BLANK).join('');

export const tileValues = (set: TileSet): Int32Array =>
  Int32Array.from(range(BLANK_TILE + 1), (tile) => valueOf(set, toText(set, [tile])));

export function totalValue(values: Int32Array, tiles: Tiles): number {
  let total = 0;
  for (const tile of tiles) total += values[tile]!;
  return total;
}

/** A subrack is a set of a rack's places, a bit for each. */
export const tilesAt = (rack: Tiles, subrack: number): number[] =>
  rack.filter((_, place) => subrack & (1 << place));

export const subrackOf = (rack: Tiles, tiles: Tiles): number =>
  tiles.reduce(
    (subrack, tile) =>
      subrack | (1 << rack.findIndex((each, place) => each === tile && !(subrack & (1 << place)))),
    0,
  );

/** Adds a tile to a rack, and keeps it sorted. */
export function insertTile(rack: number[], tile: number): void {
  let place = rack.length;
  for (; place > 0 && rack[place - 1]! > tile; place--) rack[place] = rack[place - 1]!;
  rack[place] = tile;
}
