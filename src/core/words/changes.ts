import { boardForm } from './boardForm';
import { followCorrections } from './corrections';
import type { Entry } from './entry';
import type { ListLanguage } from './languages';
import { entryLines, entryOfLine, unpackEntries, type PackedEntries } from './packedEntries';

const MOST_SHOWN = 50;
const NEARLY_ALL = 0.7;

interface Some<Item> {
  readonly count: number;
  readonly first: readonly Item[];
}

/** How one edition of a list differs from another. */
export interface Changes {
  readonly added: Some<Entry>;
  readonly changed: Some<{ readonly before: Entry; readonly after: Entry }>;
  readonly removed: Some<Entry>;
}

const some = <Item>(items: readonly Item[]): Some<Item> => ({
  count: items.length,
  first: items.slice(0, MOST_SHOWN),
});

function entriesOnlyIn(list: PackedEntries, other: PackedEntries): Entry[] {
  const known = new Set(entryLines(other));
  return entryLines(list).flatMap((line) => (known.has(line) ? [] : entryOfLine(line)));
}

export function changesBetween(
  older: PackedEntries,
  newer: PackedEntries,
  language: ListLanguage,
): Changes {
  const [gone, entries] = [entriesOnlyIn(older, newer), entriesOnlyIn(newer, older)];
  const successors = followCorrections(gone, { entries, language });
  const corrections = new Set(successors);
  return {
    added: some(entries.filter((entry) => !corrections.has(entry))),
    changed: some(successors.flatMap((after, at) => (after ? { before: gone[at]!, after } : []))),
    removed: some(gone.filter((_, at) => !successors[at])),
  };
}

/**
 * The share of their words that two lists have in common, or 0 if the newer is no correction of the
 * older. A correction keeps nearly all the words, and they make up most of it.
 */
export function likeness(
  older: PackedEntries,
  newer: PackedEntries,
  language: ListLanguage,
): number {
  const formsOf = (packed: PackedEntries): Set<string> =>
    new Set(unpackEntries(packed).map(({ spelling }) => boardForm(spelling, language)));
  const [before, after] = [formsOf(older), formsOf(newer)];
  const kept = [...before].filter((form) => after.has(form)).length;
  const share = kept / Math.max(before.size, after.size);
  const keepsNearlyAll = kept >= Math.min(NEARLY_ALL * before.size, before.size - 1);
  return keepsNearlyAll && share > 0.5 ? share : 0;
}
