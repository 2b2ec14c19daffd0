import { LANES } from './field';
import { FIRST_HAND, type Hand } from './kinds';
import type { Terms, Twist } from './terms';

export interface Stage extends Omit<Terms, 'rulesVersion'> {
  /** Stored games name their stage by this, so it never changes. */
  readonly id: (typeof ROWS)[number][0];
  /** The opponent's skill runs from 0 to 100. */
  readonly skill: number;
  readonly twist: Twist;
}

type HitPoints = readonly [red: number, green: number];
type Row = readonly [
  id: string,
  skill: number,
  ours: Hand,
  theirs: Hand,
  ourTowers: HitPoints,
  theirTowers: HitPoints,
  twist: Twist,
];

const [LEFT, RIGHT] = LANES;
const USUAL: HitPoints = [300, 500];

// prettier-ignore
const ROWS = [
  // The first three teach one counter each. Low towers make a first win quick.
  ['pencils', 0, FIRST_HAND, ['pencil'], USUAL, [100, 150], { type: 'onlyOne', kind: 'pencil' }],
  ['planes', 10, FIRST_HAND, ['plane'], USUAL, [150, 250], { type: 'onlyOne', kind: 'plane' }],
  ['erasers', 20, FIRST_HAND, ['eraser'], USUAL, [200, 300], { type: 'onlyOne', kind: 'eraser' }],
  // All three counters are needed at once, but the green tower is near.
  ['headStart', 5, FIRST_HAND, FIRST_HAND, USUAL, USUAL, { type: 'redDown', side: 'opponent', lane: LEFT }],
  // The sharpener stops the ruler, so it is won first. From here on, one spot is not enough.
  ['sharpener', 33, ['eraser', 'plane', 'sharpener'], ['pencil', 'eraser', 'ruler'], USUAL, USUAL, { type: 'newKind', kind: 'sharpener' }],
  // Their towers are too tough to race, so this teaches defence alone.
  ['holdOut', 30, ['pencil', 'eraser', 'sharpener'], ['pencil', 'eraser', 'ruler'], [250, 400], [900, 1500], { type: 'holdOut', seconds: 60 }],
  // With no tower shooting, even a stray unit must be answered.
  ['ceasefire', 20, FIRST_HAND, FIRST_HAND, USUAL, [400, 600], { type: 'quietTowers' }],
  // Walkers meet in one lane, and planes have the other.
  ['oneBridge', 24, FIRST_HAND, FIRST_HAND, USUAL, [400, 600], { type: 'bridgeOut', lane: LEFT }],
  // The ruler gets through when their sharpener is busy.
  ['ruler', 48, ['plane', 'ruler', 'sharpener'], ['eraser', 'ruler', 'sharpener'], USUAL, USUAL, { type: 'newKind', kind: 'ruler' }],
  // Towers this tough show what the ruler is for.
  ['fortress', 55, ['eraser', 'ruler', 'sharpener'], ['pencil', 'eraser', 'ruler'], USUAL, [1000, 1500], { type: 'fortress' }],
  // The blot clogs their sharpener, and holds walkers for the other kinds.
  ['blot', 40, ['eraser', 'plane', 'blot'], ['eraser', 'plane', 'sharpener'], USUAL, [350, 550], { type: 'newKind', kind: 'blot' }],
  // Every enemy heads for the one red tower that is left.
  ['breach', 60, ['eraser', 'plane', 'sharpener'], ['pencil', 'eraser', 'ruler'], USUAL, USUAL, { type: 'redDown', side: 'player', lane: RIGHT }],
  // The blot and the sharpener have to defend together.
  ['siege', 62, ['eraser', 'sharpener', 'blot'], ['eraser', 'ruler', 'sharpener'], [150, 250], [900, 1500], { type: 'holdOut', seconds: 90 }],
  // The player must get ahead before the rush.
  ['earlyBell', 62, ['plane', 'ruler', 'sharpener'], ['eraser', 'ruler', 'sharpener'], USUAL, USUAL, { type: 'earlyRush', seconds: 45 }],
  // Both sides attack with a ruler, so the player must also defend against one.
  ['twoRulers', 65, ['eraser', 'ruler', 'sharpener'], ['eraser', 'plane', 'ruler'], USUAL, [350, 550], { type: 'fortress' }],
  // This is the first opponent that makes no mistakes.
  ['guard', 70, ['eraser', 'plane', 'sharpener'], ['eraser', 'plane', 'ruler'], [200, 300], USUAL, { type: 'quietTowers' }],
  // This is the first opponent that sometimes looks ahead.
  ['lastBell', 77, ['eraser', 'plane', 'blot'], ['eraser', 'plane', 'sharpener'], USUAL, USUAL, { type: 'earlyRush', seconds: 90 }],
  // The player is given the hand that can beat the General.
  ['general', 100, ['eraser', 'sharpener', 'blot'], ['eraser', 'ruler', 'sharpener'], USUAL, [400, 600], { type: 'fortress' }],
] as const satisfies readonly Row[];

const hitPoints = ([red, green]: HitPoints): Terms['towerHitPoints']['player'] => ({ red, green });

export const STAGES: readonly Stage[] = ROWS.map(
  ([id, skill, ours, theirs, ourTowers, theirTowers, twist]) => ({
    id,
    skill,
    hands: { player: ours, opponent: theirs },
    towerHitPoints: { player: hitPoints(ourTowers), opponent: hitPoints(theirTowers) },
    twist,
  }),
);

/** Stages are numbered from 1. A stage that this version lacks gets 0. */
export const stageNumber = (id: string): number => STAGES.findIndex((stage) => stage.id === id) + 1;
