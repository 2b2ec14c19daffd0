import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { button } from '../e2e/support/app';
import { cell, chip, expectMovesSaved, openReference, playButton } from '../e2e/support/duel';
import { skipGuides } from '../e2e/support/games';
import { onSlowPhone, watchLongTasks } from './support/phone';
import { median, report } from './support/report';

const RUNS = 5;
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

/** From each touch's end to the end of the next frame, as the Event Timing API counts it. */
async function timeTaps(page, taps) {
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
    await page.touchscreen.tap(x + width / 2, y + height * 0.7);
    await page.waitForTimeout(900);
  }
  const reported = await durations.evaluate((byTap) => [...byTap.values()]);
  // The API keeps quiet about anything under 16 ms.
  return [...reported, ...Array(taps.length - reported.length).fill(16)];
}

const TAPS = {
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
    async ({ page }) => {
      await skipGuides(page);
      const targets = await prepare(page);
      await targets[0].waitFor();
      await page.waitForTimeout(1500);
      return timeTaps(page, targets);
    },
    { serviceWorkers: 'block' },
  );
  milliseconds(`Tap to frame in ${game}, slowest of ${taps.join(' ')}`, Math.max(...taps), 50);
}

await onSlowPhone(
  async ({ page }) => {
    await openReference(page, 0, { opponent: 'expert' });
    await page.waitForTimeout(1000);
    const longTasks = await watchLongTasks(page);
    const { x, y } = await playButton(page).boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    await page.waitForTimeout(3000);
    const tasks = await longTasks();
    await expectMovesSaved(page, 2);
    report(
      'Main-thread tasks over 50 ms while the expert thinks and moves',
      tasks.join(' ') || 'none',
      'none',
      tasks.length === 0,
    );
  },
  { serviceWorkers: 'block' },
);
