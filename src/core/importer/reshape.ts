import { hasGreek } from '@/core/words/alphabet';
import { most, SAMPLE_ROWS } from '@/core/words/sampling';
import { headwordOf, isContent, isFilled, kindOf, wordCount } from './cells';
import { columnsOf, holdsText, type Column } from './columns';
import { languageOfLabel, roleOf } from './labels';
import { withRowsOnLines } from './lineBreaks';
import type { Row, Table } from './reading';
import { tableOfText } from './rows';
import { commonSeparator } from './separators';
import { findHeader } from './header';

/** A grid whose every cell holds a word with its clue is really a text, with a cell a line. */
function withPairsOpened(table: Table): Table | undefined {
  const { sample } = findHeader(table);
  const columns = columnsOf(sample).filter(({ kind }) => kind && kind !== 'code');
  const holdsPairs = ({ cells }: Column): boolean => {
    const gap = commonSeparator(cells.map((cell) => cell.replace(/\n(?=.*$)/, ' = ')));
    return (gap === 'mark' || gap === 'alphabet') && most(cells, isTwoSided);
  };
  if (columns.length < 2 || !columns.every(holdsPairs)) return undefined;
  const lines = table.rows.flatMap((row) =>
    isContent(row) ? row.filter(isFilled) : [row.join('')],
  );
  const pairs = lines.map((cell) => (isCard(cell) ? cell.replace('\n', ' = ') : cell));
  return tableOfText(withRowsOnLines(pairs.join('\n')));
}

/** A word, with its translation on a second line. */
function isCard(cell: string): boolean {
  const [front = '', back, ...more] = cell.split('\n', 3);
  const isOneWay = (line: string): boolean => !/[:=→]| [–—-] /.test(line);
  return !!back && more.length === 0 && isOneWay(front) && hasGreek(front) !== hasGreek(back);
}

const isTwoSided = (cell: string): boolean =>
  !cell.includes('\n') || isCard(cell) || /[:=→–—-]/.test(cell);

/** A line in brackets or slashes is a note on the line above. */
const linesOf = (cell: string): string[] => cell.split(/\n(?![([/])/).filter(isFilled);

/** Words stacked in one cell each get a row. The lines of a lone definition stay together. */
function unstacked(row: Row): Row[] {
  if (!row.some((cell) => cell.includes('\n'))) return [row];
  const cells = row.map(linesOf);
  const stacks = cells.filter((lines) => lines.length > 1);
  const [stack] = stacks;
  const first = cells.find(([line]) => line && kindOf(line) !== 'code');
  if (!stack || !first || !stack.every((line) => wordCount(line) <= 3)) return [row];
  const isUnderCategory =
    stack.length > 2 && hasGreek(headwordOf(first[0]!)) === hasGreek(headwordOf(stack[0]!));
  const areAbreast = stacks.length > 1 && stacks.every(({ length }) => length === stack.length);
  if (stack !== first && !areAbreast && !isUnderCategory) return [row];
  const height = Math.max(...stacks.map(({ length }) => length));
  return Array.from({ length: height }, (_, at) => cells.map((lines) => lines[at] ?? ''));
}

/** A page may print its table in parts, side by side: word, clue, word, clue. */
function withPartsInTurn(table: Table): Table {
  const { sample, header, start } = findHeader(table);
  const columns = columnsOf(sample).filter(({ kind }) => kind);
  const looks = columns.map(({ kind, length, index }) =>
    [
      length >= 2.5 ? 'text' : kind,
      roleOf(header?.[index] ?? ''),
      languageOfLabel(header?.[index] ?? ''),
    ].join(),
  );
  const repeatsEvery = (period: number): boolean => {
    if (columns.length % period > 0 || looks.some((look, at) => look !== looks[at % period]))
      return false;
    // The tails of a few clues with commas in them are no second part.
    const isThin = columns.some(
      ({ cells }, at) => cells.length * 2 < columns[at % period]!.cells.length,
    );
    const texts = looks.slice(0, period).filter((_, at) => holdsText(columns[at]!));
    const isSetApart = columns[period]!.index > columns[period - 1]!.index + 1 && period > 1;
    if (isThin && !isSetApart && !header) return false;
    const isNumbered = period > texts.length;
    return (
      new Set(texts).size > 1 ||
      (isSetApart && texts.length > 1) ||
      (isNumbered && texts.length > 0)
    );
  };
  const period = [2, 3, 4, 5, 6].find((each) => 2 * each <= columns.length && repeatsEvery(each));
  if (!period) return table;

  const starts = columns.filter((_, at) => at % period === 0).map(({ index }) => index);
  const rows = table.rows.flatMap((row, index) => {
    if (row !== header && (index < start || !isContent(row))) return [row];
    const parts = starts.map((from, at) => row.slice(from, starts[at + 1]));
    return row === header ? parts.slice(0, 1) : parts.filter(isContent);
  });
  return { rows };
}

/** Undoes what was done to fit a page, until a table has one entry a row. */
export function reshaped(table: Table): Table {
  const sample = table.rows.slice(0, SAMPLE_ROWS);
  if (sample.every((row) => row.length < 2 && !row[0]?.includes('\n'))) return table;
  const opened = withPairsOpened(table);
  if (opened) return opened;
  const hasStacks = sample.some((row) => row.some((cell) => cell.includes('\n')));
  return withPartsInTurn(hasStacks ? { ...table, rows: table.rows.flatMap(unstacked) } : table);
}
