import { expect, expectAccessible, expectNoScroll, goOffline, misfits, test } from './support/app';
import { restore } from './support/backup';
import { backupOf } from './support/class';
import { standInVoices } from './support/practice';
import { storedRows } from './support/storage';

const WORDS = [
  'ιατρείο\tεκεί εξετάζει ο γιατρός',
  'σχολείο\tεκεί μαθαίνουμε',
  'θάλασσα\tαλμυρό νερό',
];
const SCREENS = [
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
];

test.use({ viewport: SCREENS[0], isMobile: false });

test('a dictation and a team game are run to their end by keys alone', async ({ page, site }) => {
  test.slow();
  await standInVoices(page, [{ name: 'Melina', lang: 'el-GR', localService: true }]);
  await restore(page, backupOf({ 'Week 1': WORDS }));
  await expect(page.getByText('Restored.')).toBeVisible();
  await goOffline(page, site);
  await page.goto('./#/projector?list=listweek1');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const board = page.getByTestId('board');
  const code = page.getByRole('img', { name: 'QR code' });
  async function expectFillsScreens(text) {
    for (const screen of SCREENS.toReversed()) {
      await page.setViewportSize(screen);
      await expect
        .poll(async () => (await text.boundingBox()).height)
        .toBeGreaterThan(screen.height / 10);
      await expect.poll(() => misfits(page)).toEqual([]);
      await expectNoScroll(page);
    }
  }

  await page.getByText('Pupils listen').waitFor();
  await press('Space');
  for (const [word, hard] of [
    ['ιατρείο', 'είο'],
    ['σχολείο', 'είο'],
    ['θάλασσα', 'σσ'],
  ]) {
    await expect.poll(() => page.evaluate(() => window.spoken.at(-1)?.text)).toBe(word);
    await expect(page.getByRole('main')).not.toContainText(word);
    await press('PageDown');
    await expect(board).toHaveText(word);
    await expect(board.locator('mark')).toHaveText(hard);
    if (word === 'θάλασσα') await expectFillsScreens(board);
    await press('ArrowRight');
  }
  await expectFillsScreens(code);

  await page.getByText('New lesson').press('Enter');
  await page.getByText('Pupils listen').waitFor();
  await press('PageUp', 'PageDown');
  const teams = page.getByRole('listitem');
  await expect(teams).toHaveText(['Pencils 0', 'Erasers 0']);
  await expectAccessible(page);
  const { turns } = await page.evaluate(() => JSON.parse(localStorage['tetradio:lesson']).lesson);

  // The Pencils miss the first, and a clicker gives the Erasers' answer.
  const [{ right }] = turns;
  await press(right === 0 ? '2' : '1');
  await expect(page.getByRole('main').getByText('Over to the Erasers!')).toBeVisible();
  await press(...Array(Math.max(1, right)).fill('PageUp'), 'PageDown');
  await expect(teams).toHaveText(['Pencils 0', 'Erasers 1']);
  await expectFillsScreens(board);
  await page.reload();
  await expect(teams).toHaveText(['Pencils 0', 'Erasers 1']);

  for (const turn of turns.slice(1)) await press('Space', String(turn.right + 1));
  await press('Space');
  await expect(page.getByRole('heading', { name: 'Erasers win!' })).toBeVisible();
  await expect(teams).toHaveText([/5\s*Pencils/, /7\s*Erasers/]);
  await expectFillsScreens(code);
  expect([await storedRows(page, 'events'), await storedRows(page, 'games')]).toEqual([[], []]);
});
