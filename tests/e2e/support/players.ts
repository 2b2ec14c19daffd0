import { button, expect } from './app';

const label = (page) => page.getByRole('button', { name: /^Name:/ });

export async function openPlayers(page) {
  await page.goto('./#/');
  await label(page).tap();
}

async function giveName(page, name) {
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await button(page, 'Save').tap();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

export async function nameFirstPlayer(page, name) {
  await openPlayers(page);
  await giveName(page, name);
}

export async function addPlayer(page, name) {
  await openPlayers(page);
  await button(page, 'Add a player').tap();
  await giveName(page, name);
}

export async function switchPlayer(page, name) {
  await openPlayers(page);
  await button(page, name).tap();
  await expect(label(page)).toContainText(name);
}
