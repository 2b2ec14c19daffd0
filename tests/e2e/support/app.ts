import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { serve } from './site';

/** Collects uncaught errors, policy violations and requests to other origins. */
function watchForFaults(context, origin, faults) {
  context.on('weberror', (error) => faults.push(`uncaught: ${error.error().stack}`));
  context.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  context.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith('http') && url.origin !== origin) faults.push(`request to ${url}`);
  });
}

/** The service worker takes seconds to fetch the whole app, so it waits for `allowInstall`. */
const holdInstallBack = (context) =>
  context.addInitScript(() => {
    const container = navigator.serviceWorker;
    if (!container) return;
    const register = container.register.bind(container);
    container.register = (url) => (window.mayInstall ? register(url) : new Promise(() => {}));
  });

export const allowInstall = (page) =>
  page.context().addInitScript(() => (window.mayInstall = true));

/** Every test has its own server and profile, and fails on any fault that is left in `faults`. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  faults: [
    async ({ context, site }, use) => {
      const faults = [];
      watchForFaults(context, new URL(site.url).origin, faults);
      await holdInstallBack(context);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  /** Gives a page on another phone, which shares nothing with the rest. */
  newPhone: async ({ browser, site, faults }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watchForFaults(context, new URL(site.url).origin, faults);
      await holdInstallBack(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  otherPage: async ({ newPhone }, use) => use(await newPhone()),
});

export { expect };

/** Visits home, and waits until the service worker holds the whole app. */
export async function install(page) {
  await allowInstall(page);
  await page.goto('./');
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

/** Installs the app, stops its server and reloads. */
export async function goOffline(page, site) {
  await install(page);
  site.stop();
  await page.reload();
}

/** `only` names the rules to run, where the others have passed on this screen already. */
export async function expectAccessible(page, only = undefined) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (runOnly) => window.axe.run({ runOnly, resultTypes: ['violations'] }),
    only,
  );
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

/** A game must fit the viewport. */
export async function expectNoScroll(page) {
  const overflow = await page.evaluate(() =>
    [document.documentElement, document.querySelector('main')].flatMap((element) => [
      element.scrollWidth - element.clientWidth,
      element.scrollHeight - element.clientHeight,
    ]),
  );
  expect(Math.max(...overflow)).toBeLessThanOrEqual(1);
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** Controls and texts that stick out sideways, or whose words do not fit them. */
export const misfits = (page) =>
  page.evaluate(() => {
    const top = [...document.querySelectorAll('dialog')].at(-1) ?? document.body;
    return [...top.querySelectorAll('button, a, label, h2, p')]
      .filter((element) => element.checkVisibility() && !element.closest('.visually-hidden'))
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        const isCutOnPurpose =
          element.clientWidth === 0 || getComputedStyle(element).textOverflow === 'ellipsis';
        return (
          left < -1 ||
          right > innerWidth + 1 ||
          (!isCutOnPurpose && element.scrollWidth > element.clientWidth + 2)
        );
      })
      .map((element) => element.outerHTML.slice(0, 200));
  });

/** What is said about a tap follows it by a frame. */
export const nextFrame = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
