import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/browsers';
import { buildDictionaryPage } from '../e2e/support/dictionaryPage/build';
import { serve } from '../e2e/support/site';
import { rendererCpuMs, workerMegabytes } from './support/phone';
import { median, report } from './support/report';

const RUNS = 7;
const READY_LIMIT_MS = 500;
const MEMORY_LIMIT_MB = 20;

/** From choosing the language to ready: reading the file, starting a worker, unpacking. */
const timeToReady = (page, language) =>
  page.evaluate(async (wanted) => {
    const start = performance.now();
    const status = await window.choose(wanted);
    if (status !== 'ready') throw new Error(`The dictionary is ${status}`);
    return performance.now() - start;
  }, language);

const timeToJudge = (page) =>
  page.evaluate(async () => {
    const start = performance.now();
    await window.dictionary.known(['ΘΑΛΑΣΣΕΣ', 'OCEANS']);
    return performance.now() - start;
  });

async function measure(browser, url, language) {
  const devtools = await browser.newBrowserCDPSession();
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    await page.goto(url);
    const cpuBefore = await rendererCpuMs(devtools);
    runs.push({
      ready: await timeToReady(page, language),
      cpu: (await rendererCpuMs(devtools)) - cpuBefore,
      memory: await workerMegabytes(devtools),
      judge: await timeToJudge(page),
    });
    await page.close();
  }
  return {
    ready: median(runs.map(({ ready }) => ready)),
    cpu: median(runs.map(({ cpu }) => cpu)),
    memory: Math.max(...runs.map(({ memory }) => memory)),
    judge: median(runs.map(({ judge }) => judge)),
  };
}

const folder = await buildDictionaryPage(mkdtempSync(`${tmpdir()}/tetradio-`));
const site = await serve(folder);
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  for (const language of ['el', 'en']) {
    const { size } = statSync(`dist/dictionaries/${language}.v1.bin`);
    const { ready, cpu, memory, judge } = await measure(browser, site.url, language);
    report(`${language}: file`, `${(size / 1000).toFixed(0)} kB`);
    report(
      `${language}: ready in a new worker, median of ${RUNS}`,
      `${ready.toFixed(0)} ms`,
      `at most ${READY_LIMIT_MS} ms`,
      ready <= READY_LIMIT_MS,
    );
    report(`${language}: CPU time of that, page and worker together`, `${cpu.toFixed(0)} ms`);
    report(
      `${language}: worker's memory, most of ${RUNS}`,
      `${memory.toFixed(1)} MB`,
      `under ${MEMORY_LIMIT_MB} MB`,
      memory < MEMORY_LIMIT_MB,
    );
    report(`${language}: judging a move, median of ${RUNS}`, `${judge.toFixed(1)} ms`);
  }
} finally {
  await browser.close();
  site.stop();
  rmSync(folder, { recursive: true });
}
