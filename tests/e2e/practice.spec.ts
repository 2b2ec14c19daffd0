import { button, expect, expectAccessible, expectNoScroll, goOffline, test } from './support/app';
import { backUp, restore } from './support/backup';
import { keepFile, textFile } from './support/lists';
import { addPlayer, nameFirstPlayer, switchPlayer } from './support/players';
import { answer, field, keys, playRound, standInVoices, tapOut, task } from './support/practice';
import { reloadOnceSaved, storedRows } from './support/storage';

const MONDAY = new Date(2027, 0, 11, 17);
const TUESDAY = new Date(2027, 0, 12, 8);
const WEEK = { χειμώνας: '', σχολείο: '' };
const TIERE = { 'die Katze': 'η γάτα', 'der Bär': 'η αρκούδα' };
const COPY = 'Write it once the right way';

const main = (page) => page.getByRole('main');
const lead = (page) => page.getByRole('region', { name: 'Practice' });
const practise = (page) => page.getByRole('link', { name: 'Practice', exact: true }).tap();
const keep = (page, name, words) =>
  keepFile(
    page,
    textFile(
      `${name}.txt`,
      Object.entries(words)
        .map((entry) => entry.join('\t').trim())
        .join('\n'),
    ),
  );

test.use({ viewport: { width: 320, height: 568 } });
test.beforeEach(({ page }) => page.clock.install({ time: MONDAY }));

test('offline, by a voice: two players, a restart, the next day, a backup and a restore', async ({
  page,
  otherPage,
  site,
}) => {
  test.slow();
  await standInVoices(page, [
    { name: 'remote', lang: 'el-GR', localService: false },
    { name: 'robot', lang: 'el-GR', localService: true, voiceURI: 'com.apple.eloquence.el-GR' },
    { name: 'local', lang: 'el_GR', localService: true },
  ]);
  await goOffline(otherPage, { stop() {} });
  await goOffline(page, site);
  await expect(lead(page)).toContainText('Bring in this week’s words');
  await keep(page, 'Week', WEEK);
  await practise(page);
  expect(await playRound(page, WEEK)).toContain('Listen, and write it');
  expect(new Set(await page.evaluate(() => window.spoken.map(({ voice }) => voice)))).toEqual(
    new Set(['local']),
  );
  await expect(main(page)).toContainText('Not one mistake!');
  await expect(main(page)).toContainText('You are learning 2 of 2. Done for today!');

  await nameFirstPlayer(page, 'Ήρα');
  await addPlayer(page, 'Άρης');
  await expect(lead(page)).toContainText('Today: 2 words.');
  await practise(page);
  await playRound(page, WEEK, { misspell: (word) => word.replace('χει', 'χι'), until: COPY });
  await reloadOnceSaved(page);
  await expect(page.getByRole('banner')).toContainText('Άρης');
  await page.goto('./#/');
  await expect(lead(page)).toContainText(/Your round: \d of 2 words done/);
  await practise(page);
  await expect(main(page)).toContainText('Nearly! It is spelt with ει.');
  await expect(page.getByTestId('correction').locator('del, ins')).toHaveText(['ει', 'ι']);
  await expectNoScroll(page);
  await expectAccessible(page);
  await playRound(page, WEEK);
  await expect(main(page).locator('.missed li')).toHaveText('χειμώνας');
  await button(page, 'Only my mistakes').tap();
  expect(await playRound(page, WEEK)).toHaveLength(1);

  await page.clock.setSystemTime(TUESDAY);
  await page.reload();
  await switchPlayer(page, 'Ήρα');
  await expect(lead(page)).toContainText('Today: 2 words.');
  await practise(page);
  expect(await playRound(page, WEEK)).toHaveLength(2);
  await expect(main(page)).toContainText('You know 2 of 2.');
  await expect(page.getByRole('dialog')).toContainText('You know all of “Week”!');

  await otherPage.clock.setFixedTime(TUESDAY);
  await restore(otherPage, await backUp(page));
  await expect(otherPage.getByText('Restored.')).toBeVisible();
  await otherPage.goto('./#/stats');
  await expect(main(otherPage)).toContainText(/2\s*words known.*2\s*days played/);
  await otherPage.goto('./#/');
  await lead(otherPage).getByRole('link', { name: 'Week' }).tap();
  await expect(otherPage.getByRole('img', { name: 'Known' })).toHaveCount(2);

  await switchPlayer(otherPage, 'Άρης');
  await expect(lead(otherPage)).toContainText('You are learning 2 of 2.');
  await expect(button(otherPage, 'My stickers: 0')).toBeVisible();
  await otherPage.goto('./#/lists');
  await otherPage.getByRole('button', { name: /^My tricky words/ }).tap();
  await expect(otherPage.getByRole('region', { name: 'The words' })).toHaveText('χειμώνας');
  const tricky = otherPage.url();
  await otherPage.getByRole('link', { name: 'Print' }).tap();
  await main(otherPage).getByText('The list', { exact: true }).tap();
  await expect(main(otherPage)).toContainText('My tricky words');
  await otherPage.goto(tricky);
  await button(otherPage, 'Share').tap();
  await expect(otherPage.getByRole('dialog').getByRole('img').first()).toBeVisible();
});

test('offline, with no voice: look, cover, write, and a corrected list starts afresh', async ({
  page,
  site,
}) => {
  await standInVoices(page, []);
  await goOffline(page, site);
  await keep(page, 'Week', WEEK);
  const list = page.url();
  await practise(page);
  await playRound(page, WEEK, { until: 'Take a good look' });
  await expect(button(page, 'Hear it')).toHaveCount(0);
  await button(page, 'Cover it').tap();
  await page.keyboard.type('xeimwnas\n');
  await expect(page.getByRole('alert').first()).toHaveText('Switch your keyboard to Greek.');

  await page.goto(list);
  await page.getByRole('button', { name: /σχολείο/ }).tap();
  await page.getByRole('dialog').getByRole('textbox').first().fill('βιβλίο');
  await button(page, 'Save').tap();
  await expect(page.getByRole('img', { name: 'New' })).toHaveCount(1);
  await practise(page);
  const tasks = await playRound(page, { χειμώνας: '', βιβλίο: '' });
  expect(tasks.filter((each) => each === 'A new word')).toHaveLength(1);
  await expect(main(page).getByRole('listitem')).toContainText([
    /χειμώνας|βιβλίο/,
    /χειμώνας|βιβλίο/,
  ]);
});

test.describe(() => {
  test('German nouns: articles and the list’s keys, and full storage loses no answer', async ({
    page,
  }) => {
    await keep(page, 'Tiere', TIERE);
    await practise(page);
    await playRound(page, TIERE, { until: 'Write the word' });
    await expect(field(page)).toHaveAttribute('inputmode', 'none');
    await tapOut(page, 'Bäß');
    await button(page, 'Rub out').tap();
    await expect(field(page)).toHaveValue('Bä');
    await button(page, 'Menu').tap();
    await page.getByLabel('Tetradio’s keys').tap();
    await button(page, 'Close').tap();
    await expect(keys(page)).toBeHidden();
    await expect(field(page)).not.toHaveAttribute('inputmode');
    await button(page, 'ä').tap();
    await expect(field(page)).toHaveValue('Bää');
    await field(page).clear();

    const restorePut = await page.evaluateHandle(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
      return () => (IDBObjectStore.prototype.put = put);
    });
    await answer(page, TIERE, (word) => word.replace(/^\w+/, 'das'));
    await expect(task(page)).toHaveText(COPY);
    await expect(main(page)).toContainText(/It goes with “d(er|ie)”/);
    await expect(page.getByText('This device is out of space')).toBeVisible();
    await restorePut.evaluate((run) => void run());
    await page.clock.fastForward(6000);
    const typed = async () => (await storedRows(page, 'events')).map((event) => event.typed);
    await expect.poll(typed).toContainEqual(expect.stringMatching(/^das /));
  });
});
