import type { Entry, ListSettings, ListWords } from './entry';
import type { ListLanguage } from './languages';

/**
 * Entries as one text: a line each, with a tab before the clue. Half a million objects would stall
 * the page on their way to a worker or the database, and one string does not.
 */
export type PackedEntries = string;

/** All that a worker needs of a list. */
export interface PackedWords {
  readonly packed: PackedEntries;
  readonly language: ListLanguage;
  readonly settings?: ListSettings;
}

export const entryLine = ({ spelling, clue }: Entry): string =>
  clue ? `${spelling}\t${clue}` : spelling;

export function entryOfLine(line: string): Entry {
  const tab = line.indexOf('\t');
  return tab < 0 ? { spelling: line } : { spelling: line.slice(0, tab), clue: line.slice(tab + 1) };
}

export const entryLines = (packed: PackedEntries): string[] => (packed ? packed.split('\n') : []);

export const packEntries = (entries: readonly Entry[]): PackedEntries =>
  entries.map(entryLine).join('\n');

export const unpackEntries = (packed: PackedEntries): Entry[] =>
  entryLines(packed).map(entryOfLine);

export const unpackWords = ({ packed, language, settings }: PackedWords): ListWords => ({
  language,
  settings,
  entries: unpackEntries(packed),
});
