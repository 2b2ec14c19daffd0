import { cellsUnder } from '../../../src/games/duel/rules/grid';
import { button } from '../../e2e/support/app';
import { cell, chip, playButton, REFERENCE, status } from '../../e2e/support/duel';
import { storedRows } from '../../e2e/support/storage';
import { rack, resume, square, tile } from '../../e2e/support/tiles';
import { recordWith } from '../../unit/tiles/support';
import { openStored } from './phone';

async function isThere(locator) {
  return (await locator.count()) > 0;
}

/** Each opens its game, and then gives one thing to tap after another, as a player would. */
export const TAP_SCRIPTS = {
  /** The floor: what the browser itself takes on this machine. */
  async *bare(page) {
    await page.setContent(
      '<meta name="viewport" content="width=device-width"><button onclick="this.innerText++">0</button>',
    );
    for (;;) yield page.locator('button');
  },

  async *duel(page) {
    const moves = REFERENCE.moves.slice(0, 4);
    await openStored(page, 'duel', { ...REFERENCE, moves, opponent: 'person', seat: 0 });
    for (const move of REFERENCE.moves.slice(moves.length)) {
      yield chip(page, move.word);
      const place = `${move.word}, row ${move.row + 1}, column ${move.col + 1}, ${move.dir}`;
      while (!(await status(page).textContent()).includes(place))
        yield cell(page, cellsUnder(REFERENCE.size, move)[0]);
      yield playButton(page);
    }
  },

  async *towers(page) {
    await page.goto('./#/towers');
    for (;;) {
      for (const name of ['Pencil', 'Eraser', 'Paper plane']) {
        yield page.getByRole('button', { name });
        yield page.locator('canvas').first();
      }
    }
  },

  async *hangman(page) {
    await page.goto('./#/hangman?list=en-animals');
    for (;;) {
      for (const letter of 'EAQROIZTLNSCHDGPMBUKFWYVXJ') {
        yield button(page, letter);
        if (await isThere(button(page, 'Next word'))) break;
      }
      // The end of a round takes no tap until the player has paused.
      await page.waitForTimeout(1000);
      yield button(page, 'Next word');
    }
  },

  async *tiles(page) {
    await resume(page, recordWith('TRAINEDOGVVWUQIIUUOE'));
    for (;;) {
      for (const letter of 'TRAIN') yield tile(rack(page), letter);
      for (let col = 11; col >= 7; col--) yield square(page, 7, col);
    }
  },

  async *guess(page) {
    await page.goto('./#/guess');
    await page.getByRole('button', { name: /Hard/ }).tap();
    for (let guess = 137; ; guess = 100 + ((guess * 7) % 400)) {
      for (const key of [...String(guess), 'Guess']) yield button(page, key);
      if (!(await isThere(button(page, 'Yes')))) continue;
      await page.waitForTimeout(1000);
      yield button(page, 'Yes');
    }
  },

  async *practice(page) {
    await page.goto('./#/practice?list=en-animals');
    for (;;) {
      await page.locator('.task:not(.praise)').waitFor();
      const choices = page.getByTestId('choices').getByRole('button');
      const field = page.getByRole('textbox');
      if (await isThere(field)) {
        const shown = page.getByTestId('word');
        await field.fill((await isThere(shown)) ? await shown.innerText() : 'cat');
        yield button(page, 'Check');
      } else if (await isThere(choices)) yield choices.first();
      else yield page.getByRole('button', { name: /^(Next|Cover it)$/ });
    }
  },

  async *keys(page) {
    await page.goto('./#/practice?list=en-animals&mode=test');
    for (;;) for (const letter of 'keyboard') yield button(page, letter);
  },

  async *crossword(page) {
    await page.goto('./#/crossword?list=en-animals');
    await page.getByRole('grid').waitFor();
    const [{ record }] = await storedRows(page);
    for (const { word, clue } of record.words) {
      while (!(await page.getByTestId('clue').innerText()).includes(clue))
        yield button(page, 'Next word');
      for (const letter of word.slice(0, -1)) yield button(page, letter);
    }
  },
};
