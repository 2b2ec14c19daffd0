import { readFileSync } from 'node:fs';
import { extractText } from 'unpdf';
import { button, expect, expectNoScroll, goOffline, test } from './support/app';
import { keepFile, sheet, textFile } from './support/lists';
import { presetPreferences } from './support/storage';

const GREEK = readFileSync('public/lists/el/animals.txt', 'utf8')
  .split('\n')
  .slice(0, 15)
  .join('\n');
const LONG_CLUE =
  'ΜΙΑ ΠΟΛΥ ΜΕΓΑΛΗ ΠΕΡΙΓΡΑΦΗ, που συνεχίζεται σε πολλές γραμμές και δεν λέει να τελειώσει. ';
const GERMAN = [
  'die Straße',
  'der Bär',
  'das Mädchen',
  'die Schule',
  'der Lehrer',
  'die Tasche',
  'das Fenster',
  'der Garten',
];

/** The text of each printed page. It is the same on A4 and on Letter, and has no page too many. */
async function printed(page) {
  await expect(button(page, 'Print')).toBeEnabled();
  const previewed = await page.getByRole('article').count();
  const texts = [];
  for (const format of ['A4', 'Letter']) {
    const { text } = await extractText(new Uint8Array(await page.pdf({ format })));
    texts.push(text.map((each) => each.replace(/\s+/g, ' ')));
  }
  expect(texts[0]).toHaveLength(previewed);
  expect(texts[1]).toEqual(texts[0]);
  return texts[0];
}

async function printedAs(page, kind) {
  await page.getByRole('radio', { name: kind }).check();
  await expect(page.getByRole('article').first()).toContainText(kind);
  return printed(page);
}

async function openSheets(page, name, text) {
  await keepFile(page, textFile(name, text));
  await page.getByRole('link', { name: 'Sheets to print' }).tap();
}

test('each sheet of 15 words is one page, with its key on another, offline and in the dark theme', async ({
  page,
  site,
}) => {
  await presetPreferences(page, { theme: 'dark' });
  await goOffline(page, site);
  await openSheets(page, 'Week 3.csv', GREEK);
  for (const [kind, count, asked] of [
    ['Crossword', 2, 'Χλιμιντρίζει και καλπάζει (5)'],
    ['Word search', 2, 'αγελάδα'],
    ['Missing letters', 2, 'Χλιμιντρίζει και καλπάζει'],
    ['Test', 3, 'Χλιμιντρίζει και καλπάζει'],
    ['The list', 2, 'Cover and write'],
  ]) {
    const pages = await printedAs(page, kind);
    expect(pages, kind).toHaveLength(count);
    expect(pages[0]).toMatch(/Week 3.*Name.*Date/);
    expect(pages[0]).toContain(asked);
    expect(pages[0]).not.toContain('Options');
    expect(pages[0].includes('άλογο')).toBe(kind === 'Word search' || kind === 'The list');
    expect(pages.at(-1).replaceAll(' ', '')).toMatch(/Answerkey.*γάτα/);
    await expect(page.getByRole('article').last()).toContainText('άλογο');
  }
  await expectNoScroll(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('article').first()).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});

test('long clues go on to further pages, and a word that is left out is named', async ({
  page,
}) => {
  const lines = GERMAN.map((word, at) => `${word}\t${LONG_CLUE.repeat(5)}Τέλος${at}`);
  await openSheets(page, 'Deutsch.txt', [...lines, 'der Apfel'].join('\n'));
  await expect(page.getByRole('status').first()).toContainText('no clue: der Apfel');
  const test = (await printedAs(page, 'Test')).join(' ');
  for (const at of GERMAN.keys()) expect(test.split(`Τέλος${at}`)).toHaveLength(2);
  const crossword = await printedAs(page, 'Crossword');
  expect(crossword.length).toBeGreaterThan(2);
  for (const word of [...GERMAN, 'der Apfel']) expect(crossword.join(' ')).toContain(word);
});

test('of a long list, the teacher draws or picks the words', async ({ page }) => {
  await page.goto('./#/print?list=en-everyday');
  const first = page.getByRole('article').first();
  await expect(first).toContainText('Fit every word');
  await expect(button(page, 'Print')).toBeEnabled();
  // The test's server has a local address, which no phone at home could reach.
  await expect(first.getByRole('img', { name: 'QR code of the list' })).toHaveCount(0);
  const drawn = await first.innerText();
  await button(page, 'Another').tap();
  await expect(first).not.toHaveText(drawn, { useInnerText: true });
  const another = await first.innerText();
  await page.reload();
  await expect(first).toHaveText(another, { useInnerText: true });

  await page.getByRole('radio', { name: 'The list' }).check();
  await button(page, 'Options').tap();
  await page.getByRole('switch', { name: /Answer key/ }).uncheck();
  await page.getByRole('button', { name: /^Choose the words/ }).tap();
  await button(page, 'None').tap();
  await page.getByRole('checkbox').first().check();
  await page.getByRole('checkbox').nth(2).check();
  await button(page, 'Done').tap();
  await button(sheet(page, 'Options'), 'Close').tap();
  await expect(page.getByText(/^2 of \d+ words · 1 page$/)).toBeVisible();
  expect(await printed(page)).toHaveLength(1);
});
