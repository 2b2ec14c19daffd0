import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { button, expect, expectAccessible, test } from './support/app';
import { giveCamera, showToCamera, turnCamera } from './support/camera';
import {
  expectMovesSaved,
  movesOf,
  playByTaps,
  savedMatch,
  skipGuide,
  startGame,
} from './support/duel';
import { shareWords } from './support/class';
import { caseFile, copyLink, keepFile, pickFile, textFile } from './support/lists';
import { storedRows } from './support/storage';

const NAME = '<img src=x onerror=alert(1)> Ζώα';
const CLUE = '=1+1 <b>μιάου</b>';
const WORDS = readFileSync(caseFile('classic.txt'), 'utf8');
const PETS = textFile('pets.csv', `# ${NAME}\nword,clue\nγάτα,${CLUE}\n${WORDS}`);
const rows = (page) => page.getByRole('listitem');
const linkOf = (content) => `#/lists/in/${deflateSync(content).toString('base64url')}z`;
const greekWords = (count) =>
  readFileSync('public/lists/el/everyday.txt', 'utf8').split('\n').slice(0, count).join('\n');

// Precaching the whole app on both phones would take longer than the journeys themselves.

test('a list goes to another phone by link and by file, and is played there', async ({
  page,
  otherPage: pupil,
}) => {
  await keepFile(page, PETS);
  await shareWords(page);
  await expect(page.getByText('This is a local address')).toBeVisible();
  await expectAccessible(page);
  const link = await copyLink(page);
  const download = page.waitForEvent('download');
  await button(page, 'Share as a file').tap();
  expect((await download).suggestedFilename()).toBe('img src=x onerror=alert(1) Ζώα.csv');
  const file = await (await download).path();
  expect(readFileSync(file, 'utf8')).toContain(`γάτα;'${CLUE}`);

  await skipGuide(pupil);
  await pupil.goto(link);
  await expect(rows(pupil).first()).toHaveText(`γάτα${CLUE}`);
  await expect(pupil.getByLabel('Name')).toHaveValue(NAME);
  await button(pupil, 'Cancel').tap();
  await pickFile(pupil, file);
  await button(pupil, 'Keep the list').tap();
  await expect(pupil.getByRole('heading', { level: 1 })).toHaveText(NAME);

  await pupil.goto(link);
  await expect(pupil.getByText('You already have this list')).toBeVisible();
  await expect(pupil.getByText('33 words')).toBeVisible();
  const list = pupil.url();
  await pupil.getByRole('link', { name: 'Word Duel' }).tap();
  await startGame(pupil);
  await expect(pupil).toHaveURL(/game=/);
  await expectMovesSaved(pupil, 0);
  const game = pupil.url();

  // The game holds its own words, and outlives their list.
  await pupil.goto(list);
  await button(pupil, 'Menu').tap();
  await button(pupil, 'Delete').tap();
  await button(pupil, 'Undo').waitFor();
  await pupil.goto(game);
  await pupil.reload();
  const match = await savedMatch(pupil);
  expect(match.words).toContain('ΓΑΤΑ');
  await playByTaps(pupil, movesOf(match)[0], match.size);
  await expect.poll(async () => (await savedMatch(pupil)).moves.length).toBeGreaterThan(0);
});

test('a correction reaches a renamed copy, outlasts the older link, and can be undone', async ({
  page: teacher,
  otherPage: pupil,
}) => {
  async function share() {
    await shareWords(teacher);
    const link = await copyLink(teacher);
    await teacher.keyboard.press('Escape');
    return link;
  }
  async function rename(page, name) {
    await button(page, 'Menu').tap();
    await button(page, 'Rename').tap();
    await page.getByLabel('Name', { exact: true }).fill(name);
    await button(page, 'Save').tap();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  }
  const [WRONG, RIGHT] = ['der Hunt', 'der Hund'].map((dog) => [`${dog}dog`, 'die Katzecat']);

  await keepFile(teacher, textFile('Tiere.txt', 'der Hunt = dog\ndie Katze = cat'));
  const older = await share();
  await pupil.goto(older);
  await button(pupil, 'Keep the list').tap();
  await expect(pupil.getByText('2 words · German')).toBeVisible();
  await rename(pupil, 'Mine');
  const address = pupil.url();

  await teacher.getByRole('button', { name: 'der Hunt' }).tap();
  await teacher.getByLabel('Word', { exact: true }).fill('der Hund');
  await button(teacher, 'Save').tap();
  await expect(rows(teacher)).toHaveText(RIGHT);
  await rename(teacher, 'Tiere, corrected');
  await pupil.goto(await share());
  const changes = pupil.getByRole('region', { name: 'What would change' });
  await expect(changes).toContainText('a new edition of your list “Mine”');
  await expect(changes.getByRole('definition')).toHaveText('der Hunt → der Hund');
  await expectAccessible(pupil);
  await button(pupil, 'Update').tap();
  await expect(pupil).toHaveURL(address);

  await pupil.goto(older);
  await expect(pupil.getByText('an older edition of “Mine”')).toBeVisible();
  await expect(pupil).toHaveURL(address);
  await pupil.reload();
  await expect(rows(pupil)).toHaveText(RIGHT);
  await button(pupil, 'Menu').tap();
  await button(pupil, 'Undo the update').tap();
  await expect(rows(pupil)).toHaveText(WRONG);
});

test('a German list is played by its headwords, and never topped up with English', async ({
  page,
}) => {
  await skipGuide(page);
  await keepFile(page, textFile('Tiere.txt', 'der Hund, -e\ndie Katze, -n\ndas Pferd, -e\nlaufen'));
  const list = page.url();
  await page.getByRole('link', { name: 'Word Duel' }).tap();
  await startGame(page);
  await expect(page).toHaveURL(/game=/);
  await expectMovesSaved(page, 0);
  expect((await savedMatch(page)).words).toEqual(['HUND', 'KATZE', 'LAUFEN', 'PFERD']);

  await page.goto(list);
  await page.getByRole('link', { name: 'Hangman' }).tap();
  const secret = async () =>
    (await storedRows(page)).find(({ game }) => game === 'hangman')?.record.word.secret;
  await expect.poll(secret).toMatch(/^(?:HUND|KATZE|LAUFEN|PFERD)$/);
});

test('the code of 130 Greek words is scanned inside the app, after the phone has turned', async ({
  page,
  otherPage: pupil,
}) => {
  await keepFile(page, textFile('week.txt', greekWords(130)));
  await shareWords(page);
  await button(page, 'Show the code large').tap();
  await giveCamera(pupil);
  await pupil.goto(new URL('#/lists', page.url()).href);
  await button(pupil, 'Link or QR').tap();
  await button(pupil, 'Scan a QR code').tap();
  await turnCamera(pupil);
  await showToCamera(pupil, page);
  await expect(pupil.getByText('130 words')).toBeVisible();
});

test('a list too long for a code, or for a link, says so and offers the file', async ({ page }) => {
  await keepFile(page, textFile('term.txt', greekWords(600)));
  await button(page, 'Share').tap();
  await expect(page.getByText('too long for a QR code')).toBeVisible();
  await expect(page.getByText(/messengers cut .* A file is the surest way/)).toBeVisible();
  await expect(button(page, 'Copy the link')).toBeVisible();

  const scrambled = (n) => (Math.imul(n, 2654435761) >>> 0).toString(36).replace(/\d/g, 'a');
  const words = Array.from({ length: 5000 }, (_, n) => `w${scrambled(n)}`);
  await keepFile(page, textFile('year.txt', words.join('\n')));
  await button(page, 'Share').tap();
  await expect(page.getByText('too long for a link')).toBeVisible();
  await expect(button(page, 'Copy the link')).toHaveCount(0);
  await expect(button(page, 'Share as a file')).toBeVisible();
});

test('a link that is cut short, or unpacks past the limit, is refused', async ({ page }) => {
  await page.goto(`./${linkOf(greekWords(50)).slice(0, -20)}`);
  await expect(page.getByText('This link is cut short')).toBeVisible();
  await page.goto(`./${linkOf(Buffer.alloc(30_000_000, 'a'))}`);
  await expect(page.getByText('the limit of 20 MB')).toBeVisible();
});

test('on an iPhone a link is played in Safari, or copied and pasted into the app', async ({
  page: safari,
  otherPage: app,
  site,
}) => {
  let letReaderLoad;
  const mayReaderLoad = new Promise((resolve) => (letReaderLoad = resolve));
  site.intercept(({ url }, _, serve) =>
    url.includes('/assets/lists-') ? mayReaderLoad.then(serve) : serve(),
  );
  await safari.addInitScript(() => (navigator.standalone = false));
  await safari.goto(`./${readFileSync('tests/fixtures/lists/released/link.txt', 'utf8').trim()}`);
  const link = await copyLink(safari, 'Copy for the app');
  await button(safari, 'Play here').tap();
  letReaderLoad();
  await expect(safari.getByRole('heading', { level: 1 })).toHaveText('Ζώα');

  await app.goto(`${site.url}#/lists`);
  await button(app, 'Link or QR').tap();
  await app.getByLabel('Or paste the link').fill('owl, fox');
  await button(app, 'Open').tap();
  await expect(app.getByRole('alert')).toContainText('not a link to a Tetradio list');
  await app.getByLabel('Or paste the link').fill(`Οι λέξεις μας: ${link}.`);
  await button(app, 'Open').tap();
  await expect(rows(app)).toHaveText(['η γάταcat, kitten', 'ψάρι']);
});
