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
  ['pencils', 0, FIRST_HAND, ['pencil'], USUAL, [100, 150], { type: 'onlyOne', kind: 'pencil' }],
  ['planes', 10, FIRST_HAND, ['plane'], USUAL, [150, 250], { type: 'onlyOne', kind: 'plane' }],
  ['erasers', 20, FIRST_HAND, ['eraser'], USUAL, [200, 300], { type: 'onlyOne', kind: 'eraser' }],
  ['headStart', 5, FIRST_HAND, FIRST_HAND, USUAL, USUAL, { type: 'redDown', side: 'opponent', lane: LEFT }],
  ['sharpener', 33, ['eraser', 'plane', 'sharpener'], ['pencil', 'eraser', 'ruler'], USUAL, USUAL, { type: 'newKind', kind: 'sharpener' }],
  ['holdOut', 30, ['pencil', 'eraser', 'sharpener'], ['pencil', 'eraser', 'ruler'], [250, 400], [900, 1500], { type: 'holdOut', seconds: 60 }],
  ['ceasefire', 20, FIRST_HAND, FIRST_HAND, USUAL, [400, 600], { type: 'quietTowers' }],
  ['oneBridge', 24, FIRST_HAND, FIRST_HAND, USUAL, [400, 600], { type: 'bridgeOut', lane: LEFT }],
  ['ruler', 48, ['plane', 'ruler', 'sharpener'], ['eraser', 'ruler', 'sharpener'], USUAL, USUAL, { type: 'newKind', kind: 'ruler' }],
  ['fortress', 55, ['eraser', 'ruler', 'sharpener'], ['pencil', 'eraser', 'ruler'], USUAL, [1000, 1500], { type: 'fortress' }],
  ['blot', 40, ['eraser', 'plane', 'blot'], ['eraser', 'plane', 'sharpener'], USUAL, [350, 550], { type: 'newKind', kind: 'blot' }],
  ['breach', 60, ['eraser', 'plane', 'sharpener'], ['pencil', 'eraser', 'ruler'], USUAL, USUAL, { type: 'redDown', side: 'player', lane: RIGHT }],
  ['siege', 62, ['eraser', 'sharpener', 'blot'], ['eraser', 'ruler', 'sharpener'], [150, 250], [900, 1500], { type: 'holdOut', seconds: 90 }],
  ['earlyBell', 62, ['plane', 'ruler', 'sharpener'], ['eraser', 'ruler', 'sharpener'], USUAL, USUAL, { type: 'earlyRush', seconds: 45 }],
  ['twoRulers', 65, ['eraser', 'ruler', 'sharpener'], ['eraser', 'plane', 'ruler'], USUAL, [350, 550], { type: 'fortress' }],
  ['guard', 70, ['eraser', 'plane', 'sharpener'], ['eraser', 'plane', 'ruler'], [200, 300], USUAL, { type: 'quietTowers' }],
  ['lastBell', 77, ['eraser', 'plane', 'blot'], ['eraser', 'plane', 'sharpener'], USUAL, USUAL, { type: 'earlyRush', seconds: 90 }],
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
