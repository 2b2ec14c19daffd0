import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { PATIENCE_TICKS } from '@/games/towers/ai/guard';
import { REACTION_TICKS, TICKS_BETWEEN_ORDERS } from '@/games/towers/ai/commander';
import { MEAN_DELAYS } from '@/games/towers/ai/opponents';
import { BUDGET_TICKS, HORIZON_TICKS } from '@/games/towers/ai/planner';
import { DAYDREAMER, GENERAL, GUARD, habitsAt } from '@/games/towers/ai/skill';
import { BATTLE, FIGHT } from '@/games/towers/rules/battle';
import * as bells from '@/games/towers/rules/bells';
import { CLASSIC } from '@/games/towers/rules/classic';
import { NUDGE, SPACING } from '@/games/towers/rules/crowd';
import { STAR_MISSES } from '@/games/towers/rules/ending';
import * as field from '@/games/towers/rules/field';
import { TICKS_BETWEEN_BLOWS } from '@/games/towers/rules/fight';
import { FIRST_HAND, KINDS } from '@/games/towers/rules/kinds';
import { SPELLING_SKILLS, SPELLING_TOWERS } from '@/games/towers/rules/record';
import { STRIDE } from '@/games/towers/rules/routes';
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

const hitPoints = ({ red, green }) => `red ${red}, green ${green}`;

function towerRow(name, colour) {
  const sites = field.TOWER_SITES.filter(
    (site) => site.colour === colour && site.side === 'player',
  );
  const places = sites.map(({ x, y }) => `(${paces(x)}, ${paces(y)})`).join(' and ');
  return [name, `${places}, radius ${paces(sites[0].radius)}`];
}

const FIELD_ROWS = [
  ['Field', `${paces(field.WIDTH)} × ${paces(field.HEIGHT)}`],
  [
    'Moat',
    `y from ${paces(field.MIDLINE - field.MOAT_HALF_WIDTH)} to ${paces(field.MIDLINE + field.MOAT_HALF_WIDTH)}`,
  ],
  [
    'Bridges',
    `x = ${field.LANES.map(paces).join(' and ')}, ${paces(2 * field.BRIDGE_HALF_WIDTH)} wide`,
  ],
  towerRow('Red towers', 'red'),
  towerRow('Green tower', 'green'),
  ['Speed', `${paces(STRIDE * TICKS_PER_SECOND)} a second`],
  ['Clock', `${seconds(GAME_TICKS)} s`],
  ['Tick', `${1000 / TICKS_PER_SECOND} ms`],
];

const CLASSIC_ROWS = [
  ['Towers', hitPoints(CLASSIC.towerHitPoints)],
  ...FIRST_HAND.map((kind) => {
    const { damage, cooldown } = CLASSIC.kinds[kind];
    return [NAMES[kind], `${damage} damage, ${seconds(cooldown)} s cooldown`];
  }),
  [
    'Opponent’s mean delay',
    Object.entries(MEAN_DELAYS)
      .map(([level, [low, high]]) => `${level} ${low}–${high} s`)
      .join(', '),
  ],
];

const BATTLE_ROWS = [
  ...KINDS.map((kind) => {
    const { hitPoints, damage, reach, cooldown } = BATTLE.kinds[kind];
    return [NAMES[kind], hitPoints, damage, paces(reach), `${seconds(cooldown)} s`];
  }),
  ['Blow on prey', `${FIGHT.preyFactor} times the damage`],
  ['Time between blows', `${seconds(TICKS_BETWEEN_BLOWS)} s`],
  ['Tower’s shot', `${FIGHT.shotDamage} damage, range ${paces(FIGHT.shotRange)}`],
  ['Towers', hitPoints(BATTLE.towerHitPoints)],
  ['Puddle', `radius ${paces(BATTLE.kinds.blot.puddle)}`],
  ['Spacing in a crowd', paces(SPACING)],
  ['Nudge', `up to ${paces(NUDGE)} a tick`],
  ['Rush', `the last ${seconds(BATTLE.rush.ticks)} s`],
  ['Blow on a tower in the rush', `${BATTLE.rush.towerFactor} times the damage`],
  ...Object.entries({ Daydreamer: DAYDREAMER, Guard: GUARD, General: GENERAL }).map(
    ([name, skill]) => {
      const { lateness, wrongPicks, lookingAhead } = habitsAt(skill);
      return [name, skill, `${seconds(lateness)} s`, `${wrongPicks} %`, `${lookingAhead} %`];
    },
  ),
  ['Reaction time', `${seconds(REACTION_TICKS)} s`],
  ['Time between orders', `${seconds(TICKS_BETWEEN_ORDERS)} s`],
  ['Patience', `${seconds(PATIENCE_TICKS)} s`],
  ['Horizon', `${seconds(HORIZON_TICKS)} s`],
  ['Budget for a decision', `${BUDGET_TICKS} ticks`],
];

const SPELLING_ROWS = [
  ['Bells', `up to ${bells.MOST_BELLS}, ${seconds(bells.TICKS_BETWEEN_BELLS)} s apart`],
  ['Words at a bell', bells.WORDS_PER_BELL],
  ['Golden damage', `${bells.GOLDEN.damage} times the usual`],
  ['Golden hit points', `${bells.GOLDEN.hitPoints} times the usual`],
  ['Towers', hitPoints(SPELLING_TOWERS)],
  ['Opponent’s skill', SPELLING_SKILLS.join(', then ')],
  ['Misses allowed for two stars and three', STAR_MISSES.join(' and ')],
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
  const rows = [...FIELD_ROWS, ...CLASSIC_ROWS, ...BATTLE_ROWS, ...SPELLING_ROWS];
  const generated = await fillTables(readFileSync(DOCUMENT, 'utf8'), rows);
  await expect(generated).toMatchFileSnapshot(`../../../${DOCUMENT}`);
});
