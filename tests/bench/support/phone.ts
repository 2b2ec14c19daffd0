import { chromium } from '@playwright/test';
import { findChromium } from '../../../scripts/browsers';
import { serve } from '../../e2e/support/site';
import { leaveVersion1 } from '../../e2e/support/storage';

/** Runs `measure` on the production build, on a phone-sized page with the CPU throttled. */
export async function onSlowPhone(measure, { slowdown = 4, ...options } = {}) {
  const site = await serve();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const context = await browser.newContext({
      baseURL: site.url,
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: 2,
      hasTouch: true,
      isMobile: true,
      locale: 'en-GB',
      ...options,
    });
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    return await measure({ page, devtools, site });
  } finally {
    await browser.close();
    site.stop();
  }
}

/** Starts watching the page. The function that it returns gives each task over 50 ms since. */
export async function watchLongTasks(page) {
  const durations = await page.evaluateHandle(() => {
    const seen = [];
    new PerformanceObserver((list) =>
      seen.push(...list.getEntries().map((task) => task.duration)),
    ).observe({ type: 'longtask' });
    return seen;
  });
  return () => durations.jsonValue();
}

/** Stores a game, and opens it. */
export async function openStored(page, game, record, version = 1) {
  const row = { version, revision: 1, time: 1, status: 'open', summary: {}, outcome: null };
  await leaveVersion1(page, { games: [{ ...row, id: 'stored', game, record }] });
  await page.goto(`./#/${game}?game=stored`);
}
