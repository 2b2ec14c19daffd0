import { readFileSync } from 'node:fs';
import { allowInstall, button, expect, expectAccessible, install, test } from './support/app';
import { expectMovesSaved, playButton } from './support/duel';
import { skipGuides } from './support/games';
import { caseFile, pickFile } from './support/lists';
import { deployNewVersion } from './support/site';

const FILTER_PAGE = '<!doctype html><title>Blocked</title>Blocked by the school';
const READY = 'Ready to play offline';
const AFTER_DOWNLOAD = { timeout: 45_000 };

const lookForUpdate = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** Answers the service worker's requests for files with a filter's page, where `blocks` says so. */
function filter(site, blocks) {
  site.intercept(({ url, headers }, response, serveFiles) =>
    headers.referer?.endsWith('serviceWorker.js') && url !== '/serviceWorker.js' && blocks(url)
      ? response
          .writeHead(200, { 'content-type': 'text/html', 'cache-control': 'max-age=600' })
          .end(FILTER_PAGE)
      : serveFiles(),
  );
}

const cachedFilterPages = (page) =>
  page.evaluate(async (filterPage) => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const responses = (await Promise.all(opened.map((cache) => cache.matchAll()))).flat();
    const texts = await Promise.all(responses.map((response) => response.text()));
    return texts.filter((text) => text === filterPage).length;
  }, FILTER_PAGE);

async function expectPlaysOffline(page, site) {
  expect(await cachedFilterPages(page)).toBe(0);
  site.stop();
  await page.reload();
  await page.getByRole('link', { name: 'Word Duel' }).tap();
  await playButton(page).tap();
  await expectMovesSaved(page, 2);
}

test.beforeEach(({ page }) => Promise.all([skipGuides(page), allowInstall(page)]));

test('an install gets past a filter, on a host that adds to each page', async ({ page, site }) => {
  const added = '<!-- Hosted for free --><script type="application/json">{}</script>';
  site.intercept(({ url }, response, serveFiles) =>
    /^\/(index\.html)?(\?|$)/.test(url)
      ? response
          .writeHead(200, { 'content-type': 'text/html' })
          .end(readFileSync('dist/index.html', 'utf8') + added)
      : serveFiles(),
  );
  let requests = 0;
  filter(site, () => requests++ % 2 === 0);
  await page.goto('./');
  await expect(page.getByText(READY)).toBeVisible(AFTER_DOWNLOAD);
  expect(requests).toBeGreaterThan(100);
  await expectPlaysOffline(page, site);
});

test('an install that loses the network says so, and goes on by itself', async ({ page, site }) => {
  let isDown;
  site.intercept(({ url }, response, serveFiles) => {
    if (url.endsWith('.bin')) isDown ??= true;
    return isDown ? response.destroy() : serveFiles();
  });
  await page.goto('./');
  await expect(page.getByText('Not ready for offline yet')).toBeVisible(AFTER_DOWNLOAD);
  isDown = false;
  await expect(page.getByText(READY)).toBeVisible(AFTER_DOWNLOAD);
  await expectPlaysOffline(page, site);
});

test('an update is not offered until all of it has arrived', async ({ page, site }) => {
  await install(page);
  deployNewVersion(site);
  let isFiltered = true;
  filter(site, (url) => isFiltered && url.includes('DuelScreen'));
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });
  expect(outcome).toBe('redundant');
  await expect(button(page, 'Update')).toHaveCount(0);

  isFiltered = false;
  await button(page, 'Update').first().tap();
  await expect(page.locator('script[type="module"]')).toHaveAttribute('src', /next/);
  await expectPlaysOffline(page, site);
});

test('a tab left on the old version still starts its workers', async ({ page, context, site }) => {
  await install(page);
  await page.goto('./#/lists');
  await expect(button(page, 'From a file')).toBeVisible();
  const other = await context.newPage();
  await other.goto('./');
  deployNewVersion(site);
  await lookForUpdate(other);
  await button(other, 'Update').first().tap();
  await expect(other.locator('script[type="module"]')).toHaveAttribute('src', /next/);
  site.stop();

  await pickFile(page, caseFile('workbook.xlsx'));
  await expect(button(page, 'Keep the list')).toBeEnabled();
  await expect(page.locator('script[type="module"]')).not.toHaveAttribute('src', /next/);
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a link whose screen fails to load offers a retry and home', async ({ page, site }) => {
    let isMissing = true;
    site.intercept(({ url }, response, serveFiles) =>
      isMissing && url.includes('LibraryScreen') ? response.writeHead(404).end() : serveFiles(),
    );
    await page.goto('./#/lists');
    await expect(page.getByRole('main')).toContainText('could not be loaded');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Home' }).tap();
    await expect(page.getByRole('link', { name: 'Word lists' })).toBeVisible();

    await page.goto('./?again#/lists');
    await expect(page.getByRole('main')).toContainText('could not be loaded');
    isMissing = false;
    await button(page, 'Try again').tap();
    await expect(button(page, 'From a file')).toBeVisible();
  });
});
