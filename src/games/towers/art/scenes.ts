import { subjectOf } from '../rules/campaign';
import type { Side } from '../rules/field';
import type { Kind } from '../rules/kinds';
import type { Twist } from '../rules/terms';
import type { Drawing } from './drawing';
import { RUBBLE, SHIELD, STAR, TOWER_DRAWINGS } from './towers';
import { gilded, PUDDLE, RAYS, UNIT_DRAWINGS, WHIRL } from './units';

type Motion = 'lunge' | 'topple' | 'spin' | 'march' | 'wade' | 'swing';

interface Figure {
  readonly drawing: Drawing;
  readonly side: Side;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly motion: Motion | undefined;
}

/** A picture that says something without words, in a box of 120 by 60. */
export type Scene = readonly Figure[];

type Place = (drawing: Drawing, x: number, y: number, size: number, motion?: Motion) => Figure;

const figureOf =
  (side: Side): Place =>
  (drawing, x, y, size, motion) => ({ drawing, side, x, y, size, motion });
const ours = figureOf('player');
const theirs = figureOf('opponent');

const { pencil, eraser, plane, ruler, sharpener, blot } = UNIT_DRAWINGS;
const { red, green } = TOWER_DRAWINGS;

export const BELL: Drawing = [
  { path: 'M-8 28a8 9 0 0016 0M0-34v-9M-38-22l-7-6M38-22l7-6M-40-4h-8M40-4h8', width: 4 },
  { path: 'M-34 28q11-10 11-32 0-30 23-30T23-4q0 22 11 32z', fill: 'gold', width: 4 },
];
const HOURGLASS: Drawing = [
  { path: 'M-24-40Q-24-12-4 0-24 12-24 40h48Q24 12 4 0q20-12 20-40z', fill: 'blank', width: 4 },
  { path: 'M-15-20h30L0-4zM-19 38Q0 12 19 38z', fill: 'gold', line: null },
  { path: 'M-31-42h62M-31 42h62', width: 7 },
];
const SNORE: Drawing = [{ path: 'M-40 14h20l-20 24h20M-4-36h38L-4 8h38', width: 8 }];
const TRACK: Drawing = [
  { path: 'M-46 0h8m8 0h8m8 0h8m8 0h8m8 0h8m8 0h12l-6-5m6 5l-6 5', width: 2 },
];
const BROKEN_BRIDGE: Drawing = [
  { path: 'M-48-22q24-5 48 0t48 0v44q-24 5-48 0t-48 0z', fill: 'water', line: 'wave', width: 2 },
  {
    path: 'M-18-36h36v24l-9-6-7 8-9-8-11 5zM-18 36h36V15l-10 4-8-8-8 8-10-6z',
    fill: 'wood',
    line: 'grain',
    width: 3,
  },
  { path: 'M-18-26h36M-18 27h36M24-4l16 7', line: 'grain', width: 3 },
];

const duel = (hunter: Drawing, prey: Drawing): Scene => [
  ours(hunter, 30, 31, 50, 'lunge'),
  theirs(prey, 92, 34, 42, 'topple'),
  ours(STAR, 64, 22, 20),
];

/** What each kind is for. */
export const JOB_SCENES: Record<Kind, Scene> = {
  pencil: duel(pencil, plane),
  eraser: duel(eraser, pencil),
  plane: duel(plane, eraser),
  ruler: [
    ours(TRACK, 46, 54, 76),
    theirs(eraser, 56, 16, 26),
    theirs(red, 99, 32, 42),
    ours(ruler, 22, 28, 48, 'march'),
  ],
  sharpener: [
    ours(WHIRL, 60, 30, 60, 'spin'),
    theirs(pencil, 18, 17, 28, 'topple'),
    theirs(eraser, 22, 46, 26, 'topple'),
    theirs(ruler, 102, 30, 42, 'topple'),
    ours(sharpener, 60, 30, 38, 'spin'),
  ],
  blot: [ours(PUDDLE, 56, 30, 60), ours(blot, 46, 30, 38), theirs(sharpener, 82, 30, 34, 'wade')],
};

export function sceneOf(twist: Twist): Scene {
  switch (twist.type) {
    case 'onlyOne':
    case 'newKind':
      return JOB_SCENES[subjectOf({ twist }) ?? twist.kind];
    case 'bridgeOut':
      return [ours(BROKEN_BRIDGE, 76, 30, 72), ours(eraser, 20, 32, 36, 'swing')];
    case 'redDown': {
      const whose = figureOf(twist.side);
      return [whose(RUBBLE.red, 20, 36, 36), whose(green, 60, 27, 48), whose(red, 100, 36, 36)];
    }
    case 'holdOut':
      return [
        ours(green, 42, 27, 58),
        ours(SHIELD, 42, 47, 20),
        ours(HOURGLASS, 94, 32, 42, 'swing'),
      ];
    case 'earlyRush':
      return [
        ours(eraser, 20, 38, 32, 'lunge'),
        ours(BELL, 60, 28, 48, 'swing'),
        theirs(plane, 101, 36, 32),
      ];
    case 'quietTowers':
      return [ours(red, 26, 33, 48), ours(SNORE, 61, 18, 26, 'swing'), theirs(red, 94, 33, 48)];
    case 'fortress':
      return [
        theirs(red, 19, 40, 36),
        theirs(red, 101, 40, 36),
        theirs(green, 60, 27, 62),
        theirs(SHIELD, 60, 49, 19),
      ];
  }
}

export const WAY_SCENES = {
  spelling: [
    ours(BELL, 20, 30, 38, 'swing'),
    ours(RAYS, 68, 30, 60, 'spin'),
    ours(gilded(eraser), 68, 30, 46),
    theirs(pencil, 107, 38, 26, 'topple'),
  ],
  stage: [
    ours(ruler, 20, 32, 50),
    ours(sharpener, 60, 40, 36),
    ours(blot, 100, 36, 40),
    ours(STAR, 44, 12, 16),
    ours(STAR, 62, 9, 16),
    ours(STAR, 80, 12, 16),
  ],
  computer: [
    ours(pencil, 16, 36, 36),
    ours(plane, 48, 22, 30),
    ours(TRACK, 46, 52, 40),
    theirs(green, 92, 28, 54),
  ],
  person: [ours(eraser, 26, 32, 48), ours(STAR, 60, 28, 18), theirs(eraser, 94, 32, 48)],
} satisfies Record<string, Scene>;
