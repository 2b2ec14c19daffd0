import { button, expect, expectAccessible, expectNoScroll, goOffline, test } from './support/app';
import { reloadOnceSaved } from './support/storage';

const main = (page) => page.getByRole('main');

/** With all-zero entropy for seeds, the secret is 14 on Easy and 27 on Normal. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const fill = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (words) => (words.length === 1 ? words : fill(words));
  }),
);

async function open(page, title, close) {
  await page.getByRole('link', { name: title }).tap();
  await page.getByRole('dialog').getByRole('button', { name: close }).tap();
}

async function type(page, ...guesses) {
  for (const guess of guesses) await page.keyboard.type(`${guess}\n`);
}

test.describe('in Greek', () => {
  test.use({ locale: 'el-GR', viewport: { width: 320, height: 568 } });

  test('a run of three games, offline, ends in its statistics', async ({ page, site }) => {
    await goOffline(page, site);
    await open(page, 'Βρες τον αριθμό', 'Κλείσιμο');
    await page.getByRole('button', { name: /Κανονικό/ }).tap();
    for (const key of ['5', '9', 'Σβήσιμο', '0', 'Μάντεψε']) await button(page, key).tap();
    await expect(main(page)).toContainText('Πιο μικρός');
    await type(page, 101, '2.7');
    await expect(main(page)).toContainText('Μη αποδεκτή τιμή – ξαναδώσε');
    await type(page, 10);
    await expect(main(page)).toContainText('Πιο μεγάλος');
    await expectNoScroll(page);
    await expectAccessible(page);

    await reloadOnceSaved(page);
    await expect(main(page)).toContainText('από 11 έως 49');
    await expect(main(page)).toContainText('έκανες 2, έχεις ακόμη 5');
    await type(page, 30, 27);
    await expect(main(page)).toContainText('Το βρήκες σε 4 προσπάθειες');
    await expect(page.getByRole('list').last().locator('li > b')).toHaveText([
      '50',
      '25',
      '37',
      '31',
      '28',
      '26',
      '27',
    ]);
    await expectNoScroll(page);

    await page.keyboard.press('KeyN');
    await type(page, 1, 2, 3, 4, 5, 6, 27);
    await button(page, 'Ναι').tap();
    await type(page, 1, 2, 3, 4, 5, 6, 7);
    await expect(main(page)).toContainText('Έχασες – ο αριθμός ήταν 27');
    await page.keyboard.press('KeyO');
    await expect(page.getByRole('definition')).toHaveText(['3', '2', '1', '67%', '4', '5,5']);
  });

  test('the computer finds the number', async ({ page }) => {
    await page.goto('./');
    await open(page, 'Βρες τον αριθμό', 'Κλείσιμο');
    await page.getByLabel('Ο υπολογιστής').tap();
    await page.getByRole('button', { name: /Εύκολο/ }).tap();
    for (const answer of ['Πιο μεγάλος', 'Πιο μικρός', 'Αυτός είναι!'])
      await button(page, answer).tap();
    await expect(main(page)).toContainText('Είναι το 31!');
    await expect(main(page)).toContainText('Το βρήκα σε 3 προσπάθειες');
  });
});

test('the run goes on at another difficulty, and N means no in English', async ({ page }) => {
  await page.goto('./');
  await open(page, 'Number Guess', 'Close');
  await page.getByRole('button', { name: /Easy/ }).tap();
  await type(page, 14);
  await expect(main(page)).toContainText('You found it in 1 try');
  await expectAccessible(page);

  await button(page, 'Change difficulty').tap();
  await page.getByRole('button', { name: /Custom/ }).tap();
  await page.getByLabel('To', { exact: true }).fill('1');
  await expect(page.getByText('must be larger')).toBeVisible();
  await page.getByLabel('To', { exact: true }).fill('7');
  await button(page, 'Tries: less').tap();
  await button(page, 'Start').tap();
  await expect(main(page)).toContainText('0 used, 2 left');
  await type(page, 7, 6);
  await page.keyboard.press('KeyN');
  await expect(page.getByRole('definition')).toHaveText(['2', '1', '1', '50%', '1', '1']);
});

test('the computer points out two answers that clash, and one is taken back', async ({ page }) => {
  await page.goto('./');
  await open(page, 'Number Guess', 'Close');
  await page.getByLabel('The computer').tap();
  await page.getByRole('button', { name: /Easy/ }).tap();
  for (const answer of ['Higher', 'Lower', 'Lower', 'Lower', 'Lower'])
    await button(page, answer).tap();
  await expect(main(page)).toContainText('You said higher than 25 and lower than 26.');
  await expectAccessible(page);
  await button(page, 'Take back “Higher than 25”').tap();
  await expect(main(page)).toContainText('Is it 25?');
  await button(page, 'That’s it!').tap();
  await expect(main(page)).toContainText('I found it in 1 try');
});

test('“That’s it!” can be undone, and Back from home does not return to a game that is over', async ({
  page,
}) => {
  await page.goto('./');
  await open(page, 'Number Guess', 'Close');
  await page.getByRole('radio', { name: /computer/i }).check();
  await page.getByRole('button', { name: /Normal/ }).tap();
  await button(page, 'That’s it!').tap();
  await button(page, 'Undo').tap();
  await button(page, 'That’s it!').tap();
  await button(page, 'No').tap();
  await page.getByRole('link', { name: 'My games' }).waitFor();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'My games' })).toBeVisible();
});
