import { sum } from '@/core/lib/numbers';
import { isGrammar } from '@/core/words/grammar';
import { commonest, most, SAMPLE_LENGTH, shareOf } from '@/core/words/sampling';
import { isFilled, kindOf, wordCount, type Kind } from './cells';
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
