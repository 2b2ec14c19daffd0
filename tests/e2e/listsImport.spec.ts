import handouts from '../fixtures/lists/handouts.json' with { type: 'json' };
import { fixture, pdfOf, read, tapsToReach } from '../unit/words/support';
import { button, expect, expectAccessible, goOffline, test } from './support/app';
import { caseFile, keepFile, pickFile, sheet, textFile } from './support/lists';
import { reloadOnceSaved } from './support/storage';

const PETS = ['γάταcat', 'σκύλοςdog', 'άλογοhorse', 'ψάριfish'];
const roles = (page) => page.getByRole('group', { name: 'What is this?' });
const piece = (page, text) => button(page.getByRole('group', { name: 'Your page' }), text);
const rows = (scope) => scope.getByRole('listitem');

test('offline, a workbook is previewed, turned round and kept', async ({ page, site }) => {
  await goOffline(page, site);
  await page.getByRole('link', { name: 'Word lists' }).tap();
  await pickFile(page, caseFile('workbook.xlsx'));
  const preview = sheet(page, 'Preview');
  await expect(rows(preview)).toHaveText(PETS);

  await preview.getByText('1 column is not used').tap();
  await expect(preview.getByRole('definition')).toHaveText(['Α/Α, Λέξη, Σημασία', '1, 2, 3, …']);
  await preview.getByText('Doesn’t look right?').tap();
  await button(page, 'Correct it on the page').tap();
  await button(page, 'Column 3: Meaning').tap();
  await expectAccessible(page);
  await button(roles(page), 'Word').tap();
  await expect(rows(preview).first()).toHaveText('catγάτα');

  await preview.getByLabel('Name').fill('Pets');
  await button(page, 'Keep the list').tap();
  await expect(page.getByRole('heading', { name: 'Pets' })).toBeVisible();
  await reloadOnceSaved(page);
  await expect(rows(page)).toHaveText(['catγάτα', 'dogσκύλος', 'horseάλογο', 'fishψάρι']);
});

test('a refusal names its cause, and another encoding can be picked', async ({ page }) => {
  await page.goto('./#/lists');
  for (const [file, cause] of [
    [caseFile('worksheet.pdf'), 'This PDF is damaged'],
    [caseFile('empty.txt'), 'This file is empty'],
    [caseFile('numbers.csv'), 'No words'],
  ]) {
    await pickFile(page, file);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(button(page, 'Keep the list')).toHaveCount(0);
    await button(page, 'Cancel').tap();
  }
  await pickFile(page, textFile('menu.txt', Buffer.from('soup\ncafé\n', 'latin1')));
  await expect(page.getByRole('alert')).toContainText('Windows-1252');
  await page.getByText('Doesn’t look right?', { exact: true }).tap();
  await page.getByLabel('Text encoding').selectOption('windows-1252');
  await expect(rows(sheet(page, 'Preview'))).toHaveText(['soup', 'café']);
});

test('a doubtful reading is settled by a tap, a separator or an edit', async ({ page }) => {
  await page.goto('./#/lists');
  await pickFile(page, textFile('mer.txt', 'plage-beach\nmarée-tide\nvague-wave\nbateau-boat'));
  const preview = sheet(page, 'Preview');
  await expect(preview.getByText('I’m not sure')).toBeVisible();
  await preview.getByText('Doesn’t look right?').tap();
  await preview.getByLabel('Between word and clue').selectOption('dash');
  await expect(rows(preview).first()).toHaveText('plagebeach');
  await expect(preview.getByLabel('Language')).toHaveValue('fr');

  await piece(page, 'tide').tap();
  await button(roles(page), 'Nothing').tap();
  await expect(rows(preview)).toHaveText(['plage', 'marée', 'vague', 'bateau']);
  await button(page, 'Only that line').tap();
  await expect(rows(preview)).toHaveText(['plagebeach', 'marée', 'vaguewave', 'bateauboat']);
  await button(page, 'Undo').tap();
  await expect(rows(preview).nth(1)).toHaveText('maréetide');
  await preview.getByText('Edit the text').tap();
  await preview.getByRole('textbox', { name: 'Edit the text' }).fill('mare = sea\nonda = wave');
  await button(page, 'Read it again').tap();
  await expect(rows(preview)).toHaveText(['maresea', 'ondawave']);
  await preview.getByLabel('Language').selectOption('it');
  await button(page, 'Keep the list').tap();
  await expect(page.getByText('2 words · Italian')).toBeVisible();

  await button(page, 'Menu').tap();
  await page.getByRole('button', { name: 'Language' }).tap();
  await page.getByLabel('The words are in').selectOption('es');
  await button(page, 'Save').tap();
  await expect(page.getByText('2 words · Spanish')).toBeVisible();
});

test('the same list is kept once, and a corrected file updates it', async ({ page }) => {
  await keepFile(page, textFile('week.txt', 'owl\nbat\nfoks\n'));
  const address = page.url();
  await page.goBack();
  await pickFile(page, textFile('again.txt', '1. owl\r\n2. bat\r\n3. foks\r\n'));
  await button(page, 'Use that list').tap();
  await expect(page).toHaveURL(address);

  await page.goBack();
  await pickFile(page, textFile('week (1).txt', 'owl\nbat\nfox\n'));
  await button(page, 'Update').tap();
  await expect(page).toHaveURL(address);
  await expect(rows(page)).toHaveText(['owl', 'bat', 'fox']);
  await page.goBack();
  await expect(page.getByRole('button', { name: '3 words' })).toHaveCount(1);

  await pickFile(page, textFile('week.txt', 'sun\nmoon\n'));
  await button(page, 'Keep the list').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('week (2)');
});

test('words come by drop, by the paste key and by the paste box', async ({ page }) => {
  await page.goto('./#/lists');
  const preview = sheet(page, 'Preview');
  await expect(button(page, 'Paste words')).toBeVisible();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['owl, fox, bat'], 'night.txt'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await expect(rows(preview)).toHaveText(['owl', 'fox', 'bat']);
  await button(page, 'Cancel').tap();

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'γάτα\tcat\nψάρι\tfish');
    clipboardData.items.add(new File(['cells'], 'image.png', { type: 'image/png' }));
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(rows(preview)).toHaveText(['γάταcat', 'ψάριfish']);
  await button(page, 'Cancel').tap();

  await button(page, 'Paste words').tap();
  await page.getByRole('textbox').fill('sun = ήλιος\nmoon = φεγγάρι');
  await button(page, 'Preview').tap();
  await expect(rows(preview)).toHaveText(['sunήλιος', 'moonφεγγάρι']);
});

test('the share sheet hands over a file with the server gone', async ({ page, site, context }) => {
  const manifest = await (await page.request.get('manifest.webmanifest')).json();
  const { action, method, enctype, params } = manifest.share_target;
  await goOffline(page, site);

  const system = await context.newPage();
  await system.setContent(
    `<form action="${site.url}${action}" method="${method}" enctype="${enctype}">
      <input type="file" name="${params.files[0].name}"><button>Share</button>
    </form>`,
  );
  await system.locator('input').setInputFiles(caseFile('excel-greek.csv'));
  await button(system, 'Share').tap();
  await expect(rows(system)).toHaveText(PETS);
  await button(system, 'Keep the list').tap();
  await expect(system.getByRole('heading', { name: 'excel-greek' })).toBeVisible();
});

test('a slow reading can be cancelled, and a failed one tried again', async ({ page, site }) => {
  const waiting = [];
  let answerWorker = (response) => waiting.push(response);
  site.intercept((request, response, serveFiles) => {
    const isWorker = ['worker', 'serviceworker'].includes(request.headers['sec-fetch-dest']);
    return isWorker && answerWorker ? answerWorker(response) : serveFiles();
  });
  await page.goto('./#/lists');
  await pickFile(page, caseFile('dashes.txt'));
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').tap();

  answerWorker = (response) => response.writeHead(503).end();
  waiting.forEach(answerWorker);
  await pickFile(page, caseFile('dashes.txt'));
  await expect(page.getByRole('alert')).toContainText('Reading stopped');
  answerWorker = undefined;
  await button(page, 'Try again').tap();
  await expect(rows(sheet(page, 'Preview'))).toHaveText(PETS);
});

test('every handout is right within five taps', async ({ page }) => {
  test.slow();
  await page.goto('./#/lists');
  await expect(button(page, 'Paste words')).toBeVisible();
  for (const [name, expected] of Object.entries(handouts)) {
    const bytes = fixture(`handouts/${name}`);
    const { taps, corrections } = await tapsToReach(bytes, expected);
    expect(2 * taps.length, name).toBeLessThanOrEqual(5);
    await page.evaluate(
      (content) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(content)], 'handout'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      [...bytes],
    );
    for (const { line, piece, role } of taps) {
      await page.locator(`[data-place="${line} ${piece}"]`).tap();
      await roles(page).getByRole('button', { name: role }).tap();
    }
    const { entries } = (await read(bytes, { corrections })).value;
    await expect(rows(sheet(page, 'Preview')), name).toHaveText(
      entries.map(({ spelling, clue = '' }) => spelling + clue),
    );
    await page.keyboard.press('Escape');
    await expect(sheet(page, 'Preview')).toHaveCount(0);
  }
});

test('a slip is put right, and the weeks become a list each', async ({ page }) => {
  await page.goto('./#/lists');
  await pickFile(page, textFile('a.txt', 'Ενότητα 1\nχιμώνας\nνερό\n\nΕνότητα 2\nήλιος\nκήπος'));
  await button(page, 'Change χιμώνας to χειμώνας').tap();
  await expect(page.getByRole('region', { name: 'Spellings to check' })).toHaveCount(0);
  await page.getByRole('switch', { name: 'Make 2 lists' }).check();
  await button(page, 'Keep the lists').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ενότητα 1');
  await expect(rows(page)).toHaveText(['χειμώνας', 'νερό']);
  await page.goBack();
  await expect(page.getByRole('button', { name: 'Ενότητα 2' })).toBeVisible();
});

test('words are picked from a PDF, whose library is then kept for use offline', async ({
  page,
}) => {
  const text = 'The eagle flew over the old bridge. It was a beautiful sight for all of us.';
  await page.goto('./#/lists');
  await pickFile(page, textFile('story.pdf', pdfOf([`BT /F 12 Tf 50 700 Td (${text}) Tj ET`])));
  await piece(page, 'flew').tap();
  await expect(
    rows(page).filter({ hasText: 'flewThe eagle ___ over the old bridge.' }),
  ).toHaveCount(1);
  await expectAccessible(page);
  await button(page, 'Take the sentences, for dictation').tap();
  await expect(rows(sheet(page, 'Preview'))).toHaveText(text.split(/(?<=\.) /));
  const kept = await page.evaluate(
    async () => (await (await caches.open('tetradio-pdf')).keys()).length,
  );
  expect(kept).toBe(1);
});
