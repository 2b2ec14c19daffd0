import { chromium } from '@playwright/test';
import { findChromium } from '../../../scripts/browsers';
import { sum } from '../../../src/core/lib/numbers';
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

/** The worker's heap and array buffers, with whatever garbage the unpacking has left. */
export async function workerMegabytes(devtools) {
  const { targetInfos } = await devtools.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ type }) => type === 'worker');
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId });
  const reply = new Promise((resolve) =>
    devtools.on('Target.receivedMessageFromTarget', (received) => {
      const { id, result } = JSON.parse(received.message);
      if (id === 1) resolve(result);
    }),
  );
  const message = JSON.stringify({ id: 1, method: 'Runtime.getHeapUsage' });
  await devtools.send('Target.sendMessageToTarget', { sessionId, message });
  const { usedSize, backingStorageSize } = await reply;
  return (usedSize + backingStorageSize) / 1e6;
}

/** Unlike the clock, this hardly grows when the machine is busy with other work. */
export async function rendererCpuMs(devtools) {
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer');
  return 1000 * sum(renderers.map(({ cpuTime }) => cpuTime));
}
