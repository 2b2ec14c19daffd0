import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { button } from '../e2e/support/app';
import {
  cell,
  chip,
  expectMovesSaved,
  openReference,
  playButton,
  status,
} from '../e2e/support/duel';
import { skipGuides } from '../e2e/support/games';
import { onSlowPhone, watchLongTasks } from './support/phone';
import { median, report } from './support/report';

const RUNS = 5;
const FINGER_DOWN_MS = 80;
/** Lighthouse's slow 4G. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

const milliseconds = (name, value, limit) =>
  report(name, `${value.toFixed(0)} ms`, `${limit} ms`, value <= limit);

async function repeat(count, measure) {
  const values = [];
  for (let run = 0; run < count; run++) values.push(await measure(run));
  return values;
}

/** Notes when the frame that first shows home's games has been drawn. */
function timeHome() {
  window.homeDrawn = new Promise((resolve) => {
    const look = () =>
      document.querySelector('a[href="#/duel"]')
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

async function firstVisit({ page, devtools, site }) {
  // Static hosts compress text.
  site.intercept((request, response, serve) => {
    if (!/\.(js|css)$/.test(request.url)) return serve();
    response.writeHead(200, {
      'content-encoding': 'gzip',
      'content-type': request.url.endsWith('.js') ? 'text/javascript' : 'text/css',
    });
    response.end(gzipSync(readFileSync(`dist${request.url}`)));
  });
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
  await page.addInitScript(timeHome);
  await page.goto('./');
  return page.evaluate(async () => ({
    home: await window.homeDrawn,
    paint: performance.getEntriesByName('first-contentful-paint')[0].startTime,
  }));
}

async function installedStart({ page, site }) {
  await page.addInitScript(timeHome);
  await page.goto('./');
  await page.getByText('Ready to play offline').waitFor({ timeout: 60_000 });
  site.stop();
  return repeat(RUNS, async () => {
    await page.goto('about:blank');
    await page.goto('./');
    return page.evaluate(() => window.homeDrawn);
  });
}

/** From a finger's landing or lifting to the next frame, whichever is longer, as the Event Timing API counts it. */
async function timeTaps({ page, devtools }, taps) {
  const durations = await page.evaluateHandle(() => {
    const byTap = new Map();
    new PerformanceObserver((list) => {
      for (const { interactionId, duration } of list.getEntries()) {
        if (interactionId)
          byTap.set(interactionId, Math.max(duration, byTap.get(interactionId) ?? 0));
      }
    }).observe({ type: 'event', durationThreshold: 16 });
    return byTap;
  });
  for (const target of taps) {
    const { x, y, width, height } = await target.boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height * 0.7 }];
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await page.waitForTimeout(FINGER_DOWN_MS);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.waitForTimeout(900);
  }
  const reported = await durations.evaluate((byTap) => [...byTap.values()]);
  // The API keeps quiet about anything under 16 ms.
  return [...reported, ...Array(taps.length - reported.length).fill(16)];
}

const TAPS = {
  /** The floor: what the browser itself takes on this machine. */
  async 'a bare page'(page) {
    await page.setContent(
      '<meta name="viewport" content="width=device-width"><button onclick="this.innerText++">0</button>',
    );
    return Array(5).fill(page.locator('button'));
  },
  async duel(page) {
    await openReference(page, 4);
    return [
      chip(page, 'ΠΑΙΔΙΑ'),
      cell(page, 61),
      chip(page, 'ΤΑΙΝΙΑ'),
      cell(page, 27),
      button(page, 'Turn the word'),
      cell(page, 27),
      playButton(page),
    ];
  },
  async towers(page) {
    await page.goto('./#/towers');
    const kinds = ['Pencil', 'Eraser', 'Paper plane'].map((name) =>
      page.getByRole('button', { name }),
    );
    return kinds.flatMap((kind) => [kind, page.locator('canvas').first()]);
  },
  async hangman(page) {
    await page.goto('./#/hangman');
    return [...'EQAZX'].map((letter) => button(page, letter));
  },
  async guess(page) {
    await page.goto('./#/guess');
    await page.getByRole('button', { name: /Hard/ }).tap();
    return ['2', '5', '0', 'Guess', '9', 'Guess'].map((key) => button(page, key));
  },
};

const visits = await repeat(RUNS, () => onSlowPhone(firstVisit));
milliseconds('First visit on slow 4G, first paint', median(visits.map(({ paint }) => paint)), 1500);
milliseconds('First visit on slow 4G, home drawn', median(visits.map(({ home }) => home)), 1500);
milliseconds('Installed start, home drawn', median(await onSlowPhone(installedStart)), 500);

for (const [game, prepare] of Object.entries(TAPS)) {
  const taps = await onSlowPhone(
    async ({ page, devtools }) => {
      await skipGuides(page);
      const targets = await prepare(page);
      await targets[0].waitFor();
      await page.waitForTimeout(1500);
      return timeTaps({ page, devtools }, targets);
    },
    { serviceWorkers: 'block' },
  );
  const [typical, slowest] = [median(taps), Math.max(...taps)];
  report(
    `Tap to frame in ${game}`,
    `median ${typical} ms, slowest ${slowest} ms`,
    '50 ms',
    slowest <= 50,
  );
}

await onSlowPhone(
  async ({ page }) => {
    await openReference(page, 0, { opponent: 'expert' });
    await page.waitForTimeout(1000);
    await playButton(page).tap();
    // The expert takes a second over this move. The tap before it is timed above.
    await page.waitForTimeout(150);
    const longTasks = await watchLongTasks(page);
    await page.waitForTimeout(600);
    const whileThinking = await longTasks();
    if (!(await status(page).textContent()).includes('thinking'))
      throw new Error('It has moved already');
    await page.waitForTimeout(2000);
    const asItMoves = (await longTasks()).slice(whileThinking.length);
    await expectMovesSaved(page, 2);
    const list = (tasks) => tasks.join(' ') || 'none';
    report(
      'Tasks over 50 ms while the expert thinks',
      list(whileThinking),
      'none',
      whileThinking.length === 0,
    );
    report('Tasks over 50 ms as its move is drawn', list(asItMoves));
  },
  { serviceWorkers: 'block' },
);
