import type { Colour } from '../../rules/field';
import type { Drawing, Shape } from './drawing';

/** A pennant for the player, a swallowtail for the computer, on a pole that stands at (x, y). */
const flag = (x: number, y: number): Drawing => [
  { path: `M${x} ${y}v-21`, width: 2.5 },
  { path: `M${x} ${y - 21}q9 0 19 6-10 5-19 6z`, fill: 'playerTint', width: 2.5, only: 'player' },
  { path: `M${x} ${y - 21}h20l-7 6 7 6h-20z`, fill: 'ink', width: 2, only: 'opponent' },
];

const wall = (path: string, fill: Colour): Shape => ({ path, fill, width: 3.2 });
const detail = (path: string): Shape => ({ path, width: 1.6 });
const door: Drawing = [
  { path: 'M-9 42V29q0-11 9-11t9 11v13z', fill: 'wood', width: 2.6 },
  detail('M0 19v22'),
];

export const TOWER_DRAWINGS: Record<Colour, Drawing> = {
  red: [
    ...flag(0, -26),
    wall('M-27-8q0 26-5 50 32 2 64 0-5-24-5-50z', 'red'),
    wall('M-35-29h14v9h14v-9H7v9h14v-9h14q1 8 0 16l-8 7h-54l-8-7q-1-8 0-16z', 'red'),
    detail('M-26 8h11m-5 0v8m-7 0h13M14 24h14m-7 0v8m-6 0h14M17 2l7-5M17 9l8-6M20 14l6-4'),
    { path: 'M0 2v6', width: 5 },
    ...door,
  ],
  green: [
    ...flag(0, -27),
    wall('M-44-8h8v6h7v-6h8v50h-24q2-25 1-50zM44-8h-8v6h-7v-6h-8v50h24q-2-25-1-50z', 'green'),
    wall('M-20-7q0 25-1 49 21 2 42 0-1-24-1-49z', 'green'),
    wall('M-24-7Q-8-16 0-30 8-16 24-7q-24 4-48 0z', 'green'),
    detail('M-43 26h10m-4 0v7m-6 0h14M30 30l10-7M31 37l10-7M3-20l-4 9M9-14l-2 4'),
    { path: 'M-32 9v6M32 9v6', width: 4 },
    { path: 'M-8 11L-9 1l5 4 4-6 4 6 5-4-1 10z', fill: 'gold', width: 1.8 },
    ...door,
  ],
};

/** Drawn over a tower, one more for each third of its hit points that it has lost. */
export const CRACKS: readonly Drawing[] = [
  [{ path: 'M-17-7l6 9-7 6 6 9m-6-9l-6 2', line: 'text', width: 2.4 }],
  [{ path: 'M18-7l-6 11 8 7-6 9 7 9-2 11m1-29l6-2M-22 41l4-9-5-7', line: 'text', width: 2.4 }],
];

const rubble = (fill: Colour): Drawing => [
  { path: 'M-30 41l2-25 9 7 7-9 6 13 12-5 8 8 10-9 6 20z', fill, width: 2.6 },
  { path: 'M-44 41l2-9 11 2-1 8zM33 42l1-8 10-1 1 8zM-8 44l2-9 14 1-1 9z', fill, width: 2.2 },
  { path: 'M8 22l7-27', width: 2.2 },
  { path: 'M15-5q8 5 16 3l-3 11q-8 2-16-3z', fill: 'blank', width: 2 },
];

export const RUBBLE: Record<Colour, Drawing> = { red: rubble('red'), green: rubble('green') };

export const SHIELD: Drawing = [
  { path: 'M0-42q18 12 36 10Q40 22 0 44-40 22-36-32q18 2 36-10z', fill: 'gold', width: 7 },
  { path: 'M-9-4v-7q0-10 9-10t9 10v7', width: 6 },
  { path: 'M-14-3h28v20h-28z', fill: 'ink' },
];

export const STAR: Drawing = [
  { path: 'M0-44l13 29 32 3-24 22 7 32L0 25l-28 17 7-32-24-22 32-3z', fill: 'gold', width: 5 },
];
