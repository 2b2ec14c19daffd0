import { button, expect, test } from './support/app';
import { skipGuides } from './support/games';
import { storeGames } from './support/storage';
import { nearItsEnd } from './support/towers';

// Word Duel's game by keyboard is with its other journeys.
test.use({
  viewport: { width: 1280, height: 800 },
  hasTouch: false,
  isMobile: false,
});

test.beforeEach(async ({ page }) => {
  await skipGuides(page);
  await page.goto('./');
});

async function tabAndPress(page, target) {
  await target.waitFor();
  while (!(await target.evaluate((element) => element === document.activeElement)))
    await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
}

const open = (page, game) =>
  tabAndPress(page, page.getByRole('link', { name: new RegExp(`^${game}`) }));
const heard = (page) => page.getByTestId('announcement');

test('Hangman is finished by keyboard alone, and its end is announced', async ({ page }) => {
  await open(page, 'Hangman');
  await expect(heard(page)).toContainText('blank');
  await page.keyboard.type('qzxjvkwfybghmpducnlrstoiae');
  await expect(heard(page)).toContainText(await page.getByTestId('spelling').innerText());
  await tabAndPress(page, button(page, 'Next word'));
  await expect(page.getByRole('group', { name: 'Letters' })).toBeFocused();
});

test('what a game announced is not left to be read on the next screen', async ({ page }) => {
  await open(page, 'Hangman');
  await expect(heard(page)).toContainText('blank');
  await page.goBack();
  await expect(heard(page)).toBeEmpty();
});

test('Number Guess is finished by keyboard alone, and its end is announced', async ({ page }) => {
  await open(page, 'Number Guess');
  await tabAndPress(page, page.getByRole('button', { name: /Easy/ }));
  await button(page, 'Guess').waitFor();
  while (!(await button(page, 'Yes').isVisible())) await page.keyboard.type('1\n');
  await expect(heard(page)).toContainText(/the number was \d+|You found it/);
});

test('Towers is finished by keyboard alone, and begun again', async ({ page }) => {
  await storeGames(page, [{ id: 'ending', game: 'towers', record: nearItsEnd({}, 20) }]);
  await open(page, 'Towers');
  await tabAndPress(page, button(page, 'Carry on'));
  await tabAndPress(page, button(page, 'Play again'));
  await expect(page.getByRole('timer')).toHaveText('3:00');
  await page.keyboard.press('2');
  await page.keyboard.press('Space');
  await expect(page.getByRole('timer')).toHaveText(/^2:/);
});
