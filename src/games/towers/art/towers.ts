import type { Colour } from '../rules/field';
import { face, type Drawing, type Shape } from './drawing';

/** A pennant for Blue, a swallowtail for Red, on a pole that stands at (x, y). */
const flag = (x: number, y: number): Drawing => [
  { path: `M${x} ${y}v-20`, width: 2.5 },
  { path: `M${x} ${y - 20}q8 0 16 6-8 5-16 6z`, fill: 'tint', width: 2.5, only: 'player' },
  { path: `M${x} ${y - 20}h17l-6 6 6 6h-17z`, fill: 'ink', width: 2, only: 'opponent' },
];

const wall = (path: string, fill: Colour | 'ink'): Shape => ({ path, fill, width: 3.2 });
const detail = (path: string): Shape => ({ path, width: 1.6 });
const door: Shape = { path: 'M-7 42v-6q0-8 7-8t7 8v6z', fill: 'wood', width: 2.6 };
const mat: Shape = { path: 'M-48 39a48 9.5 0 1096 0 48 9.5 0 10-96 0z', fill: 'tint', width: 2 };

/** Only the walls are red or green. The roof, the mat, the flag and the face are the owner's. */
export const TOWER_DRAWINGS: Record<Colour, Drawing> = {
  red: [
    mat,
    ...flag(32, -28),
    wall('M-27-8q0 26-5 50 32 2 64 0-5-24-5-50z', 'red'),
    wall('M-35-29h14v9h14v-9H7v9h14v-9h14q1 8 0 16l-8 7h-54l-8-7q-1-8 0-16z', 'ink'),
    detail('M-29 27h11m-5 0v8m-7 0h13M16 27h13m-7 0v8m-6 0h14'),
    ...face(6, 54),
    door,
  ],
  green: [
    mat,
    ...flag(32, -10),
    wall('M-44 0h23v42h-24q2-21 1-42zM44 0H21v42h24q-2-21-1-42z', 'green'),
    wall('M-45-11h8v6h6v-6h9V3h-23zM45-11h-8v6h-6v-6h-9V3h23z', 'ink'),
    wall('M-20-7q0 25-1 49 21 2 42 0-1-24-1-49z', 'green'),
    wall('M-25-7Q-12-18 0-36 12-18 25-7q-25 4-50 0z', 'ink'),
    detail('M-43 26h10m-4 0v7m-6 0h14M30 30l10-7M31 37l10-7'),
    { path: 'M-32 12v6M32 12v6', width: 4 },
    { path: 'M-8-10l-1-11 5 4 4-6 4 6 5-4-1 11z', fill: 'gold', line: null },
    ...face(6, 40),
    door,
  ],
};

/** Drawn over a tower, one more for each third of its hit points that it has lost. */
export const CRACKS: readonly Drawing[] = [
  [{ path: 'M-17-7l6 9-7 6 6 9m-6-9l-6 2', line: 'text', width: 2.4 }],
  [{ path: 'M18-7l-6 11 8 7-6 9 7 9-2 11m1-29l6-2M-22 41l4-9-5-7', line: 'text', width: 2.4 }],
];

const rubble = (fill: Colour): Drawing => [
  mat,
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
