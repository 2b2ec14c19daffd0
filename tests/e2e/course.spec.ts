import { readFileSync } from 'node:fs';
import { button, expect, expectAccessible, expectNoScroll, goOffline, test } from './support/app';
import { backUp, restore } from './support/backup';
import { backupOf } from './support/class';
import { skipGuides } from './support/games';
import { answer, playRound, standInVoices, task } from './support/practice';
import { reloadOnceSaved } from './support/storage';

/** Each word of the first English list, with its emoji. */
const WORDS = Object.fromEntries(
  [
    ...readFileSync('public/course/en.txt', 'utf8')
      .split('\n\n')[0]
      .matchAll(/^(.+)\t(\S+) /gm),
  ].map(([, spelling, emoji]) => [spelling.replace(/[[\]]/g, ''), emoji]),
);
const dayOfWeek = (day) => new Date(2027, 0, 11 + day, 17);
const lead = (page) => page.getByRole('region', { name: 'Practice' });

test.use({ viewport: { width: 320, height: 568 } });

test('offline, a family chooses a year, finishes a list in a few days, and keeps its sticker', async ({
  page,
  otherPage,
  site,
}) => {
  test.slow();
  await page.clock.install({ time: dayOfWeek(0) });
  await standInVoices(page, []);
  await goOffline(otherPage, { stop() {} });
  await goOffline(page, site);
  await button(page, 'Start a course').tap();
  await expect(page.getByRole('dialog')).toContainText('follows no ministry’s syllabus');
  await button(page, 'Year 2').tap();
  await expect(page.getByRole('main')).toContainText('the k sound is spelt ck');
  await button(page, 'Next').tap();
  await playRound(page, WORDS);
  await expect(page.getByRole('main')).toContainText('You are learning 5 of 10. Done for today!');
  await expect(page.getByRole('link', { name: 'Hangman' })).toHaveAttribute('href', /course-en-01/);
  await expectNoScroll(page);

  async function openOn(day, today) {
    await page.clock.setSystemTime(dayOfWeek(day));
    await page.goto('./#/');
    await reloadOnceSaved(page);
    await expect(lead(page)).toContainText(today);
  }
  const practise = () => lead(page).getByRole('link', { name: 'Practice' }).tap();

  await openOn(1, 'Today: 10 words.');
  await expect(page.getByRole('link', { name: 'Hangman Words ending in -ck' })).toBeVisible();
  await practise();
  await playRound(page, WORDS);
  await button(page, 'Another round').tap();
  await answer(page, WORDS);
  const left = page.url();

  // The round that was left is dealt afresh, with what is due now.
  await openOn(3, /Today: \d+ words\./);
  const [count] = /\d+(?= words)/.exec(await lead(page).innerText());
  await page.goto(left);
  expect(await playRound(page, WORDS)).toHaveLength(Number(count));
  await expect(page.getByRole('dialog')).toContainText('You know all of “Words ending in -ck”!');
  await expectAccessible(page);
  await button(page, 'Stick it on my cover').tap();
  await expect(button(page, 'Next list: Double f, l, s and z')).toBeVisible();

  await openOn(3, 'Done for today!');
  await expect(lead(page).getByRole('img')).toHaveAccessibleName(/Monday, Tuesday, Thursday$/);
  await expect(button(page, 'My stickers: 1')).toBeVisible();
  await expectNoScroll(page);
  await expectAccessible(page);

  await otherPage.clock.setFixedTime(dayOfWeek(3));
  await restore(otherPage, await backUp(page));
  await expect(otherPage.getByText('Restored.')).toBeVisible();
  await otherPage.goto('./#/');
  await button(otherPage, 'Change').tap();
  await otherPage.getByRole('button', { name: /^Retire/ }).tap();
  await expect(lead(otherPage)).toContainText('Bring in this week’s words');
  await button(otherPage, 'My stickers: 1').tap();
  await expect(otherPage.getByRole('dialog')).toContainText(/Ginger Cat\s*Words ending in -ck/);
});

test('Enter turns the first card, and a correction fills its sentence with the word alone', async ({
  page,
}) => {
  await skipGuides(page);
  const lines = ['το βουνό\tΈνα ψηλό ___.', 'το δώρο\tΠήρα ένα ___.'];
  await restore(page, backupOf({ Week: lines }));
  await expect(page.getByText('Restored.')).toBeInViewport();
  await page.goto('./#/practice?list=listweek1');
  for (let met = 0; met < lines.length; met++) {
    await expect(button(page, 'Next')).toBeFocused();
    const card = await task(page).elementHandle();
    await page.keyboard.press('Enter');
    await card.waitForElementState('hidden');
  }
  const isMountain = (await page.getByTestId('meaning').innerText()).includes('ψηλό');
  await button(page, isMountain ? 'το δώρο' : 'το βουνό').tap();
  await expect(page.getByTestId('meaning')).toHaveText(/^(Ένα ψηλό βουνό|Πήρα ένα δώρο)\.$/);
});
