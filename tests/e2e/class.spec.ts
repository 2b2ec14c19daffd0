import { readFileSync } from 'node:fs';
import { button, expect, expectAccessible, expectNoScroll, goOffline, test } from './support/app';
import {
  pasteChat,
  resultLink,
  sendResult,
  saveSpreadsheet,
  shareHomework,
  startHomework,
  takeTest,
  writeWord,
} from './support/class';
import { giveCamera, showToCamera } from './support/camera';
import { restore } from './support/backup';
import { copyLink, sheet } from './support/lists';
import { addPlayer, nameFirstPlayer } from './support/players';
import { storedRows } from './support/storage';

const MISPRINTED = { χιμώνας: 'κρύα εποχή', σχολείο: 'εκεί μαθαίνουμε', θάλασσα: 'αλμυρό νερό' };
const WORDS = { χειμώνας: 'κρύα εποχή', σχολείο: 'εκεί μαθαίνουμε', θάλασσα: 'αλμυρό νερό' };
const MARKUP = '=1+1 <b>Άρης</b>';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const rows = (page) => page.locator('tbody tr');
const textOf = (words) =>
  Object.entries(words)
    .map((pair) => pair.join(' - '))
    .join('\n');

test('homework goes to three pupils, and their results come back', async ({
  page: teacher,
  newPhone,
  site,
}) => {
  test.slow();
  const [maria, namesake, aris] = await Promise.all([1, 2, 3].map(() => newPhone()));
  await giveCamera(teacher);
  await teacher.goto('./#/lists');
  await button(teacher, 'Paste words').tap();
  await teacher
    .getByRole('dialog')
    .getByRole('textbox')
    .fill(`# Week 12\n${textOf(MISPRINTED)}`);
  await button(teacher, 'Preview').tap();
  await button(teacher, 'Keep the list').tap();
  const firstEdition = await shareHomework(teacher);

  await startHomework(maria, firstEdition);
  await takeTest(maria, MISPRINTED, { σχολείο: 'σχολίο' });
  await expect(maria.getByRole('heading', { name: '2 of 3 right' })).toBeVisible();
  await expectAccessible(maria);
  const firstTry = await sendResult(maria, 'Μαρία');
  await maria.getByText('What is sent').tap();
  await expect(
    maria.getByRole('dialog').getByRole('listitem').filter({ hasText: 'σχολίο' }),
  ).toBeVisible();

  await teacher.getByRole('button', { name: /χιμώνας/ }).tap();
  await teacher.getByRole('textbox', { name: 'Word', exact: true }).fill('χειμώνας');
  await button(teacher, 'Save').tap();
  const corrected = await shareHomework(teacher);

  await maria.keyboard.press('Escape');
  await startHomework(maria, corrected);
  // Homework updates its own list, where any other link would offer to keep both.
  expect(await storedRows(maria, 'lists')).toHaveLength(1);
  await button(maria, 'Menu').tap();
  await button(maria, 'Test').tap();
  await button(maria, 'Take it again').tap();
  for (let word = 0; word < 3; word++) await writeWord(maria, WORDS);
  const secondTry = await sendResult(maria);

  await startHomework(aris, corrected);
  await takeTest(aris, WORDS, { σχολείο: 'σχολίο', θάλασσα: '=θ;@α' });
  const ofAris = await sendResult(aris, MARKUP);

  // A test that is left halfway waits through some practice, and its code until next morning.
  await startHomework(namesake, corrected);
  await takeTest(namesake, WORDS, { σχολείο: 'σκολείο' }, 1);
  await startHomework(namesake, corrected);
  await expect(namesake).toHaveURL(/practice\?game=/);
  await expect(namesake.getByRole('img', { name: /Words done/ })).toBeVisible();
  await namesake.goto(site.url);
  await link(namesake, 'Test').tap();
  await expect(namesake.getByText('2 of 3')).toBeVisible();
  for (let word = 1; word < 3; word++) await writeWord(namesake, WORDS, { σχολείο: 'σκολείο' });
  const ofNamesake = await sendResult(namesake, 'Μαρία');
  await namesake.goto(site.url);
  await link(namesake, 'Test').tap();
  expect(await sendResult(namesake)).toHaveLength(ofNamesake.length);

  // A parent who taps another child's result learns nothing.
  await aris.goto(firstTry);
  await expect(aris.getByText('Only the teacher who set this homework')).toBeVisible();
  expect(await storedRows(aris, 'results')).toEqual([]);

  await goOffline(teacher, site);
  await teacher.goto('./#/lists');
  await teacher.getByRole('button', { name: /Week 12/ }).tap();
  await link(teacher, 'Class').tap();
  await pasteChat(teacher, [
    `Teacher: ${corrected}`,
    `Anna: ${firstTry}.`,
    `Sofia: ${ofNamesake.slice(0, -12)}`,
    `Petros: (${ofAris})`,
    `Anna: once more ${firstTry}`,
  ]);
  await expect(
    teacher.getByText('2 new results. 1 was already here. 1 link can’t be read.'),
  ).toBeVisible();
  await expect(teacher.getByText(/Sofia: This link is cut short/)).toBeVisible();

  await button(teacher, 'Add more').tap();
  await button(teacher, 'Scan pupils’ codes').tap();
  await showToCamera(teacher, namesake);
  await expect(teacher.getByText('1 new result.')).toBeVisible();
  await showToCamera(teacher, maria);
  await expect(teacher.getByText('2 new results.', { exact: true })).toBeVisible();
  await button(teacher, 'Done').tap();
  await teacher.goto(secondTry);
  await expect(teacher.getByText('You already have this result: Μαρία.')).toBeVisible();

  await expect(rows(teacher)).toHaveText([
    `${MARKUP} 1/3✓✗✗`,
    'Μαρία 1/3✗✗✓',
    'Μαρία Try 2 3/3✓✓✓',
    'Μαρία (2) 2/3✓✗✓',
  ]);
  await expect(teacher.getByRole('listitem').first()).toHaveText(
    'σχολείο missed by 3 of 3: σχολίο ×2, σκολείο',
  );
  await expectAccessible(teacher);

  const csv = await saveSpreadsheet(teacher);
  expect(csv[0]).toBe('Pupil;Try;Date;Letters right;Out of;Accents wrong;χειμώνας;σχολείο;θάλασσα');
  expect(csv[1]).toMatch(/^'=1\+1 <b>Άρης<\/b>;1;[\d-]{10};1;3;0;✓;✗ σχολίο;"✗ =θ;'@α"$/);

  await button(teacher, 'Make a class of these pupils').tap();
  await teacher.getByLabel('The class’s name').fill('C2');
  await button(teacher, 'Make the class').tap();
  await expect(rows(teacher)).toHaveText([/Άρης.*1\/3/, /Μαρία *1\/3/, /Μαρία \(2\).*2\/3/]);
  await link(teacher, /^Week 12/).tap();
  await button(teacher, 'List of the hardest').tap();
  await button(teacher, 'Make a list of 3 words').tap();
  await expect(teacher.getByRole('heading', { level: 1 })).toHaveText('Hardest of Week 12');
  await expect(teacher.getByRole('listitem')).toContainText([
    'εκεί μαθαίνουμε',
    'κρύα εποχή',
    'αλμυρό νερό',
  ]);
});

test.describe(() => {
  test.use({ viewport: { width: 320, height: 568 } });

  test('40 pupils by 60 words can be read on a small phone, backed up and removed', async ({
    page,
    otherPage,
    site,
  }) => {
    const words = readFileSync('public/lists/el/everyday.txt', 'utf8').split('\n').slice(0, 60);
    const chat = Array.from({ length: 40 }, (_, pupil) =>
      resultLink(
        `Pupil ${pupil + 1}`,
        words.map((word, at) => (at === 59 ? `${word}\tλάθος` : word)),
      ),
    );
    // A chat that is pasted among the lists finds its way too.
    await page.goto('./#/lists');
    await button(page, 'Link or QR').tap();
    await page.getByLabel('Or paste the link').fill(chat.join(' '));
    await button(page, 'Open').tap();
    await expect(page.getByText('40 new results.')).toBeVisible();
    await button(page, 'Class').tap();
    await page.getByRole('button', { name: /Big week 40 pupils/ }).tap();

    const slip = rows(page).last().getByRole('cell', { name: 'wrong λάθος' });
    await slip.scrollIntoViewIfNeeded();
    await expect(rows(page).last().getByRole('rowheader')).toBeInViewport({ ratio: 0.9 });
    await expect(page.getByRole('columnheader', { name: words[59], exact: true })).toBeInViewport({
      ratio: 0.9,
    });
    await expectNoScroll(page);
    await slip.tap();
    await expect(sheet(page, 'Pupil 40').getByRole('listitem')).toContainText(
      `✗${words[59]} λάθος`,
    );
    await button(page, 'Remove this result').tap();
    await expect(rows(page)).toHaveCount(39);
    await button(page, 'Undo').tap();
    await expect(rows(page)).toHaveCount(40);

    await page.goto('./#/settings');
    const download = page.waitForEvent('download');
    await button(page, 'Back up').tap();
    const backup = await (await download).path();
    await expect(page.getByText('It holds your pupils’ results')).toBeVisible();
    await page.goto('./#/class');
    await button(page, 'Remove all results').tap();
    await button(page, 'Remove').tap();
    await expect(page.getByText('Homework out, results back')).toBeVisible();
    await otherPage.goto(site.url);
    await restore(otherPage, readFileSync(backup, 'utf8'));
    await expect(otherPage.getByText(/Class results: 40 added/)).toBeVisible();
  });

  test('a long chat from the system’s share sheet gives its result, and no word list', async ({
    page,
    site,
  }) => {
    await page.goto('./#/class');
    const chat = `${'[11/1, 18:02] Άννα: Καλησπέρα σε όλους\n'.repeat(2000)}${resultLink('Ζωή', ['γάτα'])}`;
    await page.evaluate(async (chat) => {
      const form = new FormData();
      form.set('file', new File([chat], 'chat.txt'));
      await (await caches.open('tetradio-inbox')).put('inbox', new Response(form));
    }, chat);
    await page.goto(`${site.url}#/lists/in`);
    await expect(page.getByText('Result added: Ζωή.')).toBeVisible();
  });

  test('built-in homework carries the key, asks whose it is, and the key moves to a laptop', async ({
    page: teacher,
    otherPage: laptop,
    newPhone,
  }) => {
    const tablet = await newPhone({
      viewport: { width: 320, height: 568 },
      userAgent: 'Mozilla/5.0 (Linux; Android 14; wv)',
    });
    await teacher.goto('./#/lists/en-animals');
    const homework = await shareHomework(teacher);
    await nameFirstPlayer(tablet, 'Anna');
    await addPlayer(tablet, 'Nikos');
    await tablet.goto(homework);
    await button(tablet, 'Play here').tap();
    await expect(tablet.getByText('Whose homework is it?')).toBeVisible();
    await button(tablet, 'Anna').tap();
    await expect(tablet).toHaveURL(/practice/);
    const anna = (await storedRows(tablet, 'players')).find(({ name }) => name === 'Anna');
    expect(await storedRows(tablet, 'homework')).toMatchObject([
      { owner: anna.id, list: 'en-animals', key: expect.stringMatching(/^\w{64}$/) },
    ]);

    await teacher.goto('./#/class');
    await button(teacher, 'Copy my key to another device').tap();
    await laptop.goto(await copyLink(teacher));
    await button(laptop, 'Add my key').tap();
    await expect(laptop.getByText('Key added.')).toBeVisible();
    const [{ secret }] = await storedRows(teacher, 'teacherKeys');
    expect(await storedRows(laptop, 'teacherKeys')).toMatchObject([{ secret }]);
  });

  test('on an iPhone a result is copied from Safari into the app', async ({
    page: safari,
    otherPage: app,
    site,
  }) => {
    await safari.addInitScript(() => (navigator.standalone = false));
    await safari.goto(resultLink('Ζωή', ['γάτα'], { home: site.url }));
    await safari.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await button(safari, 'Copy for the app').tap();
    await app.goto(`${site.url}#/class`);
    await pasteChat(app, [await safari.evaluate(() => navigator.clipboard.readText())]);
    await expect(app.getByText('1 new result.')).toBeVisible();

    await button(safari, 'Keep it here').tap();
    await expect(safari.getByText('Result added: Ζωή.')).toBeVisible();
    await expect(safari.getByText('This list is not on this device.')).toBeVisible();
  });
});
