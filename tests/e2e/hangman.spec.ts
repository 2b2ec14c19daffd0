import {
  button,
  expect,
  expectAccessible,
  expectNoScroll,
  goOffline,
  nextFrame,
  test,
} from './support/app';
import { reloadOnceSaved, storedRows } from './support/storage';

const main = (page) => page.getByRole('main');
const word = (page) => page.getByRole('img', { name: /^(The word|Η λέξη)/ });

const ENGLISH = {
  title: 'Hangman',
  close: 'Close',
  menu: 'Menu',
  newGame: 'New game…',
  start: 'Start',
};
const GREEK = {
  title: 'Κρεμάλα',
  close: 'Κλείσιμο',
  menu: 'Μενού',
  newGame: 'Νέο παιχνίδι…',
  start: 'Ξεκίνα',
};

async function open(page, names) {
  await page.getByRole('link', { name: names.title }).tap();
  // The guide's example lies on one line.
  const example = await page.locator('dialog [aria-label][role=img]').last().boundingBox();
  expect(example.width).toBeGreaterThan(2 * example.height);
  await button(page, names.close).tap();
  await expect(word(page)).toBeVisible();
}

async function choose(page, names, ...labels) {
  await button(page, names.menu).tap();
  await button(page, names.newGame).tap();
  for (const label of labels) await page.getByRole('dialog').getByLabel(label).tap();
  await button(page, names.start).tap();
}

async function tapLetters(page, letters) {
  for (const letter of new Set(letters)) await button(page, letter).tap();
}

/** The word of the round on screen, as it is stored. */
async function dealtWord(page) {
  await expect(page.getByRole('group', { name: /^(Letters|Γράμματα)$/ })).toBeVisible();
  async function read() {
    const row = (await storedRows(page)).find(({ id }) => page.url().includes(`game=${id}`));
    return row && !row.outcome && row.status !== 'abandoned' && row.record.word;
  }
  await expect.poll(read).toBeTruthy();
  return read();
}

/** Answers the computer truthfully until the round is over, and returns all that it said. */
async function keepSecret(page, secret, { asks, place, yes, no }) {
  let said = '';
  for (;;) {
    await nextFrame(page);
    await expect(main(page)).not.toContainText(/Thinking|Σκέφτομαι/);
    const text = await main(page).innerText();
    said += text;
    const letter = asks.exec(text)?.[1];
    if (!letter) return said;
    for (const [index, each] of [...secret].entries()) {
      if (each === letter) await button(page, `${place} ${index + 1}`).tap();
    }
    await button(page, secret.includes(letter) ? yes : no).tap();
  }
}

test.describe('in Greek, on a small phone', () => {
  test.use({ locale: 'el-GR', viewport: { width: 320, height: 568 } });

  test('two players: a composed secret, a reload, and the score', async ({ page }) => {
    await page.goto('./');
    await open(page, GREEK);
    await choose(page, GREEK, 'Δύο παίκτες');
    const secret = page.getByLabel('Παίκτης 1: γράψε μια κρυφή λέξη');
    await secret.fill('καλή day');
    await secret.press('Enter');
    await expect(page.getByRole('alert')).toContainText('και ελληνικά και λατινικά');

    await secret.clear();
    const devtools = await page.context().newCDPSession(page);
    for (const text of ['ηλεκτροκαρδιογρ΄', 'ηλεκτροκαρδιογράφημα']) {
      await devtools.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    }
    await button(page, 'Κρύψ’ την').tap();
    await expect(word(page)).toHaveText('*'.repeat(20));
    await expect(page.locator('input')).toHaveCount(0);
    expect(await page.content()).not.toMatch(/καρδιο/i);

    await page.keyboard.press('KeyA');
    await expect(main(page)).toContainText('Μπράβο!');
    await tapLetters(page, 'Ω');
    await expect(main(page)).toContainText('Λυπάμαι…');
    await reloadOnceSaved(page);
    await expect(word(page)).toHaveText('********Α******Α***Α');
    await expect(button(page, 'Ω, δεν υπάρχει στη λέξη')).toBeDisabled();
    await expectNoScroll(page);
    await expectAccessible(page);

    await tapLetters(page, 'ΗΛΕΚΤΡΟΔΙΓΦΜ');
    await expect(main(page)).toContainText('Ο Παίκτης 2 τη βρήκε!');
    await expect(page.getByTestId('spelling')).toHaveText('ηλεκτροκαρδιογράφημα');
    await expectNoScroll(page);
    await button(page, 'Πίσω').tap();
    await page.getByRole('link', { name: /^Κρεμάλα/ }).tap();
    await expect(page.getByLabel('Παίκτης 2: γράψε μια κρυφή λέξη')).toBeVisible();
    await expect(page.getByRole('listitem')).toHaveText(['Παίκτης 1: 0', 'Παίκτης 2: 1']);
  });

  test('solo: the clue, the spelling step and the progress of a list', async ({ page, site }) => {
    await goOffline(page, site);
    await open(page, GREEK);
    await page.goto('./#/lists/el-animals');
    await page.getByRole('link', { name: 'Κρεμάλα' }).tap();
    await button(page, 'Δείξε τον ορισμό').tap();
    const { secret, spelling, clue } = await dealtWord(page);
    await expect(page.getByTestId('clue')).toHaveText(clue);
    await expectNoScroll(page);
    await tapLetters(page, secret.replace(/[^Α-Ω]/g, ''));
    await expect(page.getByTestId('spelling')).toHaveText(spelling);
    await expect(main(page)).toContainText(': 1 από');

    await button(page, 'Γράψ’ την απ’ έξω').tap();
    await expect(page.getByRole('textbox')).toBeFocused();
    await expect(main(page)).not.toContainText(spelling);
    await page.keyboard.insertText('λάθος');
    await button(page, 'Έλεγχος').tap();
    await expect(page.getByTestId('correction')).toBeVisible();
    await page.keyboard.insertText(spelling);
    await page.keyboard.press('Enter');
    await expect(main(page)).toContainText(': 0 από');
    await button(page, 'Επόμενη λέξη').tap();
    await expect(page.getByTestId('spelling')).toBeHidden();
    expect((await dealtWord(page)).spelling).not.toBe(spelling);
  });

  test('the computer finds a word of its list', async ({ page, site }) => {
    await goOffline(page, site);
    await open(page, GREEK);
    await choose(page, GREEK, 'Μαντεύει ο υπολογιστής');
    await expect(main(page)).toContainText('Οι λέξεις που ξέρω: Καθημερινές λέξεις');
    await button(page, 'Τη σκέφτηκα').tap();
    await keepSecret(page, 'ΑΓΑΛΜΑ', {
      asks: /Έχει (.);/,
      place: 'Θέση',
      yes: 'Ναι, εκεί',
      no: 'Όχι',
    });
    await expect(main(page)).toContainText('Τη βρήκα!');
    await expectNoScroll(page);
  });
});

test('two players with unmarked keys: the reference game, then all seven drawings', async ({
  page,
}) => {
  await page.goto('./');
  await open(page, ENGLISH);
  await choose(page, ENGLISH, 'Two players', 'Unmarked keys');
  await page.getByLabel('Player 1, type a secret word').fill('hello');
  await page.keyboard.press('Enter');
  const drawing = page.getByRole('img', { name: /^The (gallows|snowman)/ });
  const parts = ['head', 'body', 'left arm', 'right arm', 'left leg', 'right leg'];
  await expect(drawing).toHaveAccessibleName('The gallows: nothing drawn yet');

  const shown = ['*****', '*E***', '*E***', '*ELL*', '*ELL*', '*ELL*', '*ELL*', 'HELLO'];
  const misses = [1, 1, 2, 2, 3, 4, 5, 6];
  for (const [turn, letter] of [...'AETLTTTT'].entries()) {
    await button(page, letter).tap();
    await expect(word(page)).toHaveText(shown[turn]);
    await expect(drawing).toHaveAccessibleName(
      `The gallows: ${parts.slice(0, misses[turn]).join(', ')}`,
    );
    await expect(drawing.locator('[data-part]')).toHaveCount(misses[turn]);
  }
  await expect(main(page)).toContainText('Player 2 is hanged!');
  await expectAccessible(page);

  const leftOf = async (part) => (await drawing.locator(`[data-part=${part}]`).boundingBox()).x;
  async function expectViewersLeft() {
    expect(await leftOf('leftArm')).toBeLessThan(await leftOf('rightArm'));
    expect(await leftOf('leftLeg')).toBeLessThan(await leftOf('rightLeg'));
  }
  await expectViewersLeft();
  await button(page, 'Menu').tap();
  await page.getByLabel('Snowman').first().tap();
  await button(page, 'Close').tap();
  await expect(drawing).toHaveAccessibleName(`The snowman: ${parts.join(', ')}`);
  await expectViewersLeft();
});

test('solo: a missed word comes back, and each round is counted once', async ({ page }) => {
  await page.goto('./');
  await open(page, ENGLISH);
  const missed = await dealtWord(page);
  await page.keyboard.type(
    [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].filter((letter) => !missed.secret.includes(letter)).join(''),
  );
  await expect(main(page)).toContainText('Never mind! This was the word.');
  for (let round = 0; round < 3; round++) {
    await button(page, 'Next word').tap();
    const { secret } = await dealtWord(page);
    expect(secret).not.toBe(missed.secret);
    await page.keyboard.type(secret);
  }
  await button(page, 'Next word').tap();
  expect(await dealtWord(page)).toEqual(missed);

  await page.goto('./#/stats');
  await expect(page.getByRole('region', { name: 'Hangman' })).toContainText('4 games · 75% won');
});

test('the computer goes on past its list, and a slip is undone', async ({ page }) => {
  await page.goto('./');
  await open(page, ENGLISH);
  await choose(page, ENGLISH, 'The computer guesses');
  await button(page, 'I have one').tap();
  const first = await page.getByText(/^Does it have .\?$/).innerText();
  await button(page, 'Place 1').tap();
  await expectAccessible(page);
  await button(page, 'Yes, there').tap();
  await button(page, 'Undo').tap();
  await reloadOnceSaved(page);
  await expect(main(page)).toContainText(first);

  const names = { asks: /Does it have (.)\?/, place: 'Place', yes: 'Yes, there', no: 'No' };
  const said = await keepSecret(page, 'QQXXZZ', names);
  expect(said).toContain('Not in my list');
  await expect(main(page)).toContainText('You win!');

  await button(page, 'Undo').tap();
  await button(page, 'No').tap();
  await expect(main(page)).toContainText('You win!');
  await page.goto('./#/stats');
  await expect(page.getByRole('region', { name: 'Hangman' })).toContainText('1 game · 100% won');
});

test.describe('faults', () => {
  test('a list that is gone, and a worker that will not load', async ({ page, site }) => {
    let isBroken = true;
    site.intercept((request, response, serveFiles) =>
      isBroken && /assets\/hangman-[^/]+\.js/.test(request.url)
        ? response.writeHead(500).end()
        : serveFiles(),
    );
    await page.addInitScript(() => localStorage.setItem('tetradio:hangman.introduced', 'true'));
    await page.goto('./#/hangman?list=deleted');
    await expect(page.getByText('That list is not on this device.')).toBeVisible();
    await choose(page, ENGLISH, 'The computer guesses');
    await button(page, 'I have one').tap();
    await expect(main(page)).toContainText('Nothing is lost.');
    isBroken = false;
    await button(page, 'Try again').tap();
    await expect(main(page)).toContainText('Does it have');
  });
});

test.describe('at 320 px', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test('a 40-character phrase fits, with keys of 44 px', async ({ page }) => {
    const spelling = 'when the wombats wake we make marmalades';
    await page.addInitScript(() => localStorage.setItem('tetradio:hangman.introduced', 'true'));
    await page.route('**/lists/en/everyday.txt', (route) =>
      route.fulfill({ body: `${spelling}\tA clue` }),
    );
    await page.goto('./#/hangman?list=en-everyday');
    const { width, height } = await button(page, 'W').boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    await expectNoScroll(page);
    await page.keyboard.type(spelling.replaceAll(' ', ''));
    await expect(main(page)).toContainText('You have found the whole list!');
    await expectNoScroll(page);
  });
});
