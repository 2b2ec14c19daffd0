import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PATIENCE_TICKS } from '@/games/towers/ai/guard';
import { REACTION_TICKS, TICKS_BETWEEN_ORDERS } from '@/games/towers/ai/humanPace';
import { LONGEST_DAYDREAM_TICKS, MEAN_DELAYS } from '@/games/towers/ai/opponents';
import { BUDGET_TICKS, HORIZON_TICKS } from '@/games/towers/ai/planner';
import * as battle from '@/games/towers/rules/battle';
import { CLASSIC } from '@/games/towers/rules/classic';
import * as field from '@/games/towers/rules/field';
import { CLEARANCE, STRIDE } from '@/games/towers/rules/routes';
import { GAME_TICKS, KINDS, TICKS_PER_SECOND } from '@/games/towers/rules/world';

const rows = readFileSync('docs/towers-design.md', 'utf8')
  .split('\n')
  .filter((line) => line.startsWith('|'))
  .map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );

const paces = (length) => length / field.PACE;
const seconds = (ticks) => ticks / TICKS_PER_SECOND;
const NAMES = { pencil: 'Pencil', eraser: 'Eraser', plane: 'Paper plane' };

function towerRow(name, colour) {
  const sites = field.TOWER_SITES.filter((site) => site.colour === colour);
  const places = sites.map(({ x, y }) => `(${paces(x)}, ${paces(y)})`).join(', ');
  return [name, places, paces(sites[0].radius), CLASSIC.towerHitPoints[colour]];
}

const CLASSIC_ROWS = [
  ['Field', `${paces(field.WIDTH)} × ${paces(field.HEIGHT)} paces`],
  [
    'Moat',
    `y from ${paces(field.MIDLINE - field.MOAT_HALF_WIDTH)} to ${paces(field.MIDLINE + field.MOAT_HALF_WIDTH)}`,
  ],
  [
    'Bridges',
    `x = ${field.LANES.map(paces).join(' and ')}, ${paces(2 * field.BRIDGE_HALF_WIDTH)} paces wide`,
  ],
  ['Speed', `${paces(STRIDE * TICKS_PER_SECOND)} paces a second`],
  ['Clearance', `${paces(CLEARANCE)} paces`],
  ['Clock', `${seconds(GAME_TICKS)} s`],
  ['Tick', `${1000 / TICKS_PER_SECOND} ms`],
  towerRow('Red', 'red'),
  towerRow('Green', 'green'),
  ...KINDS.map((kind) => {
    const { damage, cooldown } = CLASSIC.kinds[kind];
    return [NAMES[kind], damage, `${seconds(cooldown)} s`, (damage / seconds(cooldown)).toFixed(1)];
  }),
  ...Object.entries(MEAN_DELAYS).map(([level, [low, high]]) => [
    level[0].toUpperCase() + level.slice(1),
    `${low} to ${high} s`,
  ]),
];

const BATTLE_ROWS = [
  ...KINDS.map((kind) => {
    const { hitPoints, damage, cooldown } = battle.BATTLE.kinds[kind];
    return [
      NAMES[kind],
      hitPoints,
      damage,
      paces(battle.REACH[kind]),
      `${seconds(cooldown)} s`,
      NAMES[battle.PREY[kind]],
    ];
  }),
  ['A blow on prey', `${battle.PREY_FACTOR} times the damage`],
  ['Rate of attack', `one blow every ${seconds(battle.TICKS_BETWEEN_BLOWS)} s`],
  [
    'A tower’s shot',
    `${battle.TOWER_SHOT.damage} damage, within ${paces(battle.TOWER_SHOT.range)} paces of its centre`,
  ],
  [
    'Towers’ hit points',
    `red ${battle.BATTLE.towerHitPoints.red}, green ${battle.BATTLE.towerHitPoints.green}`,
  ],
  ['Reaction time', `${seconds(REACTION_TICKS)} s`],
  ['Time between orders', `${seconds(TICKS_BETWEEN_ORDERS)} s`],
  ['The Daydreamer’s delay', `${seconds(REACTION_TICKS)} to ${seconds(LONGEST_DAYDREAM_TICKS)} s`],
  ['The Guard’s patience', `${seconds(PATIENCE_TICKS)} s`],
  ['The General’s horizon', `${seconds(HORIZON_TICKS)} s`],
  ['The General’s budget', `${BUDGET_TICKS} ticks a decision`],
];

test.each([...CLASSIC_ROWS, ...BATTLE_ROWS])(
  'the design document is right about: %s',
  (...cells) => {
    const named = rows.filter(([name]) => name === cells[0]);
    expect(named.map((row) => row.slice(0, cells.length))).toContainEqual(cells.map(String));
  },
);
