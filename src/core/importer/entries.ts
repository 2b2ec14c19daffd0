import { Admission } from '@/core/words/admission';
import { isArticle } from '@/core/words/articles';
import type { Entry } from '@/core/words/entry';
import { unguardFormulas } from '@/core/words/csv';
import { isGrammar } from '@/core/words/grammar';
import type { ListLanguage } from '@/core/words/languages';
import { MOST_ENTRIES } from '@/core/words/limits';
import { SAMPLE_LENGTH } from '@/core/words/sampling';
import { tidyEntry } from '@/core/words/tidy';
import { wordOf } from '@/core/words/word';
import { isBlank, isFilled, isHeading, rowText } from './cells';
import { MASK, masked } from './masking';
import type { Plan } from './plan';
import type { Row, Skipped } from './reading';

/** Hears how much of the work is done, from 0 to 1. */
export type OnProgress = (done: number) => void;

const ROWS_PER_REPORT = 20_000;
const CELLS_SHOWN = 3;

/** A run of words may mix its separators, and open with a label: `Ζώα: γάτα, σκύλος; ψάρι`. */
function wordsIn(cell: string): string[] {
  if (!/[,;:·]/.test(cell)) return [cell];
  const skeleton = masked(cell);
  const marked = cell.replace(/[,;:·]/g, (mark, at: number) => {
    if (skeleton[at] === MASK) return mark;
    return mark === ':' ? `:${MASK}` : MASK;
  });
  return marked.split(MASK);
}

/** The word's cell with its article and notes from other columns, as one would write them. */
function spellingIn(row: Row, { layout, companions }: Plan, language: ListLanguage): string {
  let spelling = row[layout.wordColumn] ?? '';
  for (const { index, kind, isGrammar: isNote } of companions) {
    const cell = row[index]?.trim();
    if (!cell || /^[-–—]$/.test(cell)) continue;
    const word = tidyEntry(spelling, 'clue').spelling;
    if (kind === 'article') {
      const joined = cell + (/['’]$/.test(cell) ? '' : ' ') + word;
      if (wordOf(joined, language).article) spelling = joined;
    } else if (/^[([/]/.test(cell)) spelling = `${word} ${cell}`;
    else {
      const isForm =
        (!isNote || /^[-¨]/.test(cell)) && !wordOf(word, language).headword.includes(' ');
      spelling = isForm ? `${word}, ${cell}` : `${word} (${cell})`;
    }
  }
  return spelling;
}

/** The `(v)` of `deny - (v) αρνούμαι` is about the word. */
function leadingNote(clue: string): string {
  const note = /^ ?\([^()]{1,20}\)(?= \S)/.exec(clue)?.[0] ?? '';
  return note && isGrammar(note) ? note : '';
}

/** A comma in a clue that nobody quoted leaves cells beyond the last column. They are the clue's. */
function clueEnd({ table, top, layout: { clueColumn } }: Plan): (row: Row) => number {
  if (clueColumn === null) return () => 0;
  const widths = top.sample.map((row) => row.length).filter((width) => width > clueColumn);
  const width = top.header?.length ?? Math.min(...widths);
  const next = clueColumn + 1;
  if (!table.delimiter || next !== width) return () => next;
  // Without a header, only the spaces of prose tell such a cell from a column that others lack.
  return (row) =>
    row.length > width && (top.header || /^ |, /.test(row.slice(clueColumn).join()))
      ? row.length
      : next;
}

/** Stage five: rows become entries, and all the rest is accounted for. */
export class Collector {
  readonly skipped: Skipped[] = [];
  private readonly admission: Admission;

  constructor(private readonly language: ListLanguage) {
    this.admission = new Admission(language);
  }

  get entries(): readonly Entry[] {
    return this.admission.entries;
  }

  get isOverfull(): boolean {
    return this.entries.length > MOST_ENTRIES;
  }

  collect(plan: Plan, onProgress?: OnProgress): void {
    const { table, top, layout } = plan;
    const { rows } = table;
    const addRow = this.rowReader(plan);
    const unused: string[][] = [];
    // Printed tables repeat their header on every page.
    const header = !table.isExact && top.header && top.header.length > 1 ? top.header : undefined;
    const isHeaderAgain = (row: Row): boolean =>
      row[0] === header?.[0] && row.join() === header?.join();

    for (let index = 0; index < rows.length && !this.isOverfull; index++) {
      const row = rows[index]!;
      if (index % ROWS_PER_REPORT === 0) onProgress?.(index / rows.length);
      if (isBlank(row)) continue;
      if (index < top.start || isHeading(row) || (index > top.start && isHeaderAgain(row))) {
        this.skip(row, 'heading');
      } else if (plan.isAside(row)) this.skip(row, 'aside');
      else if (layout.isEveryCellAWord) this.addEveryCell(row);
      else if (isFilled(row[layout.wordColumn])) addRow(row, unused);
      else this.skip(row, 'noWord');
    }
    for (const cells of unused.filter(Boolean)) {
      this.skip(cells.length > CELLS_SHOWN ? cells.with(CELLS_SHOWN, '…') : cells, 'column');
    }
  }

  /** Gives a reader of one row, which notes the first few `unused` cells of each column. */
  private rowReader(plan: Plan): (row: Row, unused: string[][]) => void {
    const { wordColumn, clueColumn } = plan.layout;
    const taken = new Set([wordColumn, ...plan.companions.map(({ index }) => index)]);
    const endOfClue = clueEnd(plan);
    const from = clueColumn ?? 0;
    return (row, unused) => {
      const end = endOfClue(row);
      let parts = row.slice(from, end).filter(isFilled);
      // The middle of `δρόμος, ο, road`.
      if (
        parts.length > 1 &&
        isArticle(parts[0]!.trim(), 'el') &&
        parts[0] !== parts[0]!.toUpperCase()
      )
        parts = parts.slice(1);
      const clue = parts.join(plan.table.delimiter);
      const note = plan.table.isExact ? '' : leadingNote(clue);
      const spelling = spellingIn(row, plan, this.language);
      this.add(note ? `${spelling.trim()} ${note.trim()}` : spelling, clue.slice(note.length));
      for (let column = 0; column < row.length; column++) {
        const cell = row[column];
        if (taken.has(column) || (column >= from && column < end) || !isFilled(cell)) continue;
        const shown = (unused[Math.min(column, plan.columns.length + 30)] ??= []);
        if (shown.length <= CELLS_SHOWN) shown.push(cell);
      }
    };
  }

  private addEveryCell(row: Row): void {
    for (const cell of row) {
      for (const word of wordsIn(cell).filter(isFilled)) {
        if (this.isOverfull) return;
        if (word.endsWith(':')) this.skip([word], 'heading');
        else this.add(word.trim());
      }
    }
  }

  private add(word: string, clue = ''): void {
    const entry = tidyEntry(unguardFormulas(word), unguardFormulas(clue));
    const reason = this.admission.admit(entry);
    const text = (entry.spelling || word.trim()).slice(0, SAMPLE_LENGTH);
    if (reason) this.skipped.push({ text, reason });
  }

  private skip(row: Row, reason: Skipped['reason']): void {
    this.skipped.push({ text: rowText(row), reason });
  }
}
