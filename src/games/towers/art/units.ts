import { range } from '@/core/lib/numbers';
import type { Kind } from '../rules/kinds';
import { face, type Drawing, type Shape } from './drawing';

export const UNIT_DRAWINGS: Record<Kind, Drawing> = {
  pencil: [
    { path: 'M-8 34l-1 11h-8M8 34l1 11h8M-18 6l-10 9M18 6l10-8' },
    { path: 'M-18 23v6q0 7 7 7h22q7 0 7-7v-6z', fill: 'pink' },
    { path: 'M-18-18q-1 21 0 42 18 1 36 0 1-21 0-42z', fill: 'tint' },
    { path: 'M-18-18L0-47l18 29q-6 8-12 1-6 7-12 0-6 7-12-1z', fill: 'wood' },
    { path: 'M0-47l7 12q-7 3-14 0z', fill: 'ink' },
    ...face(1, 36),
  ],
  eraser: [
    { path: 'M-15 30l-1 13h-10M15 30l1 13h10M-33 6q-13 0-11-14M33 6q13 0 11-14', width: 5.5 },
    { path: 'M-30-10v-15q0-12 12-12h28q20 2 20 18v9z', fill: 'pink' },
    { path: 'M-21-22q0-6 7-6', line: 'blank', width: 4 },
    { path: 'M-33-13q33-2 66 0 1 22 0 44-33 2-66 0-1-22 0-44z', fill: 'tint' },
    { path: 'M-25 25l5-7M-18 25l3-4M20 25l5-7', width: 2.5 },
    ...face(3, 64),
  ],
  plane: [
    { path: 'M0-46l-11 72L0 42l11-16z', fill: 'tint' },
    { path: 'M0-46Q-24-6-43 36l32-10z', fill: 'blank', only: 'player' },
    { path: 'M0-46Q24-6 43 36L11 26z', fill: 'tint', only: 'player' },
    { path: 'M-21 14h.1M21 14h.1', width: 9, only: 'player' },
    { path: 'M0-46L-45 38l17-14 5 11 12-9z', fill: 'tint', only: 'opponent' },
    { path: 'M0-46L45 38 28 24l-5 11-12-9z', fill: 'tint', only: 'opponent' },
    { path: 'M-20-4l12 4M-27 10l17 4M20-4L8 0M27 10l-17 4', width: 5, only: 'opponent' },
    { path: 'M0-40v80', width: 3 },
  ],
  ruler: [
    { path: 'M-7 33l-5 13h-8M7 33l5 13h8M-16 14l-9-3-2-10M16 14l9 4v9', width: 3.8 },
    { path: 'M-16-47q16-1 32 0 1 40 0 80-16 1-32 0-1-40 0-80z', fill: 'tint', width: 3.8 },
    { path: 'M-16-47q16-1 32 0v42h-32z', fill: 'gold', width: 3.8 },
    { path: 'M-16-40h15m-15 7h8m-8 7h15m-15 7h8m-8 7h15', width: 2.8 },
    { path: 'M8-39h.1', width: 6 },
    ...face(9, 32),
  ],
  sharpener: [
    { path: 'M-13 34l-2 11h-9M13 34l2 11h9M-31 12l-12 6M31 12l12 6' },
    { path: 'M4-16L-8-41l11 1 5-8 8 7 11-3 1 10 11 3-5 9 5 8z', fill: 'wood', width: 3.5 },
    { path: 'M6-18l4-17M8-17l14-13M10-16l18-5', line: 'grain', width: 2.2 },
    { path: 'M-33 8a33 28 0 1066 0 33 28 0 10-66 0z', fill: 'tint' },
    { path: 'M-27-9l3-17 42 4 4 13z', fill: 'steel', width: 3.8 },
    { path: 'M-5-17h.1', width: 8 },
    ...face(8, 62),
  ],
  blot: [
    {
      path: 'M-9-22q-2-19 8-19t7 19q6 3 14-7 9-7 13 1 2 6-8 14-2 8 12 9 10 3 7 10-3 5-15 4-4 5 5 14 5 9-3 12-6 1-14-9-6 0-7 10-3 9-11 6-5-3-4-14-5-3-14 6-9 5-12-3-1-6 11-13 1-6-13-8-9-3-6-10 4-5 17-2 4-4-5-13-5-9 3-11 6-1 15 4z',
      fill: 'ink',
      width: 3,
    },
    { path: 'M-36-32h.1M43-34h.1M44 29h.1', width: 7 },
    { path: 'M0-35q-3 2-2 8', line: 'tint', width: 3.5 },
    ...face(0, 38, 'blank'),
  ],
};

const GLINTS: Drawing = [
  {
    path: 'M38-49q1 10 11 11-10 1-11 11-1-10-11-11 10-1 11-11zM-40-44q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7z',
    fill: 'gleam',
    line: 'gilt',
    width: 2.5,
  },
];

/** A unit's drawing in gold, with a glint or two. */
export const gilded = (drawing: Drawing): Drawing => [
  ...drawing.map((shape): Shape => ({
    ...shape,
    fill: shape.fill && (shape.fill === 'tint' || shape.fill === 'ink' ? 'gilt' : 'gleam'),
    line: shape.line === undefined || shape.line === 'ink' ? 'giltLine' : shape.line,
  })),
  ...GLINTS,
];

function sunburst(points: number, inner: number, outer: number): string {
  const corners = range(2 * points).map((corner) => {
    const [angle, radius] = [(Math.PI * corner) / points, corner % 2 ? inner : outer];
    return `${(radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}z`;
}

/** The light behind a golden unit, and the flash of its blow. */
export const RAYS: Drawing = [
  { path: sunburst(12, 33, 48), fill: 'glow', line: 'gilt', width: 1.5 },
];

/** The ink round a blot. It fills its box, which is as wide as the blot's hold. */
export const PUDDLE: Drawing = [
  {
    path: 'M0-46q14-5 22 6 17 0 18 16 12 9 6 24 6 15-7 24-2 17-18 16-9 11-22 6-15 5-23-7-16-1-16-17-11-8-6-22-5-15 7-23 1-17 17-17 9-10 22-6z',
    fill: 'tint',
    width: 1.5,
  },
  { path: 'M-34 12q3 12 13 17M30-20q-4-8-11-11', line: 'blank', width: 2.5 },
];

/** A splash is drawn on the feet of a walker that has stepped in ink. */
export const SPLASH: Drawing = [
  {
    path: 'M-40 6q-8-14 12-12l2-18 10 15 14-8 9 9 17-17 1 19q24-2 16 12-10 16-40 14T-40 6z',
    fill: 'ink',
  },
];

/** The shavings that a sharpener throws as it strikes. */
export const WHIRL: Drawing = [
  {
    path: 'M8-43a44 44 0 0133 27M43 8a44 44 0 01-27 33M-8 43a44 44 0 01-33-27M-43-8a44 44 0 0127-33',
    width: 2.5,
  },
  {
    path: 'M-9-31l-3-12 7 2 4-6 4 6 6-1zM31-9l12-3-2 7 6 4-6 4 1 6zM9 31l3 12-7-2-4 6-4-6-6 1zM-31 9l-12 3 2-7-6-4 6-4-1-6z',
    fill: 'wood',
    width: 1.6,
  },
];

/** The shot is drawn flying to the right. */
export const SHOT: Drawing = [
  { path: 'M-44 0Q0-22 22-20a20 20 0 010 40Q0 22-44 0z', fill: 'ink', line: 'ground', width: 7 },
];
