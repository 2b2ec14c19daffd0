import { readdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { button } from './app';
import { playButton, totals } from './duel';
import { presetPreferences, storedRows } from './storage';
import { tapField } from './towers';

export const skipGuides = (page) =>
  presetPreferences(
    page,
    Object.fromEntries(readdirSync('src/games').map((id) => [`${id}.introduced`, true])),
  );

/** How to make a first move in each game, and how to see that it was made. */
export const GAMES = [
  {
    id: 'duel',
    move: (page) => playButton(page).tap(),
    expectMoved: (page) => expect(totals(page).first()).toHaveText(/^[1-9]/),
  },
  {
    id: 'towers',
    async move(page) {
      await page.getByRole('application').waitFor();
      await tapField(page, 2, 18);
    },
    expectMoved: (page) => expect(page.getByRole('timer')).toHaveText(/^2:/),
    isSaved: ({ tick }) => tick > 40,
  },
  {
    id: 'hangman',
    // It starts on the player's current list, which may be in either alphabet.
    move: (page) => button(page, /^[QΨ]$/).tap(),
    expectMoved: (page) => expect(page.getByRole('button', { name: /^[QΨ], / })).toBeVisible(),
  },
  {
    id: 'guess',
    async move(page) {
      await page.getByRole('button', { name: /Custom/ }).tap();
      await page.getByLabel('To', { exact: true }).fill('1000000');
      await button(page, 'Start').tap();
      await expect(page.getByRole('main')).toContainText('0 used');
      await page.keyboard.type('7\n');
    },
    expectMoved: (page) => expect(page.getByRole('main')).toContainText('1 used'),
  },
];

export async function expectMoveSaved(page, { id, isSaved = ({ moves }) => moves.length > 0 }) {
  const saved = async () =>
    (await storedRows(page)).some(
      ({ game, status, record }) => game === id && status === 'open' && isSaved(record),
    );
  await expect.poll(saved, { intervals: [50] }).toBe(true);
}
