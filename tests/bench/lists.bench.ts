import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onSlowPhone, watchLongTasks } from './support/phone';
import { median, report } from './support/report';

// Real Greek words, one a line. Throttling does not reach a worker, so the CPU runs at full speed.
const RUNS = 3;
const folder = mkdtempSync(join(tmpdir(), 'lists-'));
const dictionary = readFileSync('node_modules/dictionary-el/index.dic', 'utf8').split(/\r?\n/);
const longest = (durations) => `${Math.round(Math.max(0, ...durations))} ms`;

/** Milliseconds from an action until a text shows. */
async function timeUntil(page, selector, action) {
  const start = performance.now();
  await action();
  await page.waitForFunction((each) => document.querySelector(each), selector, { timeout: 60_000 });
  return Math.round(performance.now() - start);
}

async function preview(page, file) {
  await page.goto('./#/lists');
  await page.reload();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const longTasks = await watchLongTasks(page);
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'From a file' }).tap();
  const chooser = await choosing;
  const ms = await timeUntil(page, 'dialog li', () => chooser.setFiles(file));
  return { ms, tasks: await longTasks() };
}

/** The gaps between frames while the list moves 40 px a frame. */
const scrollFrames = (page) =>
  page.getByRole('region').evaluate(async (list) => {
    const times = [];
    while (times.length < 180) {
      times.push(await new Promise(requestAnimationFrame));
      list.scrollBy(0, 40);
    }
    return times.slice(1).map((time, at) => time - times[at]);
  });

async function measure(page, count, targetMs) {
  const name = `${count.toLocaleString('en')} words`;
  const file = join(folder, `${count}.txt`);
  writeFileSync(file, dictionary.slice(1, count + 1).join('\n'));
  const { cpuTime, maxRSS } = Bun.spawnSync(['bun', 'scripts/words.ts', file]).resourceUsage;
  report(
    `${name}, the words command`,
    `${(Number(cpuTime.total) / 1000) | 0} ms of CPU, ${(maxRSS / 2 ** 20) | 0} MB at its peak`,
  );

  const runs = [];
  while (runs.length < RUNS) runs.push(await preview(page, file));
  const ms = median(runs.map((run) => run.ms));
  report(`${name}, preview`, `${ms} ms`, `under ${targetMs} ms`, ms < targetMs);
  report(`${name}, longest task over 50 ms in the page`, longest(runs.flatMap((run) => run.tasks)));

  const keep = () => page.getByRole('button', { name: 'Keep the list' }).tap();
  report(`${name}, store and open`, `${await timeUntil(page, '[aria-posinset]', keep)} ms`);
  const frames = await scrollFrames(page);
  const late = frames.filter((gap) => gap > 25).length;
  report(`${name}, late frames while scrolling`, `${late} of ${frames.length}`);
  const search = (query) => () => page.getByRole('searchbox').fill(query);
  report(`${name}, first search`, `${await timeUntil(page, '.empty', search('qq'))} ms`);
  report(`${name}, next search`, `${await timeUntil(page, '[aria-posinset]', search('αγα'))} ms`);
}

await onSlowPhone(
  async ({ page }) => {
    await measure(page, 100_000, 1000);
    await measure(page, 500_000, 5000);
  },
  { slowdown: 1 },
).finally(() => rmSync(folder, { recursive: true }));
