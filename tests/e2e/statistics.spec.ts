import { button, expect, expectAccessible, test } from './support/app';
import { reloadOnceSaved } from './support/storage';

test('a finished game is counted once, and a reset spares the game in progress', async ({
  page,
}) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'My games' }).tap();
  await page.getByRole('link', { name: 'Statistics' }).tap();
  const figures = page.getByRole('region', { name: 'Number Guess' });
  await expect(figures).toContainText('No finished games yet.');
  await figures.getByRole('link', { name: 'Play' }).tap();
  await button(page, 'Close').tap();

  await page.getByRole('button', { name: /Custom/ }).tap();
  await page.getByLabel('To', { exact: true }).fill('2');
  await button(page, 'Start').tap();
  await page.keyboard.type('1\n');
  if (await button(page, 'Guess').isVisible()) await page.keyboard.type('2\n');
  await reloadOnceSaved(page);
  await button(page, 'Yes').tap();
  await button(page, 'Menu').tap();
  await button(page, 'New game…').tap();
  await page.getByLabel('To', { exact: true }).fill('1000000');
  await button(page, 'Start').tap();
  await page.keyboard.type('7\n');
  await button(page, 'Back').tap();

  await expect(figures).toContainText('1 game · 100% won');
  await expect(figures.getByRole('img', { name: /^[12]: 1 game. Wins: 1$/ })).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Reset the statistics').tap();
  await button(page, 'Cancel').tap();
  await expect(figures).toContainText('1 game');
  await button(page, 'Reset the statistics').tap();
  await button(page, 'Reset').tap();
  await expect(figures).toContainText('No finished games yet.');
  await page.goto('./');
  await expect(page.getByRole('link', { name: /Continue Number Guess/ })).toBeVisible();
});

test('storage that fails is not shown as no games', async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await page.goto('./#/stats');
  await expect(page.getByText('can’t be read just now')).toBeVisible();
});
