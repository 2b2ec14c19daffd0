import { sum } from '@/core/lib/numbers';
import { capitals } from '@/core/words/capitals';
import { isGrammar } from '@/core/words/grammar';
import { commonest, most, SAMPLE_LENGTH, shareOf } from '@/core/words/sampling';
import { headwordOf, isFilled, kindOf, wordCount, type Kind } from './cells';
import type { Row } from './reading';

export interface Column {
  readonly index: number;
  readonly cells: readonly string[];
  /** The commonest kind of its cells. */
  readonly kind: Kind | undefined;
  /** The words in a cell, on average, without articles and notes. */
  readonly length: number;
  /** Parts of speech, endings or pronunciations. */
  readonly isGrammar: boolean;
  /** A category or a tick: a few values, over and over. */
  readonly isLabels: boolean;
}

const MOST_COLUMNS = 30;
const TICK = /^\s*(?:true|false|yes|no|ναι|όχι|[xyn✓✔✗])\s*$/i;

export function columnsOf(rows: readonly Row[]): Column[] {
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map((row) => row.length)));
  return Array.from({ length: width }, (_, index) => {
    const cells = rows.map((row) => row[index]?.slice(0, SAMPLE_LENGTH)).filter(isFilled);
    const isRepetitive = cells.length >= 3 && new Set(cells).size <= 0.6 * cells.length;
    return {
      index,
      cells,
      kind: commonest(cells.map(kindOf)),
      length: sum(cells.map(wordCount)) / Math.max(1, cells.length),
      isGrammar: shareOf(cells, isGrammar) > 0.7,
      isLabels: isRepetitive || (cells.length > 2 && cells.every((cell) => TICK.test(cell))),
    };
  });
}

export const holdsWords = ({ kind }: Column): boolean => kind === 'greek' || kind === 'latin';
export const holdsText = (column: Column): boolean => holdsWords(column) || column.kind === 'text';
export const holdsPhrases = ({ cells }: Column): boolean =>
  most(cells, (cell) => wordCount(cell) > 1);

/** A verb has up to so many forms after its first. */
const MOST_FORMS = 3;
/** A past tense may begin with one of these: `hat gesungen`, `έγραψα`. */
const PREFIX = /^(?:HAT |IST )?GE|^Ε/;

const formOf = (cell: string | undefined): string => capitals(headwordOf(cell ?? ''));

/** Words in alphabetical order share their initials too. */
function isInOrder(rows: readonly Row[]): boolean {
  const words = rows.flatMap((row) => row.slice(0, 10).filter(isFilled).map(formOf));
  return shareOf([...words.keys()], (at) => words[at]! >= (words[at - 1] ?? '')) > 0.9;
}

/** The columns that hold other forms of the words: `sang` and `sung`, or `Hunde` beside `Hund`. */
export function formsOf(word: Column, columns: readonly Column[], rows: readonly Row[]): Column[] {
  const beginsAlike = (row: Row, index: number): boolean => {
    const [initial, other] = [formOf(row[word.index]).charAt(0), formOf(row[index])];
    return other.startsWith(initial) || other.replace(PREFIX, '').startsWith(initial);
  };
  const isOfWord = ({ index }: Column): boolean =>
    shareOf(
      rows.filter((row) => isFilled(row[index])),
      (row) => beginsAlike(row, index),
    ) > 0.6;
  // `to sing` translates `singen`, however alike they are.
  const isTranslation = ({ cells }: Column): boolean => most(cells, (cell) => /^ ?to /.test(cell));
  const next = columns.filter(
    ({ index, kind, length }) => index > word.index && kind === word.kind && length <= 2,
  );
  const forms = next.slice(
    0,
    next.findLastIndex((each) => isOfWord(each) && !isTranslation(each)) + 1,
  );
  const initials = new Set(word.cells.map((cell) => formOf(cell).charAt(0)));
  return forms.length > MOST_FORMS || initials.size < 2 || isInOrder(rows) ? [] : forms;
}
