import { deflateSync } from 'node:zlib';
import { button, expect } from './app';
import { copyLink } from './lists';
import { field } from './practice';

const BIG_WEEK = { identity: 'bigweek', name: 'Big week', language: 'el' };

/** A result, written from the description in `docs/formats.md`. */
export function resultLink(
  name,
  lines,
  { home = 'https://school.example/', list = BIG_WEEK } = {},
) {
  const pupil = name.replace(/\W/g, '') || 'someone';
  const text = [
    [list.identity, list.name, list.language, pupil, name, 'tq0000'].join('\t'),
    ...lines,
  ].join('\n');
  const packed = `${deflateSync(text).toString('base64url')}z`;
  return `${home}#/class/in/1.${packed.length}.${packed}`;
}

/** From a list's screen. */
export async function shareHomework(page) {
  await button(page, 'Share').tap();
  const link = await copyLink(page);
  await page.keyboard.press('Escape');
  return link;
}

/** Opens a list's share sheet for the words alone, with no homework. */
export async function shareWords(page) {
  await button(page, 'Share').tap();
  await page.getByRole('switch', { name: 'As homework' }).uncheck();
}

/** `words` maps each word to its meaning, and `slips` to what is typed in its place. */
export async function writeWord(page, words, slips = {}) {
  const prompt = await page.getByTestId('meaning').elementHandle();
  const meaning = await prompt.innerText();
  const word = Object.keys(words).find((each) => words[each] === meaning);
  await expect(page.getByTestId('correction')).toHaveCount(0);
  await field(page).fill(slips[word] ?? word);
  await page.keyboard.press('Enter');
  await prompt.waitForElementState('hidden');
}

/** From a round of Practice. */
export async function takeTest(page, words, slips, count = Object.keys(words).length) {
  await button(page, 'Menu').tap();
  await button(page, 'Test').tap();
  await field(page).waitFor();
  for (let word = 0; word < count; word++) await writeWord(page, words, slips);
}

/** Gives the link, and leaves its code on screen. A player with no name is asked for one. */
export async function sendResult(page, name) {
  await button(page, 'Send my result').tap();
  if (name) {
    await page.getByRole('textbox', { name: 'Name' }).fill(name);
    await button(page, 'Save').tap();
  }
  return copyLink(page);
}

export async function pasteChat(page, lines) {
  await button(page, 'Add results').tap();
  await page.getByLabel('Or paste a link, or a whole chat').fill(lines.join('\n'));
  await button(page, 'Add').tap();
}
