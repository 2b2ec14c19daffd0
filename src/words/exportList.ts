import Papa from 'papaparse';
import type { Entry } from './entry';
import { guardFormulas } from './formulaGuard';

export interface ExportedList {
  readonly text: string;
  readonly extension: 'txt' | 'csv';
}

/** The name and the header spare the reader every guess, so it gives the same list back. */
export function exportList(name: string, entries: readonly Entry[]): ExportedList {
  const hasClues = entries.some((entry) => entry.clue);
  const rows = [
    [`# ${name}`],
    hasClues ? ['word', 'clue'] : ['word'],
    ...entries.map(({ spelling, clue = '' }) => (hasClues ? [spelling, clue] : [spelling])),
  ].map((cells) => cells.map(guardFormulas));
  return hasClues
    ? { text: `${Papa.unparse(rows, { newline: '\n' })}\n`, extension: 'csv' }
    : { text: `${rows.join('\n')}\n`, extension: 'txt' };
}
