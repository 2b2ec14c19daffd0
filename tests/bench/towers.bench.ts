import { lateBy, playGames } from '../../scripts/balance/games';
import { opponentOf } from '../../src/games/towers/ai/opponents';
import {
  firstWorldOf,
  newRecord,
  playBack,
  RECORD_VERSION,
  worldOf,
} from '../../src/games/towers/rules/record';
import { createWorld } from '../../src/games/towers/rules/simulation';
import { GAME_TICKS, ticksIn } from '../../src/games/towers/rules/world';
import { range, sum } from '../../src/core/lib/numbers';
import { skipGuides } from '../e2e/support/games';
import { onField, scriptedGame } from '../e2e/support/towers';
import { onSlowPhone, openStored, watchLongTasks } from './support/phone';
import { median, report } from './support/report';

const WATCHED_MS = 10_000;
const FRAME_ROUNDS = 4;
/** A frame and a half at 60 a second. */
const LATE_MS = 25;
const FEWEST_FRAMES_A_SECOND = 55;
const NEW_UNITS = {
  player: ['pencil', 'sharpener', 'blot'],
  opponent: ['ruler', 'sharpener', 'blot'],
};

function medianMs(work) {
  const times = range(41).map(() => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return median(times);
}

/** The time to simulate a game, scaled to the full 3 minutes. */
function simulationMs(mode, player, opponent) {
  const play = () => playGames(mode, 1, player, opponent)[0];
  return (medianMs(play) * GAME_TICKS) / play().tick;
}

/** The record, from 20 games against the General, at the start of the 10 s with the most blows. */
function busiestBattle(blankFor) {
  const ticks = ticksIn(WATCHED_MS / 1000);
  const stretches = range(20).flatMap((seed) => {
    const game = { record: blankFor(seed), seed, player: lateBy(0) };
    const record = scriptedGame(game);
    const world = firstWorldOf(record);
    return range(Math.floor(record.tick / ticks) - 1).map((index) => ({
      game: { ...game, toTick: index * ticks },
      blows: playBack(record, world, (index + 1) * ticks).filter(({ type }) => type === 'blow')
        .length,
    }));
  });
  return scriptedGame(stretches.sort((a, b) => b.blows - a.blows)[0].game);
}

const againstGeneral = (seed, hands) => newRecord({ mode: 'battle', level: 'hard' }, seed, hands);

function frameGaps(duration) {
  return new Promise((resolve) => {
    const times = [];
    requestAnimationFrame(function note(time) {
      times.push(time);
      if (time - times[0] < duration) requestAnimationFrame(note);
      else resolve(times.slice(1).map((each, index) => each - times[index]));
    });
  });
}

/** Resumes a saved game, and keeps spawning while it counts the frames. */
async function watchFrames(page, record) {
  await skipGuides(page);
  await openStored(page, 'towers', record, RECORD_VERSION);
  await page.getByRole('button', { name: 'Carry on' }).tap();
  const { x, y } = await onField(page, 4, 20);
  const icons = await Promise.all(
    (await page.locator('[aria-pressed]').all()).map((icon) => icon.boundingBox()),
  );
  const longTasks = await watchLongTasks(page);
  // The painter's frames are the ones that the player sees.
  const painter = page.workers().find((worker) => worker.url().includes('towersPainter'));
  const watching = painter.evaluate(frameGaps, WATCHED_MS);
  for (const icon of [...icons, ...icons]) {
    await Bun.sleep(WATCHED_MS / 8);
    await page.touchscreen.tap(icon.x + 30, icon.y + 30);
    await page.touchscreen.tap(x, y);
  }
  return { gaps: await watching, tasks: await longTasks() };
}

async function reportFrames(name, record) {
  const rounds = [];
  for (let round = 0; round < FRAME_ROUNDS; round++)
    rounds.push(
      await onSlowPhone(({ page }) => watchFrames(page, record), { serviceWorkers: 'block' }),
    );
  const gaps = rounds.flatMap((round) => round.gaps);
  const late = gaps.filter((gap) => gap > LATE_MS).length;
  const tasks = rounds.flatMap((round) => round.tasks).length;
  const rate = (1000 * gaps.length) / sum(gaps);
  const figure = `${rate.toFixed(1)} frames a second, ${late} late of ${gaps.length}`;
  report(name, figure, `${FEWEST_FRAMES_A_SECOND} a second`, rate >= FEWEST_FRAMES_A_SECOND);
  report(`${name}, tasks over 50 ms`, tasks, '0', tasks === 0);
}

const classicMs = simulationMs('classic', lateBy(0), lateBy(0));
report(
  'Classic, 3 minutes with both sides flat out',
  `${classicMs.toFixed(1)} ms`,
  'under 20 ms',
  classicMs < 20,
);
const guard = (seed) => opponentOf(newRecord({ mode: 'battle', level: 'normal' }, seed));
const speedUp = 180_000 / simulationMs('battle', guard, guard);
report(
  'Battle, Guard against Guard',
  `${Math.round(speedUp)} × real time`,
  '2000 ×',
  speedUp >= 2000,
);

const crowded = busiestBattle((seed) => againstGeneral(seed, NEW_UNITS));
const general = opponentOf(crowded);
const withAllReady = { ...worldOf(crowded), readyAt: createWorld('battle').readyAt };
const thinkingMs = medianMs(() => general(withAllReady, 'opponent'));
report(
  `The General’s whole budget, among ${withAllReady.units.length} units`,
  `${thinkingMs.toFixed(1)} ms`,
  'under a tick, 50 ms',
  thinkingMs < 50,
);

await reportFrames('Classic', scriptedGame({ level: 'hard', player: lateBy(0), toTick: 900 }));
await reportFrames('The busiest Battle', crowded);
