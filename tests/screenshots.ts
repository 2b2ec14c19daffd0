// Retakes the pictures of the README and the manifest from the build in dist/.
import { expect } from '@playwright/test';
import { button } from './e2e/support/app';
import { findFullChromium } from '../scripts/browsers';
import { onSlowPhone } from './bench/support/phone';
import { cell, chip, openReference } from './e2e/support/duel';
import { skipGuides } from './e2e/support/games';
import { storeGames } from './e2e/support/storage';
import { scriptedGame } from './e2e/support/towers';

// The headless shell spaces letters unevenly.
process.env.CHROMIUM ??= findFullChromium();

const look = {
  slowdown: 1,
  deviceScaleFactor: 1,
  reducedMotion: 'reduce',
  viewport: { width: 390, height: 780 },
};
const take = (page, name) => page.screenshot({ path: `public/screenshots/${name}.png` });

async function aimTheFifthMove(page) {
  await openReference(page, 4, { opponent: 'classic' });
  await chip(page, 'ΤΑΙΝΙΑ').tap();
  await cell(page, 27).tap();
}

await onSlowPhone(async ({ page }) => {
  await skipGuides(page);
  await aimTheFifthMove(page);
  await take(page, 'duel');
  await page.setViewportSize({ width: 1200, height: 720 });
  await take(page, 'duel-wide');
  await page.setViewportSize(look.viewport);

  await page.goto('./#/');
  await storeGames(page, [
    { id: 'towers', game: 'towers', record: scriptedGame({ level: 'hard', toTick: 1200 }) },
  ]);
  await page.goto('./#/towers');
  await page.getByRole('button', { name: 'Carry on' }).tap();
  await page.waitForTimeout(1500);
  await take(page, 'towers');

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('./#/hangman?list=en-animals');
  for (const letter of 'EAOQZ') await button(page, letter).tap();
  await take(page, 'hangman');
}, look);

await onSlowPhone(
  async ({ page }) => {
    await page.goto('./');
    await expect(page.getByText('Παίζει και χωρίς σύνδεση')).toBeVisible();
    await take(page, 'home');
  },
  { ...look, locale: 'el-GR' },
);
