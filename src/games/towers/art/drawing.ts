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
  gilt: '#ffbf00',
  gleam: '#fff3a6',
  giltLine: '#1b3a8c',
  glow: '#ffe98ccc',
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
  gilt: '#ffc928',
  gleam: '#fff3a6',
  giltLine: '#7a4e00',
  glow: '#ffe27a73',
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

/** Blue's figures smile. Red's wear a bandit's mask, `width` wide. */
export function face(y: number, width: number, line: Paint = 'ink'): Drawing {
  const mask = `M${-width / 2} ${y - 7}h${width}l9-5-3 8 5 6-11-1v7H5l-5-3-5 3H${-width / 2}z`;
  const glare = line === 'ink' ? 'blank' : 'ink';
  return [
    { path: `M-7 ${y - 2}v3M7 ${y - 2}v3`, line, width: 6, only: 'player' },
    { path: `M-7 ${y + 9}q7 7 14 0`, line, width: 3.5, only: 'player' },
    { path: mask, fill: line, line: null, only: 'opponent' },
    { path: `M-10 ${y - 1}l5 2M10 ${y - 1}l-5 2`, line: glare, width: 5, only: 'opponent' },
    { path: `M-6 ${y + 15}q6-4 12 0`, line, width: 3.5, only: 'opponent' },
  ];
}
