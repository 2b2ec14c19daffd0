import { button, expect, expectAccessible, expectNoScroll, test } from './support/app';
import { shareWords } from './support/class';
import { keepFile, sheet, textFile } from './support/lists';

const rows = (page) => page.getByRole('listitem');

async function fromMenu(page, item) {
  await button(page, 'Menu').tap();
  await page.getByRole('dialog').getByRole('button', { name: item }).tap();
}

async function saveEntry(page, word, clue = '') {
  await page.getByLabel('Word', { exact: true }).fill(word);
  await page.getByLabel('Clue (optional)').fill(clue);
  await button(page, 'Save').tap();
}

test('a list is created, edited, renamed, copied and deleted with undo', async ({ page }) => {
  await page.goto('./#/lists');
  await button(page, 'New list').tap();
  await page.getByLabel('Name', { exact: true }).fill('Night');
  await page.keyboard.press('Enter');

  await button(page, 'Add a word').tap();
  for (const word of ['owl', 'foks']) {
    await saveEntry(page, word);
    await expect(page.getByText(`Added “${word}”`)).toBeVisible();
  }
  await saveEntry(page, 'OWL');
  await expect(page.getByRole('alert')).toHaveText('Is in the list already');
  await saveEntry(page, 'R2D2');
  await expect(page.getByRole('alert')).toHaveText('Has digits');
  await button(page, 'Close').tap();

  await button(page, 'foks').tap();
  await saveEntry(page, 'fox', 'sly');
  await button(page, 'owl').tap();
  await button(page, 'Delete').tap();
  await expect(rows(page)).toHaveText(['foxsly']);
  await button(page, 'Undo').tap();
  await expect(rows(page)).toHaveText(['owl', 'foxsly']);
  await expectAccessible(page);

  await fromMenu(page, 'Rename');
  await page.getByLabel('Name', { exact: true }).fill('Νύχτα');
  await button(page, 'Save').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Νύχτα');
  await fromMenu(page, 'Make a copy');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Νύχτα (2)');
  await fromMenu(page, 'Delete');
  await page.getByLabel('Find a list').fill('νυχτ');
  await expect(rows(page)).toHaveText(['Νύχτα2 words']);
  await button(page, 'Undo').tap();
  await expect(rows(page)).toHaveText(['Νύχτα (2)2 words', 'Νύχτα2 words']);
  await expectAccessible(page);
});

test('a stale tab does not overwrite a change from another', async ({ page, context }) => {
  await keepFile(page, textFile('night.txt', 'owl\nfox'));
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'owl').tap();
  await saveEntry(other, 'bat');
  await expect(rows(other)).toHaveText(['bat', 'fox']);

  await button(page, 'fox').tap();
  await saveEntry(page, 'moth');
  await expect(page.getByText('changed in another tab')).toBeVisible();
  await button(page, 'Save').tap();
  await expect(rows(page)).toHaveText(['bat', 'moth']);
});

test('a long list draws few rows, scrolls to its end and is searched', async ({ page }) => {
  const word = (n) => n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
  const words = Array.from({ length: 150_000 }, (_, n) => `w${word(n)}\n`);
  await keepFile(page, textFile('long.txt', `${words.join('')}ωμέγα`));
  await expect(page.getByText('150,001 words')).toBeVisible();
  expect(await rows(page).count()).toBeLessThan(50);
  await expectNoScroll(page);

  await page.getByRole('region').evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await expect(button(page, 'ωμέγα')).toBeInViewport({ ratio: 0.9 });
  await page.getByRole('searchbox').fill('ΜΕΓ');
  await expect(rows(page)).toHaveText(['ωμέγα']);
});

test('every use of a list is in view on a small phone held sideways', async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto('./#/lists/en-animals');
  await expect(page.getByText('0 known')).toBeVisible();
  await expectNoScroll(page);
});

test('a built-in list opens, and is shared by its id', async ({ page, site }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Word lists' }).tap();
  await page.getByRole('button', { name: 'Μυθολογία' }).tap();
  await expect(page.getByText('· written by a language model')).toBeVisible();
  await expect(button(page, 'Add a word')).toHaveCount(0);

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await shareWords(page);
  await button(sheet(page, 'Μυθολογία'), 'Copy the link').tap();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${site.url}#/lists/el-mythology`,
  );
});

test('a list shows how it is asked, and is joined, swapped and put back', async ({ page }) => {
  const choose = async (name) => {
    await button(page, 'Menu').tap();
    await page.getByRole('button', { name }).tap();
  };
  await keepFile(page, textFile('Birds.txt', 'owl - γλαύκα'));
  await keepFile(page, textFile('Week.txt', 'go, went, gone - πηγαίνω\nhous(e) - σπίτι'));
  await expect(rows(page)).toHaveText(['go, went, gone3 formsπηγαίνω', 'housemarked lettersσπίτι']);
  await choose('How it is asked');
  await page.getByLabel('Rule (optional)').fill('The e is silent');
  await page.getByRole('switch', { name: 'Ask every form' }).uncheck();
  await button(page, 'Save').tap();
  await expect(page.getByText('The e is silent')).toBeVisible();
  await expect(rows(page).first()).not.toContainText('forms');

  await choose('Swap words and meanings');
  await expect(rows(page)).toHaveText([/^πηγαίνω\s*go, went, gone$/, /^σπίτι\s*house$/]);
  await button(page, 'Undo').tap();
  await expect(page.getByText('The e is silent')).toBeVisible();

  await choose('Join with other lists');
  await page.getByRole('switch', { name: 'Birds' }).check();
  await button(page, 'Join').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Revision');
  await expect(rows(page)).toHaveCount(3);
});
