import { chromium } from '@playwright/test';
import { findChromium } from '../../../scripts/browsers';
import { serve } from '../../e2e/support/site';

/** Runs `measure` on the production build, on a phone-sized page with the CPU throttled. */
export async function onSlowPhone(measure, { slowdown = 4, build, ...options } = {}) {
  const site = await serve(build);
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
