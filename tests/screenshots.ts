// Retakes the pictures of the README and the manifest from the build in dist/.
import { expect } from '@playwright/test';
import { button } from './e2e/support/app';
import { findFullChromium } from '../scripts/browsers';
import { onSlowPhone } from './bench/support/phone';
import { pasteChat, resultLink } from './e2e/support/class';
import { cell, chip, openReference } from './e2e/support/duel';
import { skipGuides } from './e2e/support/games';
import { field, playRound } from './e2e/support/practice';
import { storedRows, storeGames } from './e2e/support/storage';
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

const WORDS = {
  necessary: 'needed',
  island: 'land with sea all round',
  friend: 'someone you like',
  knight: 'a soldier in armour',
  autumn: 'it follows summer',
};
const SLIPS = ['neccesary', 'iland', 'freind', 'nite', 'autum'];

/** The earlier a word, the more pupils miss it. */
function sampleResult(list, letter, pupil) {
  const marks = Object.keys(WORDS).map((word, place) =>
    (pupil + place) % (2 * place + 2) === 1 ? `${word}\t${SLIPS[place]}` : word,
  );
  return resultLink(`Pupil ${letter}`, marks, { list });
}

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
}, look);

await onSlowPhone(async ({ page }) => {
  await page.clock.install();
  await page.goto('./#/lists');
  await button(page, 'Paste words').tap();
  const lines = Object.entries(WORDS).map((pair) => pair.join(' - '));
  await page
    .getByRole('dialog')
    .getByRole('textbox')
    .fill(['# Week 12', ...lines].join('\n'));
  await button(page, 'Preview').tap();
  await button(page, 'Keep the list').tap();
  await page.getByRole('link', { name: 'Practice' }).tap();
  await playRound(page, WORDS, { until: 'Write the word' });
  const meaning = await page.getByTestId('meaning').innerText();
  await field(page).fill(SLIPS[Object.values(WORDS).indexOf(meaning)]);
  await page.keyboard.press('Enter');
  await take(page, 'practice');

  await page.goto('./');
  await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 30_000 });
  await page.getByText('You are learning').waitFor();
  await take(page, 'home');

  await page.goto('./#/class');
  const [list] = await storedRows(page, 'lists');
  await pasteChat(
    page,
    Array.from('ABCDEFGH', (letter, pupil) => sampleResult(list, letter, pupil)),
  );
  await button(page, 'Done').tap();
  await page.getByRole('button', { name: /Week 12 8 pupils/ }).tap();
  await page.getByRole('table').waitFor();
  await take(page, 'class');
}, look);
