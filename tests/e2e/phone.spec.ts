import { readFileSync } from 'node:fs';
import { button, expect, test } from './support/app';
import { openReference, playByTaps, REFERENCE, totals } from './support/duel';
import { GAMES, skipGuides } from './support/games';
import { keepFile, textFile } from './support/lists';
import { fingersOn, middleOf } from './support/towers';

const NOTCH = 59;
const KEYBOARD = 336;

async function giveNotch(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: NOTCH } });
}

/** As iOS does it: the page keeps its size, and less of it shows. */
const openKeyboard = (page) =>
  page.evaluate((keyboard) => {
    Object.defineProperty(visualViewport, 'height', { value: innerHeight - keyboard });
    visualViewport.dispatchEvent(new Event('resize'));
  }, KEYBOARD);

async function edges(locator) {
  const { y, height } = await locator.boundingBox();
  return { top: y, bottom: y + height };
}

test('a sheet stays between the notch and the keyboard, and words stay as typed', async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await giveNotch(page);
  await page.goto('./#/lists');
  await button(page, 'Paste words').tap();
  await openKeyboard(page);
  expect((await edges(page.getByRole('dialog'))).top).toBeGreaterThanOrEqual(NOTCH);
  expect((await edges(button(page, 'Preview'))).bottom).toBeLessThanOrEqual(667 - KEYBOARD);
  await expect(page.locator('textarea')).toHaveAttribute('autocorrect', 'off');
});

test('a notice leaves the clock, Pause and Back clear', async ({ page }) => {
  await skipGuides(page);
  await giveNotch(page);
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...parameters) {
      if (this.name !== 'games') return put.apply(this, parameters);
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await page.goto('./#/towers');
  await GAMES.find(({ id }) => id === 'towers').move(page);
  const notice = page.getByText('out of space').locator('..');
  for (const size of [
    { width: 320, height: 568 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(size);
    const { top } = await edges(notice);
    for (const control of [page.getByRole('timer'), button(page, 'Pause'), button(page, 'Back')])
      expect((await edges(control)).bottom).toBeLessThanOrEqual(top);
  }
});

test('a tap in a game acts once as the finger lifts, and a finger that slides off acts not at all', async ({
  page,
}) => {
  await skipGuides(page);
  await page.goto('./#/hangman?list=en-animals');
  const [q, x] = [await middleOf(button(page, 'Q')), await middleOf(button(page, 'X'))];
  const seen = await page.evaluateHandle(() => {
    const types = [];
    for (const type of ['mousedown', 'click']) addEventListener(type, () => types.push(type));
    return types;
  });
  const touch = await fingersOn(page);
  await touch('touchStart', [q]);
  await touch('touchMove', [x]);
  await touch('touchEnd');
  await page.touchscreen.tap(x.x, x.y);
  await expect(button(page, /^X, /)).toBeVisible();
  await expect(button(page, 'Q')).toBeVisible();
  expect(await seen.jsonValue()).toEqual(['click']);
});

test('two thumbs that overlap on a game’s keys both count, in order', async ({ page }) => {
  await skipGuides(page);
  await page.goto('./#/hangman?list=en-animals');
  const [q, x] = [await middleOf(button(page, 'Q')), await middleOf(button(page, 'X'))];
  const clicked = await page.evaluateHandle(() => {
    const keys = [];
    addEventListener('click', ({ target }) => keys.push(target.textContent.trim()));
    return keys;
  });
  const touch = await fingersOn(page);
  await touch('touchStart', [q]);
  await touch('touchStart', [q, x]);
  await touch('touchEnd');
  await expect(button(page, /^[QX], /)).toHaveCount(2);
  expect(await clicked.jsonValue()).toEqual(['Q', 'X']);
});

for (const [game, what, selector] of [
  ['duel', 'the board', 'role=grid'],
  ['crossword', 'the grid', 'role=grid'],
  ['towers', 'the field', 'role=application'],
  ['towers', 'a unit’s icon', 'role=button[name=/Eraser/]'],
]) {
  test(`the tap after a flick from ${what} counts`, async ({ page }) => {
    await skipGuides(page);
    await page.goto(`./#/${game}`);
    const { x, y } = await middleOf(page.locator(selector));
    const menu = await middleOf(button(page, 'Menu'));
    const touch = await fingersOn(page);
    await touch('touchStart', [{ x, y }]);
    await Promise.all([
      ...[30, 60, 90, 120].map((up) => touch('touchMove', [{ x, y: y - up }])),
      touch('touchEnd'),
    ]);
    await page.touchscreen.tap(menu.x, menu.y);
    await expect(page.getByRole('dialog', { name: 'Menu' })).toBeVisible();
  });
}

test('a link opens with the punctuation that followed it', async ({ page }) => {
  const released = (file) => readFileSync(`tests/fixtures/${file}`, 'utf8').trim();
  const heading = page.getByRole('heading', { level: 1 });
  await skipGuides(page);

  await page.goto(`./${released('lists/released/link.txt')}).`);
  await expect(page.getByLabel('Name')).toHaveValue('Ζώα');
  await page.goto('./#/stats».');
  await expect(heading).toHaveText('Statistics');
  await page.goto(`./#/duel/move/${released('duel/link-v1.txt')}.`);
  await expect(page).toHaveURL(/duel\?game=/);

  await page.goto('./#/lists');
  await button(page, 'Link or QR').tap();
  await page.getByLabel('Or paste the link').fill('(see https://example.org/#/settings%C2%BB).');
  await button(page, 'Open').tap();
  await expect(heading).toHaveText('Settings');
});

test('a right-to-left override in a name leaves the sentence alone', async ({ page }) => {
  await keepFile(page, textFile('pets.txt', '# Pets\u202Eabc\ncat\ndog\nowl'));
  await button(page, 'Menu').tap();
  await button(page, 'Delete').tap();
  const ends = await page.getByText(/^Deleted/).evaluate(({ firstChild: text }) =>
    [text.length - 3, text.length - 1].map((at) => {
      const range = new Range();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  expect(ends[0]).toBeLessThan(ends[1]);
});

test('a database that stays lost is cured by the reload on offer', async ({ page }) => {
  await openReference(page, 1);
  await page.evaluate(() => {
    IDBFactory.prototype.open = IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
    };
  });
  await playByTaps(page, REFERENCE.moves[1]);
  await button(page, 'Reload').tap();
  await expect(totals(page)).toHaveText(['8', '0']);
  await expect(button(page, 'Reload')).toHaveCount(0);
});
