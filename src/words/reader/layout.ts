import { columnsOf, isFilled, type Column } from './cells';
import { roleOf, type Role } from './labels';
import type { Layout, Row, Table } from './reading';
import type { Top } from './top';

/** So many columns of words in one language are a grid of words, not a word and its clue. */
const GRID_WIDTH = 5;

const holdsWords = ({ kind }: Column): boolean => kind === 'greek' || kind === 'latin';
const holdsClues = (column: Column): boolean => holdsWords(column) || column.kind === 'text';

/** Words that run on over rows, as against columns that each mean something. */
function isRunOfWords({ delimiter }: Table, rows: readonly Row[], columns: Column[]): boolean {
  const [first, ...others] = columns.filter(holdsClues);
  if (delimiter === ' ') return true;
  if (!first || others.length === 0) return false;
  if (rows.length === 1)
    return others.length > 1 || (!!delimiter && others[0]!.kind === first.kind);

  const differs = (column: Column): boolean =>
    column.kind !== first.kind || (column.isMostlyPhrases && !first.isMostlyPhrases);
  const isFull = ({ cells }: Column): boolean => cells.length > 1 && cells.length * 2 > rows.length;
  const isNumbered = columns.some((column) => column.kind === 'code' && isFull(column));
  if (differs(others[0]!) && (isFull(others[0]!) || others.length === 1)) return false;
  if (isNumbered || others.some((column) => isFull(column) && differs(column))) return false;
  if (others.length + 1 >= GRID_WIDTH) return true;

  const isUneven = (width: (row: Row) => number): boolean => new Set(rows.map(width)).size > 1;
  if (others.length > 1 && isUneven((row) => row.filter(isFilled).length)) return true;
  const endInSeparator = rows.slice(0, -1).every((row) => !isFilled(row.at(-1)));
  return delimiter !== undefined && (endInSeparator || isUneven((row) => row.length));
}

/** A page may print its table in two halves, side by side: word, clue, word, clue. */
export function withHalvesInTurn(table: Table, { sample, header, start }: Top): Table {
  const columns = columnsOf(sample).filter(({ kind }) => kind);
  const [left, right] = [columns.slice(0, columns.length / 2), columns.slice(columns.length / 2)];
  const looks = (half: Column[]): string[] =>
    half.map(({ kind, isMostlyPhrases, index }) =>
      [kind, isMostlyPhrases, header?.[index]?.trim()].join(),
    );
  const isWordAndClue = new Set(looks(left.filter(holdsClues))).size > 1;
  if (!isWordAndClue || looks(left).join() !== looks(right).join()) return table;
  const [from, middle] = [left[0]!.index, right[0]!.index];
  const rows = table.rows.flatMap((row, index) => {
    if (index < start && row !== header) return [row];
    const halves = [row.slice(from, middle), row.slice(middle)];
    return row === header ? halves.slice(0, 1) : halves;
  });
  return { rows };
}

/** Stage three, second half: which column holds the words, and which their clues. */
export function guessLayout(
  table: Table,
  { header, sample }: Top,
  columns: Column[],
): Omit<Layout, 'keepsFirstRow'> {
  const roles = (header ?? []).slice(0, columns.length).map(roleOf);
  const named = (role: Role): Column[] => columns.filter(({ index }) => roles[index] === role);
  const free = columns.filter(({ index }) => roles[index] !== 'other');
  const varied = free.filter((column) => !column.isRepetitive);
  const candidates = varied.filter(
    (column) => holdsWords(column) && roles[column.index] !== 'clue',
  );

  // A definition may come first. A phrase beside its translation is a word all the same.
  const isDefinition = (column: Column): boolean =>
    column.isMostlyPhrases &&
    candidates.some((other) => other.kind === column.kind && !other.isMostlyPhrases);
  const word =
    named('word')[0] ??
    candidates.find((column) => !isDefinition(column)) ??
    columns.find(holdsWords) ??
    columns.find(holdsClues) ??
    columns.find((column) => column.kind);
  const wordColumn = word?.index ?? 0;

  const isAfterWord = ({ index }: Column): boolean => index > wordColumn;
  const clue = [
    ...named('clue'),
    ...named('language'),
    ...[...varied.filter(isAfterWord), ...varied, ...columns.filter(isAfterWord)].filter(
      holdsClues,
    ),
  ].find((column) => column !== word);

  return {
    wordColumn,
    clueColumn: clue?.index ?? null,
    isEveryCellAWord: !header && isRunOfWords(table, sample, columns),
  };
}
