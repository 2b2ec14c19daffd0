import { button } from '../e2e/support/app';
import { playButton, REFERENCE } from '../e2e/support/duel';
import { GAMES, skipGuides } from '../e2e/support/games';
import { storeGames } from '../e2e/support/storage';
import { nearItsEnd } from '../e2e/support/towers';
import { onSlowPhone } from './support/phone';
import { report } from './support/report';

const WARM_UP = 12;
const GAMES_IN_A_ROW = 50;
const IDLE_SECONDS = 5;

const towersEnding = nearItsEnd({}, 5);

/** Each plays a game to its result screen. The two long games are taken up just before their end. */
const ENDINGS = {
  async duel(page, id) {
    const record = {
      ...REFERENCE,
      moves: REFERENCE.moves.slice(0, 15),
      opponent: 'expert',
      seat: 0,
    };
    await storeGames(page, [{ id, game: 'duel', record }]);
    await page.goto(`./#/duel?game=${id}`);
    while (!(await button(page, 'Rematch').isVisible())) {
      if (await page.locator('[aria-label="Hint"]:enabled').isVisible())
        await button(page, 'Hint').tap();
      if (await playButton(page).and(page.locator(':enabled')).isVisible())
        await playButton(page).tap();
    }
  },
  async towers(page, id) {
    await storeGames(page, [{ id, game: 'towers', record: towersEnding }]);
    await page.goto(`./#/towers?game=${id}`);
    await page.getByRole('button', { name: 'Carry on' }).tap();
    await button(page, 'Play again').waitFor();
  },
  async hangman(page) {
    await page.goto('./#/hangman');
    await button(page, 'Q').waitFor();
    for (const letter of 'QZXJVKWFYBGHMP') await page.keyboard.press(`Key${letter}`);
    await button(page, 'Next word').waitFor();
  },
  async guess(page) {
    await page.goto('./#/guess');
    await page.getByRole('button', { name: /Easy/ }).tap();
    await button(page, 'Guess').waitFor();
    while (!(await button(page, 'Yes').isVisible())) await page.keyboard.type('1\n');
  },
};

async function metrics(devtools) {
  const answer = await devtools.send('Performance.getMetrics');
  return Object.fromEntries(answer.metrics.map(({ name, value }) => [name, value]));
}

async function memory({ page, devtools }) {
  await skipGuides(page);
  await page.goto('./');
  await devtools.send('Performance.enable');
  const endings = Object.values(ENDINGS);
  const readings = [];
  for (let game = 1; game <= WARM_UP + GAMES_IN_A_ROW; game++) {
    await endings[game % endings.length](page, `game${game}`);
    await page.goto('./#/');
    await page.getByRole('link', { name: 'Settings' }).waitFor();
    if (game !== WARM_UP && game !== WARM_UP + GAMES_IN_A_ROW) continue;
    await page.waitForTimeout(5000);
    await devtools.send('HeapProfiler.collectGarbage');
    readings.push({ ...(await metrics(devtools)), workers: page.workers().length });
  }
  const [first, last] = readings;
  const change = (name, format = String) => `${format(first[name])} → ${format(last[name])}`;
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  report(
    `Heap over ${GAMES_IN_A_ROW} games`,
    `${change('JSHeapUsedSize', megabytes)} MB`,
    'under 2 MB more',
    last.JSHeapUsedSize - first.JSHeapUsedSize < 2e6,
  );
  report('DOM nodes', change('Nodes'), 'under 500 more', last.Nodes - first.Nodes < 500);
  report(
    'Listeners',
    change('JSEventListeners'),
    'under 50 more',
    last.JSEventListeners - first.JSEventListeners < 50,
  );
  report('Workers', change('workers'), 'no more', last.workers <= first.workers);
}

async function idleness({ page, devtools }) {
  await skipGuides(page);
  await devtools.send('Performance.enable');
  for (const route of ['', ...GAMES.map(({ id }) => id), 'lists', 'stats']) {
    await page.goto(`./#/${route}`);
    await page.waitForTimeout(4000);
    const before = await metrics(devtools);
    await page.waitForTimeout(IDLE_SECONDS * 1000);
    const busy = 1000 * ((await metrics(devtools)).TaskDuration - before.TaskDuration);
    report(
      `Idle at #/${route}`,
      `${busy.toFixed(1)} ms of tasks in ${IDLE_SECONDS} s`,
      'under 10 ms',
      busy < 10,
    );
  }
}

await onSlowPhone(memory, { serviceWorkers: 'block' });
await onSlowPhone(idleness, { serviceWorkers: 'block' });
