import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { PATIENCE_TICKS } from '@/games/towers/ai/guard';
import { REACTION_TICKS, TICKS_BETWEEN_ORDERS } from '@/games/towers/ai/commander';
import { MEAN_DELAYS } from '@/games/towers/ai/opponents';
import { BUDGET_TICKS, HORIZON_TICKS } from '@/games/towers/ai/planner';
import { DAYDREAMER, GENERAL, GUARD, habitsAt } from '@/games/towers/ai/skill';
import { BATTLE, FIGHT, FIRST_BATTLE } from '@/games/towers/rules/battle';
import * as bells from '@/games/towers/rules/bells';
import { CLASSIC } from '@/games/towers/rules/classic';
import { NUDGE, SPACING } from '@/games/towers/rules/crowd';
import { STAR_MISSES } from '@/games/towers/rules/ending';
import * as field from '@/games/towers/rules/field';
import { TICKS_BETWEEN_BLOWS } from '@/games/towers/rules/fight';
import { FIRST_HAND, KINDS } from '@/games/towers/rules/kinds';
import { SPELLING_SKILLS, SPELLING_TOWERS } from '@/games/towers/rules/record';
import { CLEARANCE, STRIDE } from '@/games/towers/rules/routes';
import { STAGES } from '@/games/towers/rules/stages';
import { GAME_TICKS, TICKS_PER_SECOND } from '@/games/towers/rules/world';

const DOCUMENT = 'docs/towers-design.md';

const paces = (length) => length / field.PACE;
const seconds = (ticks) => ticks / TICKS_PER_SECOND;
const NAMES = {
  pencil: 'Pencil',
  eraser: 'Eraser',
  plane: 'Paper plane',
  ruler: 'Ruler',
  sharpener: 'Sharpener',
  blot: 'Ink blot',
};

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
  ...FIRST_HAND.map((kind) => {
    const { damage, cooldown } = CLASSIC.kinds[kind];
    return [NAMES[kind], damage, `${seconds(cooldown)} s`, (damage / seconds(cooldown)).toFixed(1)];
  }),
  ...Object.entries(MEAN_DELAYS).map(([level, [low, high]]) => [
    level[0].toUpperCase() + level.slice(1),
    `${low} to ${high} s`,
  ]),
];

function unitRow(name, { hitPoints, damage, reach, cooldown, prey }) {
  return [name, hitPoints, damage, paces(reach), `${seconds(cooldown)} s`, NAMES[prey] ?? 'Towers'];
}

const STAGE_ROWS = STAGES.map(({ id, skill, hands, towerHitPoints }, index) => [
  index + 1,
  id,
  skill,
  ...field.SIDES.map((side) => hands[side].join(', ')),
  ...field.SIDES.map((side) => `${towerHitPoints[side].red}, ${towerHitPoints[side].green}`),
]).map((cells) => cells.map(String));

const BATTLE_ROWS = [
  ...KINDS.map((kind) => unitRow(NAMES[kind], BATTLE.kinds[kind])),
  ...FIRST_HAND.map((kind) => unitRow(`${NAMES[kind]}, version 1`, FIRST_BATTLE.kinds[kind])),
  ['A blow on prey', `${FIGHT.preyFactor} times the damage`],
  ['Rate of attack', `one blow every ${seconds(TICKS_BETWEEN_BLOWS)} s`],
  [
    'A tower’s shot',
    `${FIGHT.shotDamage} damage, within ${paces(FIGHT.shotRange)} paces of its centre`,
  ],
  ['Towers’ hit points', `red ${BATTLE.towerHitPoints.red}, green ${BATTLE.towerHitPoints.green}`],
  ['The blot’s puddle', `${paces(BATTLE.kinds.blot.puddle)} paces round it`],
  ['The rush', `the last ${seconds(BATTLE.rush.ticks)} s`],
  ['A blow on a tower', `${BATTLE.rush.towerFactor} times the damage`],
  ['Spacing', `${paces(SPACING)} paces`],
  ['A nudge', `up to ${paces(NUDGE)} paces a tick`],
  ['Slack at a tower', `${paces(FIGHT.towerSlack)} paces`],
  ...Object.entries({ Daydreamer: DAYDREAMER, Guard: GUARD, General: GENERAL }).map(
    ([name, skill]) => {
      const { lateness, wrongPicks, lookingAhead } = habitsAt(skill);
      return [name, skill, `${seconds(lateness)} s`, `${wrongPicks} %`, `${lookingAhead} %`];
    },
  ),
  ['Reaction time', `${seconds(REACTION_TICKS)} s`],
  ['Time between orders', `${seconds(TICKS_BETWEEN_ORDERS)} s`],
  ['The Guard’s patience', `${seconds(PATIENCE_TICKS)} s`],
  ['The General’s horizon', `${seconds(HORIZON_TICKS)} s`],
  ['The General’s budget', `${BUDGET_TICKS} ticks a decision`],
];

const SPELLING_ROWS = [
  ['Bells', `up to ${bells.MOST_BELLS}, ${seconds(bells.TICKS_BETWEEN_BELLS)} s apart`],
  ['Words at a bell', bells.WORDS_PER_BELL],
  ['A golden unit’s hit points', `${bells.GOLDEN.hitPoints} times its kind’s`],
  ['A golden unit’s damage', `${bells.GOLDEN.damage} times its kind’s`],
  ['Both sides’ towers', `red ${SPELLING_TOWERS.red}, green ${SPELLING_TOWERS.green}`],
  ['The opponent’s skill', `${SPELLING_SKILLS.join(', then ')}`],
  ['Misses for two stars, and three', STAR_MISSES.join(', and ')],
];

/** Writes each row's values into the next table row of that name, and leaves the reasons beside them. */
function fillTables(text, rows) {
  const unwritten = [...rows];
  const filled = text.replace(/^\|(.*)\|$/gm, (line, inside) => {
    const cells = inside.split('|').map((cell) => cell.trim());
    const index = unwritten.findIndex(([name]) => name === cells[0]);
    if (index < 0) return line;
    return `| ${Object.assign(cells, ...unwritten.splice(index, 1)).join(' | ')} |`;
  });
  expect(unwritten, 'rows that the document lacks').toEqual([]);
  return format(filled, { parser: 'markdown' });
}

test('the design document’s numbers are generated from the rules (`-u` writes them)', async () => {
  const rows = [...CLASSIC_ROWS, ...BATTLE_ROWS, ...STAGE_ROWS, ...SPELLING_ROWS];
  const generated = await fillTables(readFileSync(DOCUMENT, 'utf8'), rows);
  await expect(generated).toMatchFileSnapshot(`../../../${DOCUMENT}`);
});
