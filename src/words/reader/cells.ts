import { flawOf } from '../admission';
import { alphabetOf, type Alphabet } from '../alphabet';
import { isAnyArticle } from '../articles';
import { boardForm } from '../boardForm';
import { tidyEntry } from '../tidy';
import type { Row } from './reading';
import { commonest, SAMPLE_LENGTH, shareOf } from './sampling';

/** `code` is a number, a date or an id; `text` is a sentence, an emoji or another script. */
export type Kind = Alphabet | 'article' | 'code' | 'text';

export const isFilled = (cell: string | undefined): cell is string => !!cell && cell.trim() !== '';

export const rowText = (row: Row): string =>
  row
    .filter(isFilled)
    .map((cell) => cell.trim())
    .join(', ');

export const isBlank = (row: Row): boolean => !row.some(isFilled);

/** `# Week 1`, or `Fruit:` alone on its line. */
export function isHeading(row: Row): boolean {
  const first = row.find(isFilled)?.trim() ?? '';
  return first.startsWith('#') || (first.endsWith(':') && row.filter(isFilled).length === 1);
}

export const wordCount = (cell: string): number =>
  boardForm(tidyEntry(cell).spelling).split(' ').length;

export function kindOf(cell: string): Kind {
  const { spelling } = tidyEntry(cell.slice(0, SAMPLE_LENGTH));
  if (isAnyArticle(spelling)) return 'article';
  const form = boardForm(spelling);
  if (!flawOf(spelling, form)) return wordCount(spelling) > 3 ? 'text' : alphabetOf(form)!;
  const isCode = /\d/.test(form) && !/\p{L}{2} \p{L}/u.test(form) && !form.includes('\u20e3');
  return isCode || /^[\p{P}|•]*$|^[A-ZΑ-Ω]$|^HTTPS?:/u.test(form) ? 'code' : 'text';
}

export interface Column {
  readonly index: number;
  readonly cells: readonly string[];
  /** The commonest kind of its cells. */
  readonly kind: Kind | undefined;
  readonly isMostlyPhrases: boolean;
  /** A category or a part of speech: a few values, over and over. */
  readonly isRepetitive: boolean;
}

const MOST_COLUMNS = 30;

export function columnsOf(rows: readonly Row[]): Column[] {
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map((row) => row.length)));
  return Array.from({ length: width }, (_, index) => {
    const cells = rows.map((row) => row[index]?.slice(0, SAMPLE_LENGTH)).filter(isFilled);
    return {
      index,
      cells,
      kind: commonest(cells.map(kindOf)),
      isMostlyPhrases: shareOf(cells, (cell) => wordCount(cell) > 1) > 0.5,
      isRepetitive: cells.length >= 3 && new Set(cells).size * 2 <= cells.length,
    };
  });
}
