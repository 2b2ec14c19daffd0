import { button, expect, misfits, test } from './support/app';
import { pasteChat, resultLink, takeTest } from './support/class';
import { skipGuides } from './support/games';
import { copyLink, keepFile, textFile } from './support/lists';
import { addPlayer, nameFirstPlayer, openPlayers } from './support/players';
import { answer, task } from './support/practice';
import { storedRows } from './support/storage';

const LIST_NAME = 'Rechtschreibwiederholungswortliste vor den Weihnachtsferien der vierten Klasse';
const PLAYER_NAME = 'W'.repeat(20);
const WORDS = {
  'die Geschwindigkeitsbegrenzung': 'what a sign by the road tells every driver, '.repeat(5) + 'ok',
  'das Eichhörnchen': 'a_meaning_that_was_written_with_no_spaces_anywhere_in_it',
  'der Kühlschrank': 'fridge',
};

test.use({ viewport: { width: 320, height: 568 } });

test.beforeEach(async ({ page }) => {
  await skipGuides(page);
  await page.clock.install();
  await nameFirstPlayer(page, PLAYER_NAME);
  const lines = Object.entries(WORDS).map((pair) => pair.join('\t'));
  await keepFile(page, textFile(`${LIST_NAME}.txt`, lines.join('\n')));
});

async function expectFits(page, ready) {
  await page.locator(ready).filter({ visible: true }).last().waitFor();
  expect.soft(await misfits(page), `${page.url()} with ${ready}`).toEqual([]);
}

test('long names, words and clues stay on the screen in the games', async ({ page }) => {
  const [{ id }] = await storedRows(page, 'lists');
  const open = (route) => page.goto(`./#/${route}?list=${id}`);

  await open('hangman');
  await button(page, 'Show the clue').tap();
  await expectFits(page, 'role=group[name="Letters"]');
  await page.keyboard.type('qxjvyfpmo');
  await expectFits(page, 'text=Next word');
  await open('crossword');
  await button(page, 'Clues').tap();
  await expectFits(page, 'role=dialog');
  await open('duel');
  await expectFits(page, 'role=button[name="Start"]');
  await button(page, 'Start').tap();
  await expectFits(page, 'role=toolbar');

  await open('practice');
  await task(page).waitFor();
  while (await task(page).isVisible()) {
    await expectFits(page, '.task');
    await answer(page, WORDS);
  }
  await expectFits(page, 'main');
  for (const [route, ready] of [
    ['', 'text=You are learning'],
    ['games', 'text=Finished'],
    ['lists', `role=button[name=/^${LIST_NAME}/]`],
  ]) {
    await page.goto(`./#/${route}`);
    await expectFits(page, ready);
  }
});

test('and in homework, from the pupil to the teacher', async ({ page }) => {
  const [list] = await storedRows(page, 'lists');
  const slips = { 'der Kühlschrank': 'Kühlschrank'.repeat(3) };
  await button(page, 'Share').tap();
  await expectFits(page, 'text=Copy the link');
  await page.goto(`./#/practice?list=${list.id}`);
  await takeTest(page, WORDS, slips);
  await expectFits(page, 'text=Send my result');
  // With no homework there is no key, and a link has to be asked for.
  await button(page, 'Send my result').tap();
  await expectFits(page, 'text=Show this code to your teacher');
  await expect(button(page, 'Copy the link')).toHaveCount(0);
  await button(page, 'Make a link that anyone can read').tap();
  const result = await copyLink(page);
  await expectFits(page, 'text=Copied');

  await page.goto('./#/class');
  await pasteChat(page, [result, resultLink('Ω'.repeat(80), Object.keys(WORDS), { list })]);
  await expectFits(page, 'text=ΩΩΩ');
  await button(page, 'Done').tap();
  await expectFits(page, 'text=2 pupils');
  await button(page, /2 pupils/).tap();
  await expectFits(page, 'role=table');
  await addPlayer(page, 'M'.repeat(20));
  await openPlayers(page);
  await expectFits(page, 'text=Add a player');
});
