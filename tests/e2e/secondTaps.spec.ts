import { button, expect, test } from './support/app';
import { aim, chip, openReference, playButton, REFERENCE } from './support/duel';
import { skipGuides } from './support/games';
import { keepFile, textFile } from './support/lists';
import { storeGames } from './support/storage';
import { nearItsEnd, openTowers, storedRecords } from './support/towers';

const main = (page) => page.getByRole('main');

/** Two taps on one spot, with the page's timers held still: a slow machine can't stretch the gap. */
async function tapTwice(page, control, between = () => page.waitForTimeout(160)) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await page.evaluate(() => {
    const { setTimeout } = window;
    const held = [];
    // A held timer has no id, since clearing a made-up one would stop a real timer.
    window.setTimeout = (work, delay) =>
      delay >= 300 ? void held.push([work, delay]) : setTimeout(work, delay);
    window.releaseTimers = () => {
      window.setTimeout = setTimeout;
      for (const [work, delay] of held) if (delay <= 1000) setTimeout(work, delay);
    };
  });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await between();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(100);
  await page.evaluate(() => window.releaseTimers());
}

test.beforeEach(({ page }) => skipGuides(page));

test('Word Duel’s last Play leaves the result on screen', async ({ page }) => {
  const last = REFERENCE.moves.at(-1);
  await openReference(page, REFERENCE.moves.length - 1);
  await chip(page, last.word).tap();
  await aim(page, last);
  await tapTwice(page, playButton(page));
  await expect(page.getByText('No word fits any more.')).toBeVisible();
  expect(page.url()).toContain('game=reference');
});

test('Towers’ Carry on and Play again spawn nothing, and the result can’t be hit unseen', async ({
  page,
}) => {
  const record = nearItsEnd({}, 40);
  await openTowers(page, record);
  await page.evaluate(() => {
    new MutationObserver(() =>
      requestAnimationFrame(() => {
        const again = [...document.querySelectorAll('button')].find((each) =>
          /Play again/.test(each.textContent),
        );
        const { x, y } = again?.getBoundingClientRect() ?? {};
        if (again)
          window.wasOpenToTaps ??= again.contains(document.elementFromPoint(x + 20, y + 20));
      }),
    ).observe(document.body, { childList: true, subtree: true });
  });
  await tapTwice(page, button(page, 'Carry on'));
  await tapTwice(page, button(page, 'Play again'));
  expect(await page.evaluate(() => window.wasOpenToTaps)).toBe(false);
  await expect(page.getByRole('timer')).toHaveText('3:00');
  const own = ({ spawns }) => spawns.filter(({ side }) => side === 'player').length;
  expect((await storedRecords(page)).map(own).sort()).toEqual([0, own(record)]);
});

test('Hangman’s No answers one question, and its last letter does not skip the word', async ({
  page,
}) => {
  await page.goto('./');
  const word = { secret: 'AXE', spelling: 'axe' };
  await storeGames(page, [
    {
      id: 'asked',
      game: 'hangman',
      record: { mode: 'computer', listId: 'en-everyday', alphabet: 'latin', length: 6, moves: [] },
    },
    {
      id: 'solo',
      game: 'hangman',
      record: {
        mode: 'solo',
        listId: 'en-everyday',
        word,
        isClueShown: false,
        fromMemory: false,
        moves: ['A', 'X'],
      },
    },
  ]);
  await page.goto('./#/hangman?game=asked');
  await expect(main(page)).toContainText('Does it have');
  await tapTwice(page, button(page, 'No'), () =>
    expect(main(page)).toContainText(/Not in it: .*Does it have/),
  );
  await expect(page.getByText('Misses: 1/6', { exact: true })).toBeVisible();

  await page.goto('./#/hangman?game=solo');
  await tapTwice(page, button(page, 'E'));
  await expect(page.getByTestId('spelling')).toHaveText('axe');
  await button(page, 'Write it from memory').tap();
  await page.keyboard.type('aks');
  await tapTwice(page, button(page, 'Check'));
  await expect(page.getByTestId('word')).toHaveText('axe');
  await expect(page.getByRole('textbox')).toHaveValue('');
});

test('Guess keeps its answer, while 1, 1 on the keypad is eleven', async ({ page }) => {
  await page.goto('./');
  const run = { games: 0, wins: 0, fewestTries: null, triesInWins: 0 };
  const record = { level: 'normal', low: 1, high: 100, tries: 7, secret: 68, moves: [], run };
  await storeGames(page, [{ id: 'guess', game: 'guess', record }]);
  await page.goto('./#/guess');
  await tapTwice(page, button(page, '1'));
  await expect(page.getByRole('textbox')).toHaveValue('11');
  await tapTwice(page, button(page, 'Guess'));
  await expect(main(page)).toContainText('Higher');
  await expect(main(page)).not.toContainText('Not a valid value');
});

for (const reducedMotion of ['reduce', 'no-preference']) {
  test(`steady tapping does not skip an end card (motion: ${reducedMotion})`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto('./');
    const run = { games: 0, wins: 0, fewestTries: null, triesInWins: 0 };
    const record = { level: 'normal', low: 1, high: 100, tries: 7, secret: 7, moves: [], run };
    await storeGames(page, [{ id: 'guess', game: 'guess', record }]);
    await page.goto('./#/guess');
    await button(page, '7').tap();
    // The page taps for itself, so that a slow test runner can't put a pause in the rhythm.
    const tapsThrough = await button(page, 'Guess').evaluate(async (guess) => {
      guess.click();
      let count = 0;
      for (let tap = 0; tap < 8; tap++) {
        await new Promise((resolve) => setTimeout(resolve, 250));
        const yes = document.querySelector('.again button');
        const { x, y } = yes.getBoundingClientRect();
        const hit = document.elementFromPoint(x + 20, y + 20);
        hit.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
        if (yes.contains(hit)) count++;
      }
      return count;
    });
    expect(tapsThrough).toBe(0);
    await button(page, 'Yes').tap();
    await expect(page.getByRole('textbox')).toHaveValue('');
  });
}

test('a sheet neither closes under the tap that opened it, nor passes one on', async ({ page }) => {
  await keepFile(page, textFile('night.txt', 'owl\nfox\nbat\n'));
  await tapTwice(page, button(page, 'owl'));
  await tapTwice(page, button(page, 'Delete'));
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'The words' })).not.toContainText('owl');
  const screen = await main(page).boundingBox();
  const undo = await button(page, 'Undo').boundingBox();
  expect(undo.y, 'the notice covers nothing').toBeGreaterThanOrEqual(screen.y + screen.height);
  await button(page, 'Close').tap();

  await page.goto('./#/lists');
  await button(page, 'Paste words').tap();
  await page.getByRole('dialog').getByRole('textbox').fill('cat\ndog\nhen');
  await tapTwice(page, button(page, 'Preview'), () =>
    expect(button(page, 'Keep the list')).toBeEnabled(),
  );
  await expect(button(page, 'Keep the list')).toBeVisible();
});
