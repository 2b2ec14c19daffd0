import { lateBy } from '../../../scripts/balance/games';
import { playOn } from '../../../src/games/towers/ai/match';
import { opponentOf } from '../../../src/games/towers/ai/opponents';
import { extendRecord, newRecord } from '../../../src/games/towers/rules/record';
import { createWorld } from '../../../src/games/towers/rules/simulation';
import { GAME_TICKS } from '../../../src/games/towers/rules/world';
import { fitView } from '../../../src/games/towers/screens/canvas/view';
import { presetPreferences, storedRows, storeGames } from './storage';

/** The record of a scripted player's game, up to `toTick` or its end. */
export function scriptedGame({
  mode = 'classic',
  level = 'easy',
  seed = 1,
  player = lateBy(0.5),
  toTick = GAME_TICKS,
}) {
  const record = newRecord({ mode, level }, seed);
  const world = createWorld(mode);
  const commanders = { player: player(seed + 1), opponent: opponentOf(record) };
  const events = playOn(world, toTick, commanders, [{ kind: 'pencil', x: 2000, y: 18000 }]);
  return extendRecord(record, world, events);
}

/** The same game, `ticks` before its end. */
export const nearItsEnd = (game, ticks) =>
  scriptedGame({ ...game, toTick: scriptedGame(game).tick - ticks });

/** Opens Towers as a player who has been introduced to it, with `record` as the saved game. */
export async function openTowers(page, record = undefined) {
  await presetPreferences(page, { 'towers.introduced': true });
  await page.goto('./');
  if (record) await storeGames(page, [{ id: 'seeded', game: 'towers', record }]);
  await page.locator('a[href="#/towers"]').click();
  await page.getByRole('application').waitFor();
}

export const storedRecords = async (page) => (await storedRows(page)).map(({ record }) => record);

/** Where on the page a point of the field is, given in paces. */
export async function onField(page, x, y) {
  const box = await page.locator('canvas').first().boundingBox();
  const { toSheet, pace } = fitView(box.width, box.height);
  const point = toSheet({ x: x * 1000, y: y * 1000 });
  return { x: box.x + point.x * pace, y: box.y + point.y * pace };
}

export async function tapField(page, x, y) {
  const point = await onField(page, x, y);
  await page.touchscreen.tap(point.x, point.y);
}
