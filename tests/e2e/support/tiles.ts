import { storeGames } from './storage';

export async function resume(page, record) {
  await page.goto('./');
  await storeGames(page, [{ id: 'dealt', game: 'tiles', record }]);
  await page.goto('./#/tiles?game=dealt');
}

export const square = (page, row, col) => page.locator(`main [data-cell="${row * 15 + col}"]`);
export const rack = (page) => page.getByRole('group', { name: 'Your tiles' });
export const status = (page) => page.getByTestId('status');
export const playButton = (page) => page.getByRole('button', { name: /^Play( \+\d+)?$/ });

export const tile = (scope, letter) =>
  scope
    .getByRole('button', { name: letter === '?' ? /^Blank/ : new RegExp(`^${letter}, `) })
    .first();

export async function tapTiles(page, letters) {
  for (const letter of letters) await tile(rack(page), letter).tap();
}

/** The tiles that are on the rack and not on the board, in order. */
export const spareTiles = (page) =>
  rack(page)
    .locator('button:not(.away)')
    .evaluateAll((tiles) =>
      tiles.map((each) => each.querySelector('b')?.textContent ?? '?').join(''),
    );

/** Drags a finger from one element to another, and gives the function that lifts it. */
export async function holdOver(page, from, to) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  async function middleOf(element) {
    await element.tap({ trial: true });
    const { x, y, width, height } = await element.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
  const [end, start] = [await middleOf(to), await middleOf(from)];
  await touch('touchStart', start);
  await touch('touchMove', { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
  await touch('touchMove', end);
  return () => touch('touchEnd');
}

export const drag = async (page, from, to) => (await holdOver(page, from, to))();
