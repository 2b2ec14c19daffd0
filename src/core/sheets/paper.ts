import { range, sum } from '@/core/lib/numbers';

// Every length is in millimetres. The pages' components draw by these same figures.

/** Both A4 and Letter hold this page within the margins that browsers set. */
export const PAGE = { width: 184, height: 250, header: 38, footer: 5 };
export const BODY_HEIGHT = PAGE.height - PAGE.header - PAGE.footer;

export const TYPE = { size: 3.9, line: 4.9 };
/** A child cannot write in a smaller cell. */
export const CELL = { least: 8, most: 14 };
export const MOST_COLS = Math.floor(PAGE.width / CELL.least);
/** A table's row to write in is taller than one to read, and a test's leaves room for 30. */
export const ROW = {
  toWrite: 9.8,
  toAnswer: 6.6,
  toRead: 4.9,
  ruled: 9,
  belowRuled: 3,
  aroundRule: 5,
  most: 17,
  padding: 1.2,
  heading: 7,
  number: 8,
};
/** This space parts a grid from what is under it, and one column from the next. */
export const GUTTER = 6;

/** The estimate errs on the wide side, so that a page holds what was planned for it. */
function widthOf(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const ems = 0.54 * text.length + 0.18 * count(/[\p{Lu}mwω]/gu) + 0.7 * count(/\p{So}/gu);
  return ems * TYPE.size;
}

/** The height of a text that wraps at this width. */
export function heightOf(text: string, width: number): number {
  let [lines, used] = [1, 0];
  for (const word of text.split(' ').map(widthOf)) {
    if (used > 0 && used + word > width) [lines, used] = [lines + 1, 0];
    lines += Math.floor(word / width);
    used += (word % width) + 0.3 * TYPE.size;
  }
  return lines * TYPE.line;
}

/** Gives the most height that items can take in two columns, if none is split. */
export const inTwoColumns = (heights: readonly number[]): number =>
  (sum(heights) + Math.max(0, ...heights)) / 2;

/** The fewest pages of about equal length that each fit. One item always does. */
export function intoPages<Item>(items: readonly Item[], fits: (page: Item[]) => boolean): Item[][] {
  for (let count = 1; count < items.length; count++) {
    const edge = (page: number): number => Math.ceil((page * items.length) / count);
    const pages = range(count).map((page) => items.slice(edge(page), edge(page + 1)));
    if (pages.every((page) => page.length === 1 || fits(page))) return pages;
  }
  return items.map((item) => [item]);
}
