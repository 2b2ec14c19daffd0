import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { button, nextFrame } from './app';
import { legalMoves } from '../../../src/games/duel/ai/legalMoves';
import { lastStateOf } from '../../../src/games/duel/rules/turns';
import { cellsUnder } from '../../../src/games/duel/rules/grid';
import { presetPreferences, storedRows, storeGames } from './storage';

export const REFERENCE = JSON.parse(readFileSync('tests/fixtures/duel/cases.json', 'utf8'))
  .reference.game;

export const cell = (page, index) => page.locator(`main [data-cell="${index}"]`).first();
export const chip = (page, word) => page.getByRole('toolbar').getByText(word, { exact: true });
export const status = (page) => page.getByTestId('status');
export const playButton = (page) => page.getByRole('button', { name: /^(Play|Παίξε)( \+\d+)?$/ });
export const totals = (page) => page.getByTestId('scores').locator('strong');

export const skipGuide = (page) => presetPreferences(page, { 'duel.introduced': true });

/** Opens the reference game after `count` moves. */
export async function openReference(page, count, match = {}, screen = 'duel') {
  await skipGuide(page);
  await page.goto('./');
  const record = {
    ...REFERENCE,
    moves: REFERENCE.moves.slice(0, count),
    opponent: 'person',
    seat: 0,
    ...match,
  };
  await storeGames(page, [{ id: 'reference', game: 'duel', record }]);
  await page.goto(`./#/${screen}?game=reference`);
  await expect(page.getByRole('grid')).toBeVisible();
}

/** The saved record of the game that the address names. */
export async function savedMatch(page) {
  const id = /game=(\w+)/.exec(page.url())?.[1];
  return (await storedRows(page)).find((row) => row.id === id)?.record;
}

export const expectMovesSaved = (page, count) =>
  expect.poll(async () => (await savedMatch(page))?.moves.length, { intervals: [50] }).toBe(count);

export async function settledStatus(page) {
  await nextFrame(page);
  return status(page).textContent();
}

/** Taps the cell of the word's first letter until its ghost lies as wanted. */
export async function aim(page, move, size = 11) {
  const [first] = cellsUnder(size, move);
  const direction = move.dir === 'across' ? 'across|οριζόντια' : 'down|κάθετα';
  const wanted = new RegExp(
    `${move.word}, \\S+ ${move.row + 1}, \\S+ ${move.col + 1}, (${direction})`,
  );
  await expect(async () => {
    await cell(page, first).tap();
    expect(await settledStatus(page)).toMatch(wanted);
  }).toPass({ intervals: [0], timeout: 15_000 });
}

export async function aimAndPlay(page, move, size = 11) {
  await aim(page, move, size);
  await playButton(page).tap();
}

export async function playByTaps(page, move, size = 11) {
  const word = chip(page, move.word).locator('..');
  if ((await word.getAttribute('aria-pressed')) === 'false') await word.tap();
  await aimAndPlay(page, move, size);
}

export const movesOf = (match) => legalMoves(lastStateOf(match).position);

/** Plays the person's side against the computer until no word fits, and gives the last state. */
export async function playToTheEnd(page, playMove = playByTaps) {
  for (;;) {
    const match = await savedMatch(page);
    const [move] = movesOf(match);
    if (!move) return lastStateOf(match);
    if (match.moves.length % 2 === match.seat) await playMove(page, move, match.size);
    await expect
      .poll(async () => (await savedMatch(page)).moves.length, { intervals: [50] })
      .toBeGreaterThan(match.moves.length);
  }
}

export async function openSetUp(page) {
  await button(page, 'Menu').tap();
  await page.getByRole('button', { name: 'New game' }).tap();
}

export async function startGame(page) {
  await button(page, 'Start').tap();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}
