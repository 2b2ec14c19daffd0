import { lateBy } from '../../../scripts/balance/games';
import { playOn } from '../../../src/games/towers/ai/match';
import { opponentOf } from '../../../src/games/towers/ai/opponents';
import { towersGame } from '../../../src/games/towers/game';
import {
  extendRecord,
  firstWorldOf,
  newRecord,
  worldOf,
} from '../../../src/games/towers/rules/record';
import { GAME_TICKS } from '../../../src/games/towers/rules/world';
import { fitView } from '../../../src/games/towers/art/canvas/view';
import { presetPreferences, storedRows, storeGames } from './storage';

/** The record of a scripted player's game, up to `toTick` or its end. */
export function scriptedGame({
  mode = 'classic',
  level = 'easy',
  seed = 1,
  player = lateBy(0.5),
  toTick = GAME_TICKS,
  record = newRecord({ mode, level }, seed),
}) {
  const world = firstWorldOf(record);
  const commanders = { player: player(seed + 1), opponent: opponentOf(record) };
  const events = playOn(world, toTick, commanders, [
    { side: 'player', kind: record.hands.player[0], x: 2000, y: 18000 },
  ]);
  return extendRecord(record, world, events);
}

/** The same game, `ticks` before its end. */
export const nearItsEnd = (game, ticks) =>
  scriptedGame({ ...game, toTick: scriptedGame(game).tick - ticks });

/** A game as the app would have stored it. */
export function rowOf(id, record) {
  const played = { record, state: worldOf(record) };
  const [summary, outcome] = [towersGame.summary(played), towersGame.outcome(played)];
  const status = outcome ? 'closed' : 'open';
  return { id, game: 'towers', version: towersGame.version, status, summary, outcome, record };
}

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

/** Runs in the page. */
export function coloursOnField() {
  const copy = new OffscreenCanvas(60, 100).getContext('2d');
  for (const layer of document.querySelectorAll('canvas')) copy.drawImage(layer, 0, 0, 60, 100);
  return new Set(new Uint32Array(copy.getImageData(0, 0, 60, 100).data.buffer)).size;
}

export async function tapField(page, x, y) {
  const point = await onField(page, x, y);
  await page.touchscreen.tap(point.x, point.y);
}

/** One side's spawns in storage, as "kind x y". */
export async function sent(page, whose = 'player') {
  const spawns = (await storedRecords(page)).flatMap((record) => record.spawns);
  return spawns
    .filter(({ side }) => side === whose)
    .map(({ kind, x, y }) => `${kind} ${x / 1000} ${y / 1000}`);
}

/** Gives a function that puts down, moves or lifts several fingers in one event. */
export async function fingersOn(page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, points = []) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
