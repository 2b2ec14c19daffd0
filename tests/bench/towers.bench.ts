import { lateBy, playGames } from '../../scripts/balance/games';
import { GAME_TICKS } from '../../src/games/towers/rules/world';
import { openTowers, scriptedGame, tapField } from '../e2e/support/towers';
import { onSlowPhone, watchLongTasks } from './support/phone';
import { median, report } from './support/report';

const WATCHED_MS = 10_000;

/** The median time to simulate a game, scaled to the full 3 minutes. */
function simulationMs(mode, player, opponent) {
  const times = Array.from({ length: 21 }, () => {
    const start = performance.now();
    const [world] = playGames(mode, 1, player, opponent);
    return ((performance.now() - start) * GAME_TICKS) / world.tick;
  });
  return median(times);
}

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
async function reportFrames(name, record) {
  await onSlowPhone(
    async ({ page }) => {
      await openTowers(page, record);
      await page.getByRole('button', { name: 'Carry on' }).tap();
      const longTasks = await watchLongTasks(page);
      const watching = page.evaluate(frameGaps, WATCHED_MS);
      for (const key of '123123') {
        await page.waitForTimeout(WATCHED_MS / 8);
        await page.keyboard.press(key);
        await tapField(page, 4, 20);
      }
      const gaps = await watching;
      const rate = (1000 * gaps.length) / gaps.reduce((total, gap) => total + gap);
      const tasks = await longTasks();
      report(`${name}, frames a second at 4× throttling`, rate.toFixed(1), '60', rate >= 59);
      report(`${name}, tasks over 50 ms`, tasks.length, '0', tasks.length === 0);
    },
    { serviceWorkers: 'block' },
  );
}

const classicMs = simulationMs('classic', lateBy(0), lateBy(0));
report(
  'Classic, 3 minutes with both sides flat out',
  `${classicMs.toFixed(1)} ms`,
  'under 20 ms',
  classicMs < 20,
);
await reportFrames('Classic', scriptedGame({ level: 'hard', player: lateBy(0), toTick: 900 }));
