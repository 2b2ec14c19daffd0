import { button, expect, expectAccessible, expectNoScroll, install, test } from './support/app';
import {
  aim,
  cell,
  chip,
  expectMovesSaved,
  openReference,
  openSetUp,
  playButton,
  playByTaps,
  playToTheEnd,
  REFERENCE,
  savedMatch,
  skipGuide,
  startGame,
  settledStatus,
  status,
  totals,
} from './support/duel';
import { caseFile, pickFile, textFile } from './support/lists';
import { reloadOnceSaved } from './support/storage';

test('a word file is played to the end by taps, with the server gone', async ({ page, site }) => {
  await install(page);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await page.getByRole('link', { name: 'Word Duel' }).tap();
  for (let step = 1; step < 5; step++) await button(page, 'Next').tap();
  await button(page, 'Let’s play').tap();
  expect(await savedMatch(page)).toMatchObject({ opponent: 'easy', size: 11, seat: 0 });

  await openSetUp(page);
  await pickFile(page, caseFile('classic-windows-1253.txt'));
  await button(page, 'Keep the list').tap();
  await page.getByText('More options').tap();
  await expect(page.getByRole('switch', { name: 'Play the whole list' })).toBeChecked();
  await startGame(page);

  site.stop();
  await reloadOnceSaved(page);
  await expect(page.getByRole('grid')).toBeVisible();
  await expectNoScroll(page);
  expect((await savedMatch(page)).words.toSorted()).toEqual(REFERENCE.words.toSorted());

  const end = await playToTheEnd(page);
  await expect(page.getByText('No word fits any more.')).toBeVisible();
  await expect(totals(page)).toHaveText(end.totals.map(String));
  await expectAccessible(page);

  await button(page, 'Rematch').tap();
  await expectMovesSaved(page, 1);
  expect(await savedMatch(page)).toMatchObject({ opponent: 'easy', seat: 1 });
});

test('the ghost shows the arithmetic or the reason, and can be turned and dragged', async ({
  page,
}) => {
  await openReference(page, 4);
  await chip(page, 'ΤΑΙΝΙΑ').tap();
  await cell(page, 2 * 11 + 5).tap();
  await expect(status(page)).toContainText('ΤΑΙΝΙΑ (6+1) + ΑΣ 2×2 = 11 points');
  await expect(playButton(page)).toHaveText('Play +11');

  const { x, y, width } = await cell(page, 2 * 11 + 7).boundingBox();
  const touch = await page.context().newCDPSession(page);
  const finger = (type, rows) =>
    touch.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: rows === undefined ? [] : [{ x: x + width / 2, y: y + width * (rows + 0.5) }],
    });
  await finger('touchStart', 0);
  for (const rows of [1, 4, 7]) await finger('touchMove', rows);
  await expect(status(page)).toContainText('row 10, column 6, across. It runs into a letter.');
  await finger('touchMove', 8);
  await finger('touchEnd');
  await expect(status(page)).toContainText('row 11, column 6, across. It must join');
  await expect(playButton(page)).toBeDisabled();

  await button(page, 'Turn the word').tap();
  await expect(status(page)).toContainText('down. Another letter is in the way.');
  await expect(page.locator('.fault')).toHaveText(['Ζ']);
});

test('a long clue stays on the screen, and moves nothing', async ({ page }) => {
  const clue = 'a story that is told in moving pictures, '.repeat(12);
  await openReference(page, 4, { entries: { ΤΑΙΝΙΑ: { spelling: 'ταινία', clue } } });
  const move = REFERENCE.moves[4];
  const room = status(page).locator('..');
  for (const viewport of [
    { width: 320, height: 568 },
    { width: 390, height: 844 },
  ]) {
    await page.setViewportSize(viewport);
    await page.reload();
    const before = await room.boundingBox();
    await chip(page, move.word).tap();
    await aim(page, move);
    await expect(status(page)).toContainText('ταινία: a story');
    await expectNoScroll(page);
    expect(await room.boundingBox()).toEqual(before);
  }
});

test('a game follows its corrected list', async ({ page }) => {
  await skipGuide(page);
  await page.goto('./#/duel');
  await openSetUp(page);
  await pickFile(page, textFile('words.txt', 'τραπέζια\nτελικώς\nκαρέκλα\nφυτό\n'));
  await button(page, 'Keep the list').tap();
  await startGame(page);
  const { listId } = await savedMatch(page);

  const entries = { ΤΡΑΠΕΖΙ: { spelling: 'τραπέζι' }, ΤΕΛΙΚΟΣ: { spelling: 'τελικός' } };
  await openReference(page, 1, { listId, entries });
  await expect(status(page)).toContainText('Corrected: it is spelt “τραπέζια”.');
  await expect(chip(page, 'ΤΕΛΙΚΩΣ')).toBeAttached();
  await expect(chip(page, 'ΤΕΛΙΚΟΣ')).toHaveCount(0);
});

test('a letter on the board narrows the words, and the aid dims those that fit nowhere', async ({
  page,
}) => {
  await openReference(page, 6, { opponent: 'easy' });
  await expect(page.getByRole('button', { name: 'ΠΟΛΥΤΕΧΝΕΙΟ, fits nowhere' })).toBeAttached();
  await cell(page, 5 * 11 + 8).tap();
  await expect(page.getByRole('toolbar').locator('[aria-pressed]')).toHaveText(['ΖΩΗ']);
  await chip(page, 'ΖΩΗ').tap();
  await expect(status(page)).toContainText('ΖΩΗ, row 6, column 9, down');
});

test('two people pass, undo and end the game with two passes', async ({ page }) => {
  await openReference(page, 2);
  await playByTaps(page, REFERENCE.moves[2]);
  await expect(page.getByTestId('announcement')).toHaveText(
    /Blue: ΤΕΛΙΚΟΣ, row 4, column 1, across, 8 points. Blue 16, Red 7./,
  );
  await button(page, 'Undo').tap();
  await expect(totals(page)).toHaveText(['8', '7']);

  await button(page, 'Pass').tap();
  await button(page, 'Pass').tap();
  await button(page.getByRole('dialog'), 'Pass').tap();
  await expect(page.getByRole('region', { name: 'Blue won' })).toContainText(
    'Two passes in a row.',
  );

  await button(page, 'Menu').tap();
  await button(page, 'Moves').tap();
  await expect(page.getByRole('dialog').locator('tbody td:last-child')).toHaveText([
    '8',
    '7',
    '0',
    '0',
  ]);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('grid')).toBeVisible();
});

test('a game is played to its end by keyboard alone', async ({ page }) => {
  await openReference(page, 12, { opponent: 'classic' });
  const press = async (key, times = 1) => {
    for (let count = 0; count < times; count++) await page.keyboard.press(key);
  };
  const focused = page.locator(':focus');
  while ((await focused.getAttribute('role')) !== 'grid') await press('Tab');

  let cursor = { row: 5, col: 5 };
  await playToTheEnd(page, async (_, { word, row, col, dir }) => {
    await press('Tab');
    while ((await focused.textContent()) !== word) await press('ArrowRight');
    await press('Enter');
    await press(row > cursor.row ? 'ArrowDown' : 'ArrowUp', Math.abs(row - cursor.row));
    await press(col > cursor.col ? 'ArrowRight' : 'ArrowLeft', Math.abs(col - cursor.col));
    cursor = { row, col };
    do await press('Enter');
    while (!(await settledStatus(page)).includes(`row ${row + 1}, column ${col + 1}, ${dir}`));
    await press('p');
  });
  await expect(page.getByText('No word fits any more.')).toBeVisible();
});

test('the largest board zooms, and a list with no word that fits says so', async ({ page }) => {
  await skipGuide(page);
  await page.goto('./#/duel');
  await openSetUp(page);
  await page.getByText('More options').tap();
  for (let size = 11; size < 21; size += 2) await button(page, 'Board: more').tap();
  await startGame(page);
  const centre = cell(page, 220);
  const { width } = await centre.boundingBox();
  await button(page, 'Zoom in').tap();
  expect((await centre.boundingBox()).width).toBeGreaterThan(2 * width);
  await expect(centre).toBeInViewport();

  const touch = await page.context().newCDPSession(page);
  for (const [type, gap] of [
    ['touchStart', 150],
    ['touchMove', 90],
    ['touchMove', 20],
    ['touchEnd'],
  ]) {
    const touchPoints = gap
      ? [-gap, gap].map((offset, id) => ({ x: 195 + offset, y: 200, id }))
      : [];
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await expect(button(page, 'Zoom in')).toBeVisible();

  await openSetUp(page);
  await pickFile(page, textFile('phrases.txt', 'ice-cream\nlet’s\nmerry-go-round\n'));
  await button(page, 'Keep the list').tap();
  await button(page, 'Start').tap();
  await expect(page.getByRole('alert')).toContainText('No word of this list fits');
});

test.describe('while the expert thinks', () => {
  test.beforeEach(async ({ page }) => {
    await openReference(page, 0, { opponent: 'expert' });
    await playButton(page).tap();
    await expect(status(page)).toContainText('thinking');
  });

  /** A worker answers in order, so once a hint is here, any earlier search has answered too. */
  async function expectNoStaleMove(page) {
    await button(page, 'Hint').tap();
    await expect(status(page)).toContainText('Looking for');
    await expect(status(page)).not.toContainText('Looking for');
    expect((await savedMatch(page)).moves).toEqual([]);
  }

  test('an undo drops its move', async ({ page }) => {
    await button(page, 'Undo').tap();
    await expectNoStaleMove(page);
  });

  test('a new game drops its move', async ({ page }) => {
    await openSetUp(page);
    await button(page, 'Start').tap();
    await button(page, 'Start a new game').tap();
    await expect(page).not.toHaveURL(/reference/);
    await expectNoStaleMove(page);
  });

  test('the tab is killed, and home offers to go on', async ({ page, context }) => {
    await expectMovesSaved(page, 1);
    await page.close({ runBeforeUnload: false });
    const next = await context.newPage();
    await next.goto('./');
    await next.getByRole('link', { name: /Continue Word Duel/ }).tap();
    await expectMovesSaved(next, 2);
  });
});

test('a sheet that is opened during the first deal stays open', async ({ page, site }) => {
  let deliverList;
  const listHeld = new Promise((resolve) => (deliverList = resolve));
  site.intercept((request, _, serve) =>
    request.url.includes('everyday') ? listHeld.then(serve) : serve(),
  );
  await page.goto('./#/duel');
  await button(page, 'Menu').tap();
  deliverList();
  await expect(page.getByRole('button', { name: 'Moves' })).toBeVisible();
});
