import { readFileSync } from 'node:fs';
import { across, recordWith } from '../unit/tiles/support';
import { button, expect, expectAccessible, expectNoScroll, misfits, test } from './support/app';
import { skipGuides } from './support/games';
import { reloadOnceSaved, storedRows } from './support/storage';
import {
  drag,
  holdOver,
  playButton,
  rack,
  resume,
  spareTiles,
  square,
  status,
  tapTiles,
  tile,
} from './support/tiles';

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' });
test.beforeEach(({ page }) => skipGuides(page));

const expectSpare = (page, tiles) =>
  expect.poll(() => spareTiles(page), { intervals: [20] }).toBe(tiles);
async function expectFitting(page) {
  await expectNoScroll(page);
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  expect(await misfits(page)).toEqual([]);
  await page.evaluate(() => (document.documentElement.style.fontSize = ''));
}
const scores = (page) => page.getByTestId('scores').locator('strong');

test('a whole game by touch, with a blank and an exchange, and its review', async ({ page }) => {
  test.slow();
  await resume(page, recordWith('TRAINE?DOGVVWUQIIUUOE'));

  await tapTiles(page, 'TRAINE?');
  await expect(status(page)).toHaveText('Choose a letter for the blank.');
  await button(page, 'X').tap();
  await expect(status(page)).toHaveText('TRAINEX is not in the dictionary.');
  await expect(playButton(page)).toBeDisabled();
  await expect(button(page, 'Zoom out')).toBeVisible();
  await square(page, 7, 13).tap();
  await square(page, 7, 12).tap();
  await expect(status(page)).toHaveText('TRAIN (1+1+1+2+1)×2 = 12');
  await tapTiles(page, 'E?');
  await button(page, 'D').tap();
  await expect(status(page)).toHaveText('TRAINED (1+1+1+2+1+1+0)×4 + all seven 50 = 78');
  await expectFitting(page);
  await expectAccessible(page);
  await playButton(page).tap();
  await expect(scores(page).first()).toHaveText('78');

  await reloadOnceSaved(page);
  await expectSpare(page, 'QIIUUOE');
  await button(page, 'Swap').tap();
  for (const letter of 'QU') await tile(page.getByRole('dialog'), letter).tap();
  await button(page, 'Swap 2').tap();
  await expect.poll(() => spareTiles(page)).toMatch(/^IIUOE..$/);

  // The clock skips the pause before each reply, and hints supply the words.
  await page.clock.install();
  const isOver = () => button(page, 'Play again').isVisible();
  const hint = button(page, 'Hint').and(page.locator(':enabled'));
  async function awaitTurn() {
    await expect(async () => {
      await page.clock.runFor(700);
      expect(await hint.or(button(page, 'Play again')).isVisible()).toBe(true);
    }).toPass({ intervals: [10] });
  }
  for (await awaitTurn(); !(await isOver()); await awaitTurn()) {
    await hint.tap();
    await expect(status(page)).toHaveText(/marked|swap|pass\./);
    if (/marked/.test(await status(page).textContent())) {
      await page.clock.runFor(400);
      await hint.tap();
      await playButton(page).tap();
    } else {
      await button(page, /^(Swap|Pass)$/).tap();
      await button(page.getByRole('dialog'), 'Pass').tap();
    }
  }
  await expectFitting(page);
  const figure = Number(await scores(page).first().textContent());
  await expect
    .poll(async () => (await storedRows(page))[0].outcome)
    .toMatchObject({ category: 'strong', figure });

  await page.getByRole('link', { name: 'Review' }).tap();
  await expect(page.getByRole('button', { name: /^TRAINED played 78/ })).toBeVisible();
  await button(page, 'Next turn').tap();
  await expect(page.getByRole('main')).toContainText('D O G V V W U');
  await expectFitting(page);
  await expectAccessible(page);
});

test('tiles are dragged about, and none is lost when the opponent plays over them', async ({
  page,
  context,
}) => {
  // The opponent cannot move until its dictionary arrives.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route('**/dictionaries/*', (route) => released.then(() => route.continue()));
  await resume(page, recordWith('RETAINSDOGVXYZ', { seat: 1 }));

  await drag(page, tile(rack(page), 'Z'), tile(rack(page), 'D'));
  await expectSpare(page, 'ZDOGVXY');
  await drag(page, tile(rack(page), 'D'), square(page, 6, 6));
  await drag(page, square(page, 6, 6), square(page, 7, 7));
  await expect(square(page, 7, 7)).toHaveAccessibleName(/^D, 2 points, not played yet/);
  await drag(page, tile(rack(page), 'O'), square(page, 7, 8));
  await drag(page, square(page, 7, 8), tile(rack(page), 'Y'));
  await expectSpare(page, 'ZGVXYO');

  const lift = await holdOver(page, tile(rack(page), 'G'), square(page, 7, 7));
  release();
  await expect(scores(page).last()).not.toHaveText('0');
  await lift();
  await expectSpare(page, 'ZDGVXYO');
});

test('two people play in Greek by keyboard, and neither sees the other rack', async ({ page }) => {
  await resume(page, recordWith('ΝΕΡΟΑΑΑΨΩΜΙΤΤΤ', { language: 'el', opponent: 'person' }));
  await expect(button(page, 'Bag 90')).toBeDisabled();
  await button(page, 'Blue: show my tiles').press('Enter');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.type('nero');
  await expect(playButton(page)).toBeEnabled();
  await page.keyboard.press('Enter');

  await expect(status(page)).toContainText('Blue: ΝΕΡΟ +12');
  await expect(rack(page)).toBeHidden();
  await button(page, 'Red: show my tiles').press('Enter');
  await expectSpare(page, 'ΨΩΜΙΤΤΤ');
  await button(page, 'Bag 86').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('86 in the bag and 7 on the other rack');
  await page.keyboard.press('Escape');
  await button(page, /Two-letter words/).press('Enter');
  await expect(page.getByRole('dialog')).toContainText('ΓΗ');
});

test('a long list from a file is the dictionary, and a game outlives its list', async ({
  page,
}) => {
  const words = readFileSync('node_modules/word-list/words.txt', 'utf8').split('\n');
  const club = ['zz', ...words.filter((word) => word.length === 4)].join('\n');
  await page.goto('./#/tiles');
  await button(page, 'Menu').tap();
  await button(page, /^New game/).tap();
  await page.getByText('Dictionary', { exact: true }).tap();
  const chooser = page.waitForEvent('filechooser');
  await button(page, /file/).tap();
  await (
    await chooser
  ).setFiles({ name: 'club.txt', mimeType: 'text/plain', buffer: Buffer.from(club) });
  await button(page, /^Keep/).tap();
  // The preview has a choice with a like label, until it has closed.
  await expect(page.getByLabel('Words from')).toHaveCount(1);
  await expect(page.getByLabel('Words from').locator(':checked')).toHaveText(/club/i);
  await button(page, 'Start').tap();
  await button(page, /Two-letter words/).tap();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(['ZZ']);

  await resume(
    page,
    recordWith('CATSXYZ', { listId: 'gone', moves: [across(7, 7, 'CAT'), { pass: true }] }),
  );
  await button(page, 'Use Tetradio’s dictionary').tap();
  await square(page, 7, 10).tap();
  await tapTiles(page, 'S');
  await expect(playButton(page)).toHaveText('Play +7');
});
