import type { Side } from '../rules/field';

const BALLPOINT = {
  ground: '#fffefa',
  rule: '#e3ebf5',
  playerHalf: '#d9e5fdb3',
  opponentHalf: '#fde3de99',
  text: '#1c2333',
  blank: '#ffffff',
  shadow: '#13234a2b',
  water: '#b4dcf7',
  wave: '#3f78bd',
  wood: '#f0cf9a',
  grain: '#8a5d24',
  grass: '#6fae7c',
  pink: '#ffc4d3',
  gold: '#ffd84d',
  highlight: '#ffc400',
  steel: '#d9dee8',
  red: '#f28b80',
  green: '#86cf9f',
  player: '#1b3a8c',
  playerTint: '#8db1ff',
  opponent: '#b3241f',
  opponentTint: '#ff9d8f',
};

export type Palette = typeof BALLPOINT;

const CHALK: Palette = {
  ground: '#24332e',
  rule: '#2e403a',
  playerHalf: '#6f9fff24',
  opponentHalf: '#ff7a6b1c',
  text: '#f4f6ee',
  blank: '#2c3d37',
  shadow: '#00000047',
  water: '#27506b',
  wave: '#a5d8f5',
  wood: '#6f5b3a',
  grain: '#ecd3a0',
  grass: '#6fa885',
  pink: '#a56a80',
  gold: '#b3952e',
  highlight: '#ffdd55',
  steel: '#6c7a80',
  red: '#a8483f',
  green: '#35855a',
  player: '#c4dbff',
  playerTint: '#3f6bb8',
  opponent: '#ffbdb4',
  opponentTint: '#b8473c',
};

export const PALETTES = { light: BALLPOINT, dark: CHALK };

/** `ink` and `tint` are the owner's. */
export type Paint = keyof Palette | 'ink' | 'tint';

/** One SVG path, in a box that runs from −50 to 50. It is outlined in ink unless `line` is null. */
export interface Shape {
  readonly path: string;
  readonly fill?: Paint;
  readonly line?: Paint | null;
  readonly width?: number;
  /** Only this side's drawing has it, so that shape tells the owner as well as colour. */
  readonly only?: Side;
}

/** The canvas and the SVG icons are both drawn from these. */
export type Drawing = readonly Shape[];

export interface InkedShape {
  readonly path: string;
  readonly fill: string | undefined;
  readonly line: string | undefined;
  readonly width: number;
}

const LINE_WIDTH = 4.5;

export function inked(drawing: Drawing, side: Side, colours: Palette): InkedShape[] {
  const paints = { ...colours, ink: colours[side], tint: colours[`${side}Tint`] };
  return drawing
    .filter(({ only = side }) => only === side)
    .map(({ path, fill, line = 'ink', width = LINE_WIDTH }) => ({
      path,
      fill: fill && paints[fill],
      line: line ? paints[line] : undefined,
      width,
    }));
}
