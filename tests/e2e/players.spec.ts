import { button, expect, expectAccessible, test } from './support/app';
import { backUp, restore } from './support/backup';
import { expectMoveSaved, GAMES, skipGuides } from './support/games';
import { addPlayer, nameFirstPlayer, openPlayers, switchPlayer } from './support/players';
import { storedRows } from './support/storage';

const guess = GAMES.find(({ id }) => id === 'guess');
const hangman = GAMES.find(({ id }) => id === 'hangman');
const carryOn = (page) => page.getByRole('link', { name: /^Continue/ });

test('two players keep their own games and options, through a restart, a restore and a removal', async ({
  page,
  otherPage,
}) => {
  await skipGuides(page);
  await page.goto('./#/guess');
  await guess.move(page);
  await expectMoveSaved(page, guess);
  const firstGame = page.url();
  await nameFirstPlayer(page, 'Ήρα');

  await openPlayers(page);
  await expectAccessible(page);
  await button(page, 'Add a player').tap();
  await page.getByRole('textbox', { name: 'Name' }).fill('ηρα');
  await expect(page.getByRole('alert')).toHaveText('Another player has this name.');
  await page.reload();
  await addPlayer(page, '<i>Zeus</i>');
  await expect(carryOn(page)).toHaveCount(0);

  // The guide shows again, and the other's game is not to be had even by its address.
  await page.goto(firstGame);
  await button(page, 'Close').tap();
  await page.getByRole('button', { name: /Hard/ }).tap();
  await expect(page.getByRole('main')).toContainText('0 used');
  await page.reload();
  await switchPlayer(page, 'Ήρα');
  await carryOn(page).tap();
  await guess.expectMoved(page);

  // A child with no name has played on the other phone, so the restore asks who that is.
  await skipGuides(otherPage);
  await otherPage.goto('./#/hangman');
  await hangman.move(otherPage);
  await expectMoveSaved(otherPage, hangman);
  await restore(otherPage, await backUp(page));
  const question = otherPage.getByRole('dialog', { name: 'Is it the same person?' });
  await expect(button(question, 'Restore')).toBeDisabled();
  await question.getByRole('radio', { name: 'Ήρα' }).check();
  await button(question, 'Restore').tap();
  await expect(otherPage.getByText('Players: 1 added')).toBeVisible();
  await openPlayers(otherPage);
  await expect(otherPage.getByRole('dialog').getByRole('listitem')).toHaveText([
    'Ήρα',
    '<i>Zeus</i>',
  ]);
  await button(otherPage, 'Remove Ήρα').tap();
  await button(otherPage, 'Remove').tap();
  await expect(otherPage.getByRole('dialog').getByRole('listitem')).toHaveText(['<i>Zeus</i>']);
  expect(await storedRows(otherPage)).toMatchObject([{ record: { level: 'hard' } }]);
});
