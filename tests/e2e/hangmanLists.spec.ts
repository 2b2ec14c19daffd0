import { button, expect, test } from './support/app';
import { skipGuides } from './support/games';
import { keepFile, textFile } from './support/lists';
import { storeGames } from './support/storage';

const main = (page) => page.getByRole('main');
const blanks = (page) => page.getByRole('img', { name: /^(The word|Η λέξη)/ });

test.beforeEach(({ page }) => skipGuides(page));

test('Hangman follows its list as it is finished, changed and emptied', async ({ page }) => {
  await keepFile(page, textFile('night.txt', 'owl\n'));
  const list = page.url();
  await page.getByRole('link', { name: 'Hangman' }).tap();
  await expect(blanks(page)).toHaveText('***');
  await page.keyboard.type('owl');
  await expect(main(page)).toContainText('You have found the whole list!');
  await page.goto('./');
  await page.getByRole('link', { name: 'Hangman' }).tap();
  await button(page, 'Start the list again').tap();
  await expect(main(page)).toContainText('night: 0 of 1');

  await page.goto(list);
  await page.getByRole('button', { name: /^owl/ }).tap();
  await page.getByRole('dialog').getByRole('textbox').first().fill('badger');
  await button(page, 'Save').tap();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goto('./#/hangman');
  await expect(blanks(page)).toHaveText('******');

  await page.goto(list);
  await page.getByRole('button', { name: /^badger/ }).tap();
  await button(page, 'Delete').tap();
  await button(page, 'Undo').waitFor();
  await page.goto('./#/hangman');
  await expect(main(page)).toContainText('Animals: 0 of');
  await expect(button(page, 'Q')).toBeVisible();
  await page.goto('./#/settings');
  await page.getByRole('radio', { name: 'Ελληνικά' }).check();
  await page.goto('./#/hangman');
  await expect(button(page, 'Ω')).toBeVisible();
});

test('a clue hides its own answer, and a correction reaches a round and a crossword that have begun', async ({
  page,
}) => {
  const edit = async (word, box, text) => {
    await page.goto(list);
    await page.getByRole('button', { name: new RegExp(`^${word}`) }).tap();
    await page.getByRole('dialog').getByRole('textbox').nth(box).fill(text);
    await button(page, 'Save').tap();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  };
  await keepFile(page, textFile('why.txt', 'word\tclue\nbecause\tI was late because it rained\n'));
  let list = page.url();
  await page.getByRole('link', { name: 'Hangman' }).tap();
  await button(page, 'B').tap();
  await button(page, 'Show the clue').tap();
  await expect(page.getByTestId('clue')).toHaveText('I was late ___ it rained');
  await edit('because', 1, 'for the reason that');
  await page.goto('./#/hangman');
  await expect(page.getByTestId('clue')).toHaveText('for the reason that');
  await expect(blanks(page)).toHaveText('B******');

  await keepFile(page, textFile('trip.txt', 'word\tclue\nταξείδι\tjourney\nτρένο\ttrain\n'));
  list = page.url();
  await page.getByRole('link', { name: 'Crossword' }).tap();
  await button(page, 'Ω').tap();
  await edit('ταξείδι', 0, 'ταξίδι');
  await page.goto('./#/crossword');
  await expect(page.getByText('The list has been corrected').last()).toBeVisible();
  await button(page, 'Clues').tap();
  await expect(page.getByRole('dialog')).toContainText('journey (6)');
});

test('a corrected answer replaces the outcome, and a match is not dropped unasked', async ({
  page,
}) => {
  await page.goto('./');
  const wrong = [...'QXZJV'].map((letter) => ({ letter, places: [] }));
  const moves = [{ letter: 'A', places: [0] }, ...wrong];
  const word = { secret: 'HI', spelling: 'hi' };
  await storeGames(page, [
    {
      id: 'asked',
      game: 'hangman',
      record: { mode: 'computer', listId: 'en-everyday', alphabet: 'latin', length: 2, moves },
    },
    {
      id: 'match',
      game: 'hangman',
      record: {
        mode: 'pair',
        match: { score: [2, 1], guesser: 1 },
        word,
        fromMemory: false,
        moves: ['H', 'I'],
      },
    },
  ]);
  await page.goto('./#/hangman?game=asked');
  await expect(main(page)).toContainText('Does it have');
  await button(page, 'No').tap();
  await expect(main(page)).toContainText('You win!');
  await button(page, 'Undo').tap();
  await expect(main(page)).toContainText('Does it have');
  await button(page, 'Place 2').tap();
  await button(page, 'Yes, there').tap();
  await page.goto('./#/stats');
  await expect(page.getByRole('region', { name: 'Hangman' })).toContainText('1 game · 0% won');

  await page.goto('./#/hangman?game=match');
  await button(page, 'Play another way').tap();
  await button(page, 'Start').tap();
  await button(page, 'Cancel').tap();
  await expect(page.getByRole('listitem')).toHaveText(['Player 1: 2', 'Player 2: 2']);
});
