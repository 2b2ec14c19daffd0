import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { sum } from '../../src/core/lib/numbers';
import { expectMovesSaved, openReference, playButton, status } from '../e2e/support/duel';
import { onSlowPhone, watchLongTasks } from './support/phone';
import { median, report } from './support/report';
import { TAP_SCRIPTS } from './support/tapScripts';
import { timeTaps } from './support/timeTaps';

const RUNS = 5;
const TAP_ROUNDS = 2;
/** A game's median tap may take this much longer than one on a bare page. */
const TAP_ALLOWANCE_MS = 32;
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

const describeTaps = (taps) =>
  `median ${median(taps)} ms, mean ${(sum(taps) / taps.length).toFixed(0)}, slowest ${Math.max(...taps)}`;

async function reportTaps() {
  const medians = {};
  for (const [game, script] of Object.entries(TAP_SCRIPTS)) {
    const measure = () =>
      onSlowPhone((phone) => timeTaps(phone, script), { serviceWorkers: 'block' });
    const taps = (await repeat(TAP_ROUNDS, measure)).flat();
    const name = `${taps.length} taps in ${game}`;
    medians[game] = median(taps);
    const limit = medians.bare + TAP_ALLOWANCE_MS;
    if (game === 'bare') report(name, describeTaps(taps));
    else report(name, describeTaps(taps), `${limit} ms`, medians[game] <= limit);
  }
}

const visits = await repeat(RUNS, () => onSlowPhone(firstVisit));
milliseconds('First visit on slow 4G, first paint', median(visits.map(({ paint }) => paint)), 1500);
milliseconds('First visit on slow 4G, home drawn', median(visits.map(({ home }) => home)), 1500);
milliseconds('Installed start, home drawn', median(await onSlowPhone(installedStart)), 500);

await reportTaps();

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
