/** A sticker is printed, so it keeps its colours in both themes. */
const PAINTS = {
  ink: '#1b3a8c',
  white: '#ffffff',
  blue: '#8db1ff',
  water: '#b4dcf7',
  pink: '#ffc4d3',
  red: '#f28b80',
  orange: '#ffb25e',
  gold: '#ffd84d',
  green: '#86cf9f',
  violet: '#c5a8f5',
  wood: '#f0cf9a',
  brown: '#c08b55',
  steel: '#d9dee8',
};

type Paint = keyof typeof PAINTS;

/** The attributes of one SVG path, in a box that runs from −50 to 50. */
export interface Shape {
  readonly d: string;
  readonly fill: string;
  readonly stroke: string;
  readonly 'stroke-width': number;
}

export const line = (d: string, width = 3.5, paint: Paint = 'ink'): Shape => ({
  d,
  fill: 'none',
  stroke: PAINTS[paint],
  'stroke-width': width,
});

/** A coloured area, outlined in ink. */
export const area = (d: string, paint: Paint, width = 3.5): Shape => ({
  ...line(d, width),
  fill: PAINTS[paint],
});

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

export const eyes = (x: number, y: number, apart: number, paint: Paint = 'ink'): Shape =>
  line(`M${x - apart} ${y - 2}v3M${x + apart} ${y - 2}v3`, 5.5, paint);

/** The smile of Towers' figures, with rosy cheeks. */
export const face = (x: number, y: number, apart = 7): Shape[] => [
  line(`M${x - apart - 6} ${y + 7}h.1M${x + apart + 6} ${y + 7}h.1`, 6, 'pink'),
  eyes(x, y, apart),
  line(`M${x - 5} ${y + 8}q5 6 10 0`, 3),
];
