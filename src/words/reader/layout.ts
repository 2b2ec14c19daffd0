import { isFilled, type Column } from './cells';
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
  if (rows.length === 1) return others.length > 1 || others[0]!.kind === first.kind;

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

  const clues = [...varied, ...free.filter(({ index }) => index > wordColumn)].filter(holdsClues);
  const clue = [
    ...named('clue'),
    ...named('language'),
    ...clues.filter((column) => column.index > wordColumn && !column.isRepetitive),
    ...clues,
  ].find((column) => column !== word);

  return {
    wordColumn,
    clueColumn: clue?.index ?? null,
    isEveryCellAWord: !header && isRunOfWords(table, sample, columns),
  };
}
