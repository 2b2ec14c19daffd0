import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { test as base, expect } from './support/app';
import { buildDictionaryPage } from './support/dictionaryPage/build';
import { serve } from './support/site';

const GREEK = 'dictionaries/el.v1.bin';
const greekFile = () => readFileSync(`dist/${GREEK}`);

const test = base.extend({
  folder: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use, { project, workerIndex }) =>
      use(await buildDictionaryPage(`${project.outputDir}/dictionary-page-${workerIndex}`)),
    { scope: 'worker' },
  ],
  site: async ({ folder }, use) => {
    const site = await serve(folder);
    await use(site);
    site.stop();
  },
  /** While `host.answer` is set, it takes the requests for the Greek dictionary. */
  host: async ({ site, page }, use) => {
    const host = { answer: null };
    site.intercept((request, response, serveFiles) =>
      host.answer && request.url.endsWith(GREEK) ? host.answer(response) : serveFiles(),
    );
    await page.goto('./');
    await use(host);
  },
});

const hangUp = (response) => response.destroy();

const choose = (page, language) => page.evaluate((wanted) => window.choose(wanted), language);
const statusOf = (page) => page.evaluate(() => dictionary.status.value);
const ask = (page) => page.evaluate(() => dictionary.known(['ΓΑΤΑ', 'ΓΑΤΞ', 'ΘΑΛΑΣΣΕΣ', 'CAT']));
const GREEK_ANSWER = { ok: true, value: ['ΓΑΤΑ', 'ΘΑΛΑΣΣΕΣ'] };

test('the dictionary follows the language', async ({ page }) => {
  await page.goto('./');
  expect(await statusOf(page)).toBe('idle');
  expect(await choose(page, 'el')).toBe('ready');
  expect(await ask(page)).toEqual(GREEK_ANSWER);

  await choose(page, 'en');
  expect(await ask(page)).toEqual({ ok: true, value: ['CAT'] });
});

test('offline it says so, and resumes when the connection returns', async ({ page }) => {
  await page.goto('./');
  await page.context().setOffline(true);
  expect(await choose(page, 'el')).toBe('offline');
  expect(await ask(page)).toEqual({ ok: false, error: 'failed' });

  await page.context().setOffline(false);
  await expect.poll(() => statusOf(page)).toBe('ready');
});

test('a wrong or cut-short download is never used', async ({ page, host }) => {
  const answers = [
    ['failed', (response) => response.writeHead(404).end('Not found')],
    ['failed', (response) => response.end('<!doctype html><title>Sign in to the Wi-Fi</title>')],
    ['failed', (response) => response.end()],
    ['failed', (response) => response.end(greekFile().subarray(0, -1))],
    ['offline', (response) => response.write(greekFile().subarray(0, 999), () => hangUp(response))],
  ];
  for (const [status, answer] of answers) {
    host.answer = answer;
    await page.reload();
    expect(await choose(page, 'el')).toBe(status);
  }
});

test('a host may compress the file again', async ({ page, host }) => {
  host.answer = (response) =>
    response.writeHead(200, { 'Content-Encoding': 'gzip' }).end(gzipSync(greekFile()));
  expect(await choose(page, 'el')).toBe('ready');
  expect(await ask(page)).toEqual(GREEK_ANSWER);
});

test('a new worker answers when the first has died', async ({ page, host }) => {
  await choose(page, 'el');
  host.answer = hangUp;
  const [worker] = page.workers();
  await Promise.all([
    worker.waitForEvent('close'),
    worker.evaluate(() => void setTimeout(() => reportError(new Error('Worker crash')), 50)),
  ]);
  expect(await ask(page)).toEqual(GREEK_ANSWER);
});
