import type { Alphabet } from '@/core/words/alphabet';
import { asideTest } from './asides';
import { isContent } from './cells';
import { formsOf, columnsOf, holdsText, type Column } from './columns';
import { roleOf } from './labels';
import { guessLayout } from './layout';
import type { Choices, Doubt, Layout, Row, Table } from './reading';
import { findHeader, type HeaderInfo } from './header';

/** All that has been decided about one table, before its rows are gone through. */
export interface Plan {
  readonly table: Table;
  readonly top: HeaderInfo;
  readonly columns: readonly Column[];
  readonly layout: Layout;
  /** Articles, other forms and grammar, which join the word that they stand beside. */
  readonly companions: readonly Column[];
  /** The row that `keepsFirstRow` is about. */
  readonly firstRow: number;
  readonly isAside: (row: Row) => boolean;
  readonly doubts: readonly Doubt[];
}

function companionsOf(
  columns: readonly Column[],
  { sample }: HeaderInfo,
  layout: Layout,
): Column[] {
  const word = columns[layout.wordColumn];
  if (!word || layout.isEveryCellAWord) return [];
  const articles = columns.find(
    ({ kind, index }) => kind === 'article' && Math.abs(index - word.index) === 1,
  );
  const forms = formsOf(word, columns, sample);
  const isNote = (column: Column): boolean => column.isGrammar || forms.includes(column);
  return columns.filter(
    (column) =>
      column !== word &&
      column.index !== layout.clueColumn &&
      (column === articles || isNote(column)),
  );
}

/** Whether the words or clues that a column seems to hold would be lost. */
function leavesTextUnused({ top, columns, layout, companions }: Omit<Plan, 'doubts'>): boolean {
  const isUsed = (column: Column): boolean =>
    [layout.wordColumn, layout.clueColumn].includes(column.index) || companions.includes(column);
  const isSettled = ({ index }: Column): boolean =>
    roleOf(top.header?.[index] ?? '') === 'other' ||
    roleOf(top.header?.[layout.clueColumn ?? -1] ?? '') === 'clue';
  // The tail of a clue with a comma in it is no column.
  const isTail = ({ cells }: Column): boolean =>
    cells.length < top.sample.length && cells.every((cell) => cell.startsWith(' '));
  const isCategory = ({ index, cells }: Column): boolean =>
    index < layout.wordColumn && cells.length * 3 <= top.sample.length * 2;
  const isWanted = (column: Column): boolean =>
    holdsText(column) &&
    !isCategory(column) &&
    (!column.isLabels || (layout.clueColumn === null && !top.header));
  return (
    !layout.isEveryCellAWord &&
    columns.some((each) => isWanted(each) && !isUsed(each) && !isSettled(each) && !isTail(each))
  );
}

export function planOf(table: Table, choices: Choices, alphabet?: Alphabet): Plan {
  const found = findHeader(table);
  const isAside = table.isExact || table.delimiter === ' ' ? () => false : asideTest(found.sample);
  const sample = found.sample.filter((row) => !isAside(row));
  const columns = columnsOf(sample);
  const { doubts, ...guess } = guessLayout(table, { ...found, sample }, columns, alphabet);
  // The row in doubt is the last that was taken for a title or a header, or else the first entry.
  const dropped = table.rows.slice(0, found.start).findLastIndex(isContent);
  const firstRow = dropped < 0 ? found.start : dropped;
  const layout: Layout = {
    wordColumn: choices.wordColumn ?? guess.wordColumn,
    clueColumn: choices.clueColumn === undefined ? guess.clueColumn : choices.clueColumn,
    isEveryCellAWord: choices.isEveryCellAWord ?? guess.isEveryCellAWord,
    keepsFirstRow: choices.keepsFirstRow ?? dropped < 0,
  };
  const top = { ...found, sample, start: layout.keepsFirstRow ? firstRow : firstRow + 1 };
  const kept = choices.keepsFirstRow ? table.rows[firstRow] : undefined;
  const plan = {
    table,
    top,
    columns,
    layout,
    companions: companionsOf(columns, top, layout),
    firstRow,
    isAside: (row: Row) => row !== kept && isAside(row),
  };
  const own: Doubt[] = [
    ...(leavesTextUnused(plan) ? (['column'] as const) : []),
    ...(found.isUnsure ? (['firstRow'] as const) : []),
  ];
  return { ...plan, doubts: [...doubts, ...own] };
}
