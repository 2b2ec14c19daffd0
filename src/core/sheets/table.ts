import { sum } from '@/core/lib/numbers';
import { BODY_HEIGHT, heightOf, intoPages, PAGE, ROW } from './paper';
import { pagesOf, type Column, type Page, type TableBody, type TableRow, type Text } from './sheet';

const SIDE_PADDING = 4;
/** This text is about as wide as a drawn gap. */
const BLANK = 'mmm';
/** A child's hand fits about so many letters across the page. */
const LETTERS_PER_LINE = 38;

export const TABLE_WIDTH = PAGE.width - ROW.number;
export const LINE: Text = { text: '', isLine: true };

export const columnsOf = (widths: Partial<Record<Column['name'], number>>): Column[] =>
  Object.entries(widths).map(([name, width]) => ({ name: name as Column['name'], width }));

export const ruledLinesFor = (text: string): number => Math.ceil(text.length / LETTERS_PER_LINE);

function cellHeight({ text, gap, note }: Text, width: number): number {
  const room = width - SIDE_PADDING;
  const main = heightOf(gap ? text + BLANK + gap.after : text, room);
  return main + (note ? 0.8 * heightOf(note, room / 0.8) : 0) + ROW.padding;
}

/** Numbers the rows, and parts them into pages on which each is at least `leastHeight` high. */
export function tablePages(
  table: Omit<TableBody, 'rows'>,
  unnumbered: readonly Omit<TableRow, 'number'>[],
  leastHeight: number,
  order?: Page['order'],
): Page[] {
  const rows = unnumbered.map((row, at) => ({ ...row, number: at + 1 }));
  const heights = rows.map(({ cells, ruledLines }) =>
    ruledLines
      ? cellHeight(cells[0]!, TABLE_WIDTH) + ruledLines * ROW.ruled + ROW.belowRuled
      : Math.max(
          leastHeight,
          ...cells.map((cell, at) => cellHeight(cell, table.columns[at]!.width)),
        ),
  );
  const room = BODY_HEIGHT - ROW.heading - ruleHeight(table.rule);
  const pages = intoPages(
    rows,
    (some) => sum(some.map(({ number }) => heights[number - 1]!)) <= room,
  );
  return pagesOf(
    pages.map((some) => ({ ...table, rows: some })),
    false,
    order,
  );
}

export const ruleHeight = (rule: string | undefined): number =>
  rule ? heightOf(rule, TABLE_WIDTH) + ROW.aroundRule : 0;

/** An answer key has nothing to write in. */
export const keyPages = (
  type: TableBody['type'],
  columns: readonly Column[],
  rows: readonly Text[][],
): Page[] =>
  tablePages(
    { type, columns },
    rows.map((cells) => ({ cells })),
    ROW.toRead,
  ).map((page) => ({ ...page, isKey: true }));
