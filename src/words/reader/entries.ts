import { createAdmission } from '../admission';
import type { Entry } from '../entry';
import { unguardFormulas } from '../formulaGuard';
import { MOST_ENTRIES } from '../limits';
import { tidyEntry } from '../tidy';
import { wordOf } from '../word';
import { isBlank, isFilled, isHeading, rowText } from './cells';
import type { Layout, Row, Skipped, Table } from './reading';
import type { Top } from './top';

/** Hears how much of the work is done, from 0 to 1. */
export type OnProgress = (done: number) => void;

const ROWS_PER_REPORT = 20_000;
/** The middle of `δρόμος, ο, road`. */
const TRAILING_ARTICLE = /^ ?(?:ο|η|το|οι|τα)$/;

/** A run of words may mix its separators, and open with a label: `Ζώα: γάτα, σκύλος; ψάρι`. */
function wordsIn(cell: string): string[] {
  if (!/[,;:·]/.test(cell)) return [cell];
  const { headword, notes } = wordOf(cell, 'en');
  if (!/[,;:·]/.test(headword) && !/^\p{L}/u.test(notes)) return [cell];
  return cell.split(/[,;·]|(?<=:)/);
}

/** A comma in a clue that nobody quoted leaves cells beyond the last column. They are the clue's. */
function createClueReader(table: Table, top: Top, column: number | null): (row: Row) => string {
  if (column === null) return () => '';
  const widths = top.sample.map((row) => row.length).filter((width) => width > column);
  const width = top.header?.length ?? Math.min(...widths);
  const { delimiter } = table;
  if (!delimiter || column + 1 !== width) return (row) => row[column] ?? '';
  return (row) => {
    // Without a header, only the spaces of prose tell such a cell from a column that others lack.
    const goesOn = row.length > width && (!!top.header || /^ |, /.test(row.slice(column).join()));
    if (!goesOn) return row[column] ?? '';
    const parts = row.slice(column).filter(isFilled);
    return (parts.length > 1 && TRAILING_ARTICLE.test(parts[0]!) ? parts.slice(1) : parts).join(
      delimiter,
    );
  };
}

/** Stage four: rows become entries, and the rest is accounted for. Nothing, past the limit. */
export function collectEntries(
  table: Table,
  top: Top,
  { wordColumn, clueColumn, isEveryCellAWord }: Layout,
  onProgress?: OnProgress,
): { entries: Entry[]; skipped: Skipped[] } | undefined {
  const entries: Entry[] = [];
  const skipped: Skipped[] = [];
  const admit = createAdmission();
  const clueOf = createClueReader(table, top, clueColumn);
  // Printed tables repeat their header on every page, but an exported list may hold "word, clue".
  const header = top.header && top.header.length > 1 ? top.header.join() : 'word,clue';
  const isHeaderAgain = (row: Row): boolean =>
    row[0] === top.header?.[0] && header !== 'word,clue' && row.join() === header;

  function add(word: string, clue = ''): void {
    const entry = tidyEntry(unguardFormulas(word), unguardFormulas(clue));
    const reason = admit(entry.spelling);
    if (reason) skipped.push({ text: entry.spelling || word.trim(), reason });
    else entries.push(entry);
  }

  function addEveryCell(row: Row): void {
    for (const word of row.flatMap(wordsIn).filter(isFilled)) {
      if (entries.length > MOST_ENTRIES) return;
      if (word.endsWith(':')) skipped.push({ text: word.trim(), reason: 'heading' });
      else add(word.trim());
    }
  }

  for (let index = 0; index < table.rows.length; index++) {
    const row = table.rows[index]!;
    if (index % ROWS_PER_REPORT === 0) onProgress?.(index / table.rows.length);
    if (isBlank(row)) continue;
    const word = row[wordColumn];
    if (index < top.start || isHeading(row) || (index > top.start && isHeaderAgain(row))) {
      skipped.push({ text: rowText(row), reason: 'heading' });
    } else if (isEveryCellAWord) addEveryCell(row);
    else if (isFilled(word)) add(word, clueOf(row));
    else skipped.push({ text: rowText(row), reason: 'noWord' });
    if (entries.length > MOST_ENTRIES) return undefined;
  }
  return { entries, skipped };
}
