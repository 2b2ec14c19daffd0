import { button, expect } from './app';

export const field = (page) => page.getByRole('textbox', { name: 'Write the word' });
export const keys = (page) => page.getByRole('group', { name: 'Keyboard' });

const ACCENT_KEYS = {
  '\u0301': /as in [ίé]/,
  '\u0308': /as in [ϊë]/,
  '\u0300': /as in è/,
  '\u0302': /as in ê/,
};

/** Writes on the app's own keys, by touch. */
export async function tapOut(page, text) {
  for (const letter of text) {
    const [, ...marks] = letter.normalize('NFD');
    const key = button(keys(page), letter === ' ' ? 'Space' : letter);
    if (letter !== letter.toLowerCase()) await button(keys(page), 'Capital').tap();
    if (marks.length > 0 && (await key.count()) === 0)
      for (const each of marks) await button(keys(page), ACCENT_KEYS[each]).tap();
    await key.tap();
  }
}

export const task = (page) => page.locator('.task');

/** Gives the page these voices, and notes what they are asked to say. */
export const standInVoices = (page, voices) =>
  page.addInitScript((voices) => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    const speech = Object.assign(new EventTarget(), {
      getVoices: () => voices,
      speak: ({ text, voice }) => window.spoken.push({ text, voice: voice.name }),
      cancel() {},
    });
    Object.defineProperty(window, 'speechSynthesis', { value: speech });
  }, voices);

const unaccented = (text) => text.normalize('NFD').replaceAll('\u0301', '').normalize();

/** What a pupil who knows `words`, a map from each to its meaning, makes of the screen. */
async function solve(page, asked, words) {
  const all = Object.keys(words);
  const shown = () => page.getByTestId('word').textContent();
  if (/Which word|Write the word/.test(asked)) {
    const meaning = await page.getByTestId('meaning').innerText();
    return all.find((word) => meaning.includes(words[word]));
  }
  if (/mean/.test(asked)) return words[await shown()];
  if (/Listen/.test(asked)) return page.evaluate(() => window.spoken.at(-1).text);
  const text = await shown();
  const labels = await page.getByTestId('choices').getByRole('button').allInnerTexts();
  if (/accent/.test(asked))
    return labels.find((label) => all.find((word) => unaccented(word) === text).includes(label));
  return labels.find((label) => all.includes(text.replace('…', label))) ?? text;
}

/** Needs `page.clock` installed, to skip the praise. */
export async function answer(page, words, misspell = (word) => word) {
  const asked = await task(page).innerText();
  const before = await task(page).elementHandle();
  if (asked === 'A new word') await button(page, 'Next').tap();
  else {
    const solution = await solve(page, asked, words);
    if (asked === 'Take a good look') {
      await button(page, 'Cover it').tap();
      await expect(page.getByRole('main')).not.toContainText(solution);
    }
    if (await field(page).isVisible()) {
      await expect(field(page)).toBeFocused();
      await page.keyboard.insertText(/right way/.test(asked) ? solution : misspell(solution));
      await page.keyboard.press('Enter');
    } else await button(page, solution).tap();
  }
  await before.waitForElementState('hidden');
  await page.clock.fastForward(1000);
  await expect(page.locator('.praise')).toHaveCount(0);
  return asked;
}

/** Answers until the summary or the task `until`, and gives the tasks that were set. */
export async function playRound(page, words, { misspell, until } = {}) {
  const tasks = [];
  await task(page).waitFor();
  while ((await task(page).isVisible()) && (await task(page).innerText()) !== until)
    tasks.push(await answer(page, words, misspell));
  return tasks;
}
