import { boardForm } from './boardForm';
import type { Entry } from './entry';
import type { ListLanguage } from './languages';
import { entryLines, entryOfLine, type PackedEntries } from './packedEntries';

const MOST_SHOWN = 50;

interface Some<Item> {
  readonly count: number;
  readonly first: readonly Item[];
}

/** How one edition of a list differs from another. */
export interface Changes {
  readonly added: Some<Entry>;
  readonly changed: Some<{ readonly before: Entry; readonly after: Entry }>;
  readonly removed: Some<Entry>;
  /** The share of the longer edition's words that the other has too. */
  readonly overlap: number;
}

const some = <Item>(items: readonly Item[]): Some<Item> => ({
  count: items.length,
  first: items.slice(0, MOST_SHOWN),
});

function entriesOnlyIn(lines: readonly string[], others: readonly string[]): Set<Entry> {
  const known = new Set(others);
  return new Set(lines.filter((line) => !known.has(line)).map(entryOfLine));
}

export function changesBetween(
  older: PackedEntries,
  newer: PackedEntries,
  language: ListLanguage,
): Changes {
  const [oldLines, newLines] = [entryLines(older), entryLines(newer)];
  const removed = entriesOnlyIn(oldLines, newLines);
  const added = entriesOnlyIn(newLines, oldLines);
  const changed: { before: Entry; after: Entry }[] = [];

  function pairBy(keyOf: (entry: Entry) => string | undefined): void {
    const waiting = new Map(Array.from(removed, (entry) => [keyOf(entry), entry]));
    for (const after of added) {
      const key = keyOf(after);
      const before = key && waiting.get(key);
      if (!before || !removed.delete(before)) continue;
      added.delete(after);
      changed.push({ before, after });
    }
  }

  pairBy(({ spelling }) => boardForm(spelling, language));
  const shared = newLines.length - added.size;
  // A corrected spelling keeps its clue. So does a translation into another language, which is why
  // these don't count as shared.
  pairBy(({ clue }) => clue);
  return {
    added: some([...added]),
    changed: some(changed),
    removed: some([...removed]),
    overlap: shared / Math.max(1, oldLines.length, newLines.length),
  };
}
