import { button, expect, expectAccessible, goOffline, test } from './support/app';
import { backUp, restore } from './support/backup';
import { backupOf, homeworkResult, pasteChat, saveSpreadsheet } from './support/class';
import { storedRows } from './support/storage';

const MARKUP = '=1+1 <b>Άρης</b>';
const LISTS = {
  'Week 1': ['χειμώνας', 'θάλασσα', 'ταξείδι'],
  'Week 2': ['σχολείο', 'ποτάμι', 'γάτα'],
  'Week 3': ['ιατρείο', 'δανείζω', 'χειμώνας'],
};

const link = (page, name) => page.getByRole('link', { name, exact: true });
const cellsOf = (page) =>
  page
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText.trim())));

test.use({ viewport: { width: 1280, height: 800 } });

test('two classes last three weeks, on screen, in a file, on paper and through a backup', async ({
  page,
  site,
}) => {
  test.slow();
  await restore(page, backupOf(LISTS));
  await expect(page.getByText('Restored.')).toBeVisible();
  await goOffline(page, site);

  async function makeClass(name, roster) {
    await page.goto('./#/class');
    await button(page, 'New class').tap();
    await page.getByLabel('The class’s name').fill(name);
    await page.getByLabel('Pupils').fill(roster);
    await button(page, 'Make the class').tap();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${name}: the year`);
    return page.url();
  }
  async function setHomework(list) {
    await button(page, 'New homework').tap();
    await page.getByRole('dialog').getByRole('button', { name: list }).tap();
    await button(page, 'Set the homework').tap();
    await page.getByRole('img', { name: 'QR code' }).waitFor();
    await page.keyboard.press('Escape');
    return (await storedRows(page, 'assignments')).sort((a, b) => b.since - a.since)[0];
  }

  const otherClass = await makeClass('D1', 'Νίκος, Ζωή');
  const ofOthers = await setHomework('Week 1');
  const year = await makeClass(
    'C2',
    `1. Μαρία Παππά\n2. Μαρία Κ.\n3. Νίκος\n4. Ελένη\n5. ${MARKUP}`,
  );
  const [first, second] = [await setHomework('Week 1'), await setHomework('Week 2')];

  await pasteChat(page, [
    homeworkResult(ofOthers, ['Νίκος', 'n0'], 'χειμώνας θάλασσα ταξείδι>ταξίδι'),
    homeworkResult(first, ['ΜΑΡΙΑ Π', 'm1'], 'χειμώνας θάλασσα ταξείδι'),
    homeworkResult(first, ['Μαρία', 'm2'], 'χειμώνας θάλασσα>θαλασσα ταξείδι>ταξίδι'),
    homeworkResult(first, ['nikos', 'n1'], 'χειμώνας>χιμόνας θάλασσα>θάλασα ταξείδι>ταξίδι'),
    homeworkResult(second, ['Μαρία', 'm2'], 'σχολείο ποτάμι γάτα'),
    homeworkResult(second, ['Νικος', 'n2'], 'σχολείο>σχολίο ποτάμι γάτα>γατα', 30),
    homeworkResult(second, ['Άρης', 'a1'], 'σχολείο>σχολιό ποτάμι γάτα'),
  ]);
  await button(page, 'Done').tap();
  await button(page, 'Who is “Μαρία”?').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Μαρία Κ.' }).tap();

  await link(page, /^Week 2/).tap();
  await page.getByRole('cell', { name: 'σχολιό' }).tap();
  await page.getByText('Accept “σχολιό”').tap();
  await button(page, 'For all who wrote it').tap();
  await expect(page.getByText('You accepted “σχολιό”.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByText('2 missing: Ελένη, Μαρία Παππά')).toBeVisible();
  expect((await saveSpreadsheet(page)).at(-2)).toBe('Ελένη;missing;;;;;;;');

  await page.goto('./#/lists/listweek1');
  await page.getByRole('button', { name: /ταξείδι/ }).tap();
  await page.getByRole('textbox', { name: 'Word', exact: true }).fill('ταξίδι');
  await button(page, 'Save').tap();
  await page.getByRole('button', { name: /ταξίδι/ }).waitFor();

  await page.goto(year);
  await button(page, 'Enter papers').tap();
  await button(page, 'Another list').tap();
  await page.getByRole('button', { name: 'Week 3' }).tap();
  const papers = [[], null, ['ιατρείο'], [], ['δανείζω']];
  for (const [place, wrong] of papers.entries()) {
    await expect(page.locator('.roster button').nth(place)).toHaveAttribute('aria-current', 'true');
    for (const word of wrong ?? []) await button(page, word).tap();
    await button(page, wrong ? /Next pupil|Done/ : 'No paper').tap();
  }
  await expect(page.getByText('1 missing: Ελένη')).toBeVisible();

  async function expectYear() {
    await page.goto(otherClass);
    await expect
      .poll(() => cellsOf(page))
      .toEqual([
        ['Ζωή', 'missing', '–'],
        ['Νίκος', '3/3', '100%'],
      ]);
    await page.goto(year);
    await expect
      .poll(() => cellsOf(page))
      .toEqual([
        [MARKUP, 'missing', '3/3', '3/3', '100%'],
        ['Ελένη', 'missing', 'missing', 'missing', '–'],
        ['Μαρία Κ.', '3/3 ≈1', '3/3', '2/3', '89%'],
        ['Μαρία Παππά', '2/3', 'missing', '3/3', '83%'],
        ['Νίκος', '1/3', '2/3 ≈1', '2/3', '56%'],
      ]);
    expect((await saveSpreadsheet(page)).slice(1)).toEqual([
      `'${MARKUP};missing;;;3;3;0;3;3;0;6;6;0`,
      'Ελένη;missing;;;missing;;;missing;;;0;0;0',
      'Μαρία Κ.;3;3;1;3;3;0;2;3;0;8;9;1',
      'Μαρία Παππά;2;3;0;missing;;;3;3;0;5;6;0',
      'Νίκος;1;3;0;2;3;1;2;3;0;5;9;1',
    ]);
    await page.goto(`${year}&pupil=${nikos.id}`);
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('listitem')).toHaveText([/1\/3/, /2\/3 ≈1/, /2\/3/]);
    await expect(page.locator('dt')).toHaveText([
      'ι, η, υ, ει, οι',
      'ο, ω',
      'doubled letters',
      'accent',
    ]);
    await expect(page.locator('dd')).toHaveText(['2', '1', '1', '1']);
    await expect(page.getByText('δανείζω, γάτα, σχολείο, θάλασσα', { exact: true })).toBeVisible();
    await expect(page.getByRole('button')).toHaveCount(0);
    await page.emulateMedia({ media: 'screen' });
  }
  const nikos = (await storedRows(page, 'pupils')).find(({ codes }) => codes?.includes('n2'));
  await expectYear();
  await page.goto(year);
  await button(page, 'Νίκος').tap();
  await expect(page.getByText('Kinds of slip')).toBeVisible();
  await expectAccessible(page);

  const backup = await backUp(page);
  await page.goto('./licences.txt');
  await page.evaluate(
    () => new Promise((resolve) => (indexedDB.deleteDatabase('tetradio').onsuccess = resolve)),
  );
  await restore(page, backup);
  await expect(page.getByText('Restored.')).toBeVisible();

  // A class that was removed comes back from a backup only if she says so.
  await page.goto(year);
  await button(page, 'Menu').tap();
  await button(page, 'Remove the class').tap();
  await expect(page.getByText(/\d+ results are erased/)).toBeVisible();
  await button(page, 'Remove').tap();
  await button(page, 'New class').waitFor();
  await restore(page, backup);
  await expect(page.getByText('1 class, 5 pupils, 3 homeworks')).toBeVisible();
  await button(page, 'Leave them out').tap();
  await expect(page.getByText('There was nothing to add.')).toBeVisible();
  await restore(page, backup);
  await button(page, 'Bring them back').tap();
  await expect(page.getByText(/Class results: \d+ added/)).toBeVisible();
  await expectYear();
  await page.goto('./');
  await link(page, 'Class').tap();
  await button(page, 'New class').waitFor();
});
