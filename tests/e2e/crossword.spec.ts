import { readFileSync } from 'node:fs';
import { button, expect, expectAccessible, expectNoScroll, goOffline, test } from './support/app';
import { skipGuides } from './support/games';
import { keepFile, textFile } from './support/lists';
import { reloadOnceSaved, storedRows, storeGames } from './support/storage';

const { begun } = JSON.parse(readFileSync('tests/fixtures/crossword/records-v1.json', 'utf8'));

const clue = (page) => page.getByTestId('clue');
const cell = (page, at) => page.locator(`[data-cell="${at}"]`);
const progress = (page) => page.getByTestId('progress');

async function tapKeys(page, letters) {
  for (const letter of letters) await button(page, letter).tap();
}

async function dealtWords(page) {
  const dealt = async () => (await storedRows(page)).find(({ status }) => status === 'dealt');
  await expect.poll(dealt).toBeTruthy();
  return (await dealt()).record.words;
}

test.beforeEach(({ page }) => skipGuides(page));

test('a crossword is checked, helped, resumed and solved by touch on a small phone, offline', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await goOffline(page, site);
  await storeGames(page, [{ id: 'begun', game: 'crossword', record: begun }]);
  await page.goto('./#/crossword');
  await expect(clue(page)).toContainText('Βελάζει (4)');
  await cell(page, 4).tap();
  await expect(clue(page)).toContainText('1 down');
  await tapKeys(page, 'ΩΜΕ');
  await expect(clue(page)).toContainText('Not that word');
  await button(page, 'Undo').tap();
  await button(page, 'Check').tap();
  await expect(cell(page, 4)).toHaveAccessibleName(/^Ω, wrong/);
  await expectNoScroll(page);
  await expectAccessible(page);
  const [inFullRow, inEmptyRow] = await Promise.all(
    [1, 5].map((at) => cell(page, at).boundingBox()),
  );
  expect(inFullRow.x).toBeCloseTo(inEmptyRow.x, 1);

  await reloadOnceSaved(page);
  await expect(cell(page, 4)).toHaveAccessibleName(/^Ω, wrong/);
  await button(page, 'Clues').tap();
  await expect(page.getByRole('dialog')).toContainText('No place in this crossword for: ψύξη');
  await page.getByRole('button', { name: /Σβήνει/ }).tap();
  await tapKeys(page, 'ΓΟΜΑ');
  await expect(page.getByTestId('announcement')).toHaveText('Solved: γόμα');
  await expect(clue(page)).toContainText('Βελάζει');
  await button(page, 'Reveal').tap();
  await tapKeys(page, 'ΝΙ');
  await expect(page.getByRole('main')).toContainText('1 of 3 words without help');
  await expectNoScroll(page);
  await expect
    .poll(async () => (await storedRows(page, 'events')).map((e) => `${e.subject} ${e.result}`))
    .toEqual(['el/γάτα right', 'el/γόμα shown', 'el/αρνί wrong']);

  await button(page, 'Next crossword').tap();
  await expect(progress(page)).toHaveText(/^0\/1\d$/);
  await expectNoScroll(page);
});

test('a list is solved by keyboard alone, and its next crossword has other words', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('./#/lists/en-food');
  await page.getByRole('link', { name: 'Crossword' }).press('Enter');
  const words = await dealtWords(page);
  for (const solved of words.keys()) {
    await expect(progress(page)).toHaveText(`${solved}/${words.length}`);
    const shown = await clue(page).innerText();
    await page.keyboard.type(`${words.find((word) => shown.includes(word.clue)).word}\n`);
  }
  await expect(page.getByTestId('announcement')).toContainText(
    `Solved! ${words.length} of ${words.length}`,
  );
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const next = (await dealtWords(page)).map(({ word }) => word);
  expect(words.filter(({ word }) => next.includes(word))).toEqual([]);
});

test('a list with no clues gives a fill-in, and one that cannot cross says why', async ({
  page,
}) => {
  await keepFile(page, textFile('apart.txt', 'cat\ndog\n'));
  await page.getByRole('link', { name: 'Crossword' }).tap();
  await expect(page.getByRole('main')).toContainText('no letter in common');

  await keepFile(page, textFile('plain.txt', 'tiger\ngoat\ncat\nmum\n'));
  await page.getByRole('link', { name: 'Crossword' }).tap();
  await expect(page.getByText('No place in this crossword for: mum').last()).toBeVisible();
  await page.keyboard.type((await clue(page).innerText()).match(/TIGER|GOAT|CAT/)[0]);
  await expect(progress(page)).toHaveText('1/3');
});

test('on a short screen, nothing covers Reveal', async ({ page }) => {
  await page.goto('./#/crossword');
  for (const [width, height] of [
    [320, 480],
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    const reveal = page.getByRole('button', { name: 'Reveal' });
    await expect
      .poll(() =>
        reveal.evaluate((element) => {
          const { left, top, width, height } = element.getBoundingClientRect();
          return [0.2, 0.8].every((share) =>
            element.contains(document.elementFromPoint(left + width * share, top + height * share)),
          );
        }),
      )
      .toBe(true);
  }
});
