import { readFileSync } from 'node:fs';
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

export async function startHomework(pupil, homework) {
  await pupil.goto(homework);
  await expect(button(pupil, 'Start practising')).toBeVisible();
  await expect(button(pupil, 'Keep both')).toHaveCount(0);
  await button(pupil, 'Start practising').tap();
  await expect(pupil.getByRole('img', { name: /Words done/ })).toBeVisible();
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

/** A plain result of version 2. `words` reads `γάτα σκύλος>σκίλος`: right, and misspelt. */
export function homeworkResult({ id, list, name: listName }, [name, code], words, second = 0) {
  const time = (Math.floor(Date.now() / 1000) - 60 + second).toString(36);
  const lines = words.split(' ').map((each) => {
    const [word, typed] = each.split('>');
    return [word, typed ?? word, 0, typed === undefined ? 'r' : ''].join('\t');
  });
  const head = [list, listName, 'el', code, name, time, id, 2].join('\t');
  const packed = `${deflateSync([head, ...lines].join('\n')).toString('base64url')}z`;
  return `https://school.example/#/class/in/2.${packed.length}.${packed}`;
}

/** A backup of Greek lists, each given by its name and its lines, and of any other rows. */
export const backupOf = (lists, rows = {}) => ({
  format: 'tetradio-backup',
  version: 3,
  players: [],
  games: [],
  events: [],
  options: [],
  preferences: {},
  lists: Object.entries(lists).map(([name, lines], place) => ({
    id: `listweek${place + 1}`,
    identity: `week${place + 1}`,
    name,
    language: 'el',
    packed: lines.join('\n'),
    editions: [1],
    hasOwnName: false,
    predatesIdentity: false,
  })),
  ...rows,
});

/** Saves the table on screen from its menu, and gives the file's lines. */
export async function saveSpreadsheet(page) {
  const download = page.waitForEvent('download');
  await button(page, 'Menu').tap();
  await page.getByRole('button', { name: /Save as a spreadsheet/ }).tap();
  const text = readFileSync(await (await download).path(), 'utf8');
  await page.keyboard.press('Escape');
  return text.trim().split('\n');
}
