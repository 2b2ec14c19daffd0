import { idle, lateBy } from '../../scripts/balance/games';
import { worldOf } from '../../src/games/towers/rules/record';
import { expect, expectAccessible, expectNoScroll, goOffline, test } from './support/app';
import {
  coloursOnField,
  fingersOn,
  middleOf,
  nearItsEnd,
  onField,
  openTowers,
  scriptedGame,
  sent,
  storedRecords,
  tapField,
} from './support/towers';
import { reloadOnceSaved } from './support/storage';

const button = (page, name) => page.getByRole('button', { name });
const clock = (page) => page.getByRole('timer');
const carryOn = (page) => button(page, 'Carry on').tap();

async function expectClockToRun(page) {
  await expect(clock(page)).not.toHaveText(await clock(page).innerText());
}

test('offline, each kind is spawned by touch and takes its damage off a tower', async ({
  page,
  site,
}) => {
  await goOffline(page, site);
  await page.getByRole('link', { name: 'Towers' }).tap();
  for (const name of ['Classic', 'Next', 'Next', 'Let’s play']) await button(page, name).tap();
  await expectAccessible(page);

  await tapField(page, 8, 6);
  await expect(page.getByRole('main')).toContainText('That’s the computer’s half');
  await expect(clock(page)).toHaveText('3:00');

  for (const kind of ['Pencil', 'Paper plane', 'Eraser']) {
    await button(page, kind).tap();
    await tapField(page, 2.4, 18.5);
  }
  await tapField(page, 12, 20);
  await expect(page.getByRole('main')).toContainText('The eraser isn’t ready yet');
  await expect(page.getByText('The computer’s left red tower').locator('..')).toContainText('185');
  expect(await sent(page)).toEqual(['pencil 2 18', 'plane 2 18', 'eraser 2 18']);
});

test('two thumbs drag two kinds at once, and a drag that ends off the field sends nothing', async ({
  page,
}) => {
  await openTowers(page);
  const touch = await fingersOn(page);
  const icon = (name) => middleOf(button(page, name));

  await touch('touchStart', [await icon('Eraser')]);
  await touch('touchMove', [await onField(page, 8, 22)]);
  await touch('touchMove', [await icon('Eraser')]);
  await touch('touchEnd', []);

  await touch('touchStart', [await icon('Pencil'), await icon('Paper plane')]);
  await touch('touchMove', [await onField(page, 4, 20), await onField(page, 12, 22)]);
  await touch('touchEnd', []);
  await expect.poll(async () => (await sent(page)).sort()).toEqual(['pencil 4 20', 'plane 12 22']);
});

test.describe('on a desktop', () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false });

  test('the keyboard and the mouse each play', async ({ page }) => {
    await openTowers(page);
    for (const key of ['2', 'ArrowLeft', 'ArrowUp', 'Space', 'c', 'ArrowDown', 'Enter'])
      await page.keyboard.press(key);
    await button(page, 'Pencil').click();
    const { x, y } = await onField(page, 14, 20);
    await page.mouse.click(x, y);
    await expect.poll(() => sent(page)).toEqual(['eraser 6 18', 'plane 6 20', 'pencil 14 20']);

    await page.keyboard.press('p');
    await expect(page.getByRole('heading', { name: 'Paused' })).toBeFocused();
    await expectAccessible(page);
    await expectNoScroll(page);
  });
});

test('a game pauses when hidden, rests, and comes back paused after a reload', async ({ page }) => {
  await openTowers(page, scriptedGame({ toTick: 600 }));
  await expect(clock(page)).toHaveText('2:30');
  await carryOn(page);
  await expectClockToRun(page);
  await page.evaluate(() => {
    Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(button(page, 'Carry on')).toBeVisible();

  const framesAskedFor = () =>
    page.evaluate(async () => {
      const request = window.requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (callback) => (count++, request(callback));
      await new Promise((resolve) => setTimeout(resolve, 500));
      window.requestAnimationFrame = request;
      return count;
    });
  await expect.poll(framesAskedFor).toBe(0);

  const paused = await page.getByRole('main').textContent();
  const time = await clock(page).innerText();
  await reloadOnceSaved(page);
  await expect(clock(page)).toHaveText(time);
  await expect(page.getByRole('main')).toHaveText(paused);
  await button(page, 'Back').tap();
  await expect(page.getByRole('link', { name: `${time} left` })).toBeVisible();
});

test('a running game is saved as it goes, keeps the screen awake, and outlives its worker', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...parameters) {
        super(...parameters);
        window.latestWorker = this;
      }
    };
    navigator.wakeLock.request = async () => {
      window.isAwake = true;
      return Object.assign(new EventTarget(), { release: () => (window.isAwake = false) });
    };
  });
  await openTowers(page, scriptedGame({ toTick: 600 }));
  await carryOn(page);
  await expectClockToRun(page);
  expect(await page.evaluate(() => window.isAwake)).toBe(true);

  await page.evaluate(() => window.latestWorker.dispatchEvent(new Event('error')));
  const savedTick = async () => (await storedRecords(page))[0].tick;
  await expect.poll(savedTick).toBeGreaterThan((await savedTick()) + 20);

  await button(page, 'Pause').tap();
  await expect.poll(() => page.evaluate(() => window.isAwake)).toBe(false);
});

test('a win says why, and leads on to a tougher opponent', async ({ page }) => {
  await openTowers(page, nearItsEnd({}, 10));
  await carryOn(page);
  await expect(page.getByRole('region', { name: 'You won!' })).toContainText('You knocked down');
  await expectAccessible(page);
  await button(page, 'A tougher opponent').tap();
  await expect(button(page, 'Classic · Normal')).toBeVisible();
  await reloadOnceSaved(page);
  await expect(button(page, 'Classic · Normal')).toBeVisible();
  await expect(clock(page)).toHaveText('3:00');
});

test('running out of time in Classic says that a tie loses, in the replay too', async ({
  page,
}) => {
  await openTowers(page, { ...scriptedGame({ toTick: 1 }), tick: 3590 });
  await carryOn(page);
  const why = /Time ran out.*In Classic, a tie loses/;
  await expect(page.getByRole('region', { name: 'You lost' })).toContainText(why);
  await button(page, 'Replay').tap();
  await page.getByRole('slider').fill('180');
  await expect(page.getByRole('main').getByRole('status')).toContainText(why);
});

test('a loss says why, also after a reload', async ({ page }) => {
  await openTowers(page, nearItsEnd({ level: 'hard', player: idle }, 10));
  await carryOn(page);
  const result = page.getByRole('region', { name: 'You lost' });
  await expect(result).toContainText('knocked down your green tower');
  await reloadOnceSaved(page);
  await expect(result).toBeVisible();
});

test('a new game asks before it replaces one under way', async ({ page }) => {
  await openTowers(page, scriptedGame({ toTick: 600 }));
  await button(page, 'New game').tap();
  await page.getByRole('radio', { name: 'Hard' }).check();
  await button(page, 'Start').tap();
  await button(page, 'Start a new game').tap();
  await expect.poll(() => storedRecords(page)).toHaveLength(2);
  await reloadOnceSaved(page);
  await expect(button(page, 'Classic · Hard')).toBeVisible();
});

test('it fits a small phone either way up, and a tap lands where the field is drawn', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openTowers(page);
  await expectNoScroll(page);
  await page.setViewportSize({ width: 568, height: 320 });
  await expectNoScroll(page);
  await expect
    .poll(() =>
      page
        .locator('canvas')
        .first()
        .evaluate(({ clientWidth, clientHeight }) => clientWidth > clientHeight),
    )
    .toBe(true);
  await tapField(page, 14, 22);
  await expect.poll(() => sent(page)).toEqual(['pencil 14 22']);
});

test('a finished Battle is watched again with scrubbing, speed and pause', async ({ page }) => {
  const game = { mode: 'battle', level: 'hard', player: lateBy(1) };
  await openTowers(page, nearItsEnd(game, 15));
  await carryOn(page);
  await button(page, 'Replay').tap();
  const position = page.getByRole('slider');
  const score = page.getByRole('listitem').locator('strong');
  for (const second of [30, 20]) {
    await position.fill(String(second));
    const { towers } = worldOf(scriptedGame({ ...game, toTick: second * 20 }));
    const fromTheTop = [...towers.slice(3), ...towers.slice(0, 3)];
    await expect(score).toHaveText(fromTheTop.map(({ hitPoints }) => String(hitPoints)));
    await expect(clock(page)).toHaveText(`2:${60 - second}`);
  }
  await expectAccessible(page);

  await position.fill(String((await position.getAttribute('max')) - 3));
  await button(page, 'Speed: 1×').tap();
  await expect(button(page, 'Speed: 2×')).toBeVisible();
  await carryOn(page);
  await expect(button(page, 'Watch again')).toBeVisible();

  await page.goBack();
  await button(page, 'Menu').tap();
  await button(page, 'Replays').tap();
  await button(page, 'Battle · General').tap();
  await expect(position).toBeVisible();
  await expectClockToRun(page);
});

test('the field is painted again when the browser has dropped its canvases', async ({
  page,
  browser,
}) => {
  await openTowers(page, scriptedGame({ toTick: 600 }));
  await expect.poll(() => page.evaluate(coloursOnField)).toBeGreaterThan(50);
  const painter = page.workers().find((worker) => worker.url().includes('towersPainter'));
  const framesDrawn = await painter.evaluateHandle(() => {
    const counter = { count: 0 };
    const request = requestAnimationFrame;
    self.requestAnimationFrame = (draw) => request((now) => (draw(now), counter.count++));
    return counter;
  });
  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await expect.poll(() => framesDrawn.evaluate(({ count }) => count)).toBeGreaterThan(0);
  await expect.poll(() => page.evaluate(coloursOnField)).toBeGreaterThan(50);
});

test('a painter that dies during a pause is replaced at once', async ({ page, faults }) => {
  await openTowers(page, scriptedGame({ toTick: 600 }));
  const first = await page.locator('canvas').elementHandle();
  await expect.poll(() => page.evaluate(coloursOnField)).toBeGreaterThan(50);
  const painter = page.workers().find((worker) => worker.url().includes('towersPainter'));
  await painter.evaluate(() => void setTimeout(() => reportError(new Error('Out of memory'))));
  await first.waitForElementState('hidden');
  await expect.poll(() => page.evaluate(coloursOnField)).toBeGreaterThan(50);
  await carryOn(page);
  await expectClockToRun(page);
  expect(faults.splice(0).filter((fault) => !fault.includes('Out of memory'))).toEqual([]);
});
