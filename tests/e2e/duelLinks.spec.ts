import { writeLink } from '../../src/games/duel/rules/link';
import { packForLink } from '../../src/platform/linkPacking';
import { button, expect, expectAccessible, test } from './support/app';
import {
  expectMovesSaved,
  movesOf,
  openReference,
  playByTaps,
  REFERENCE,
  savedMatch,
  skipGuide,
  startGame,
  totals,
} from './support/duel';

async function copyLink(page) {
  await button(page, 'Copy the link').tap();
  await expect(button(page, 'Copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await button(page, 'Close').tap();
  return link;
}

async function linkWith(...moves) {
  const text = writeLink({ id: 'reference', name: '', record: { ...REFERENCE, moves } });
  return `./#/duel/move/${await packForLink(text)}`;
}

test('two phones play a whole game by links alone', async ({ page, otherPage }) => {
  test.slow();
  const phones = [page, otherPage];
  for (const phone of phones) {
    await skipGuide(phone);
    await phone.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  }
  await page.goto('./#/duel/friends');
  await page.getByRole('link', { name: 'Challenge a friend' }).tap();
  await page.getByLabel('Your name').fill('<b>Ήρα</b>');
  await startGame(page);
  await expect(button(page, 'Undo').or(button(page, 'Hint'))).toHaveCount(0);

  await expectMovesSaved(page, 0);
  for (let turn = 0, move; (move = movesOf(await savedMatch(phones[turn % 2])).at(-1)); turn++) {
    const [sender, receiver] = [phones[turn % 2], phones[1 - (turn % 2)]];
    await playByTaps(sender, move);
    const link = await copyLink(sender);
    expect(link.length).toBeLessThan(500);

    if (turn === 1) {
      await receiver.goto('./#/duel/friends');
      await expect(receiver.getByRole('heading', { level: 2 })).toHaveText('Waiting for an answer');
      await expectAccessible(receiver);
      await button(receiver, 'Paste or scan a link').tap();
      await receiver.getByLabel('Or paste the link').fill(`Your move! ${link}`);
      await button(receiver, 'Open').tap();
    } else await receiver.goto(link);
    await expectMovesSaved(receiver, turn + 1);
    await expect(receiver.getByRole('main')).toContainText(`: ${move.word}`);
  }

  for (const phone of phones) await expect(phone.getByText('No word fits any more.')).toBeVisible();
  await expect(totals(otherPage)).toHaveText((await totals(page).allTextContents()).reverse());
  await expect(otherPage.getByTestId('scores')).toContainText('<b>Ήρα</b>');
});

test('a link that is old, rewritten, illegal or cut short changes nothing', async ({ page }) => {
  const [first, second] = REFERENCE.moves;
  await openReference(page, 3, { opponent: 'friend' });

  await page.goto(await linkWith(first, second));
  await expect(page.getByText('older than your game')).toBeVisible();

  await page.goto(await linkWith(first, second, first));
  await expect(page.getByText('Move 3 in this link breaks the rules')).toBeVisible();

  await page.goto((await linkWith(...REFERENCE.moves.slice(0, 4))).slice(0, -9));
  await expect(page.getByText('damaged or cut short')).toBeVisible();

  await page.goto(await linkWith(first, 'pass', second));
  await expect(page.getByText('changes the game from move 2 on')).toBeVisible();
  await button(page, 'Keep my game').tap();
  await expect(totals(page)).toHaveText(['16', '7']);
  expect((await savedMatch(page)).moves).toEqual(REFERENCE.moves.slice(0, 3));
});
