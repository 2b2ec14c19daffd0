import { range } from '../lib/numbers';
import { soundOf } from '../marking/sounds';
import { boardForm } from './boardForm';
import type { Entry, ListWords } from './entry';
import { entryLine } from './packedEntries';

/** Among more new entries than this, one that merely looks alike is likely to be another word. */
const MOST_CANDIDATES = 2000;
/** A shorter word has too many neighbours: "cat" is no misspelling of "car". */
const LETTERS_PER_SLIP = 5;

/** The letters that must be added, dropped, changed or swapped to turn one text into the other. */
export function editDistance(one: string, other: string): number {
  const rows = [range(other.length + 1)];
  for (let i = 1; i <= one.length; i++) {
    const [above, row] = [rows[i - 1]!, [i]];
    for (let j = 1; j <= other.length; j++) {
      const isSwap = i > 1 && j > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1];
      const changed = above[j - 1]! + Number(one[i - 1] !== other[j - 1]);
      const swapped = isSwap ? rows[i - 2]![j - 2]! + 1 : Infinity;
      row.push(Math.min(above[j]! + 1, row[j - 1]! + 1, changed, swapped));
    }
    rows.push(row);
  }
  return rows[one.length]![other.length]!;
}

function nearest(old: Entry, { entries, language }: ListWords): Entry | undefined {
  const form = boardForm(old.spelling, language);
  const ranked = entries.flatMap((entry) => {
    const other = boardForm(entry.spelling, language);
    const soundsAlike = language === 'el' && soundOf(form, language) === soundOf(other, language);
    const allowed = soundsAlike ? Infinity : Math.floor(form.length / LETTERS_PER_SLIP);
    const meansAnother = old.clue && entry.clue && old.clue !== entry.clue;
    if (meansAnother || Math.abs(form.length - other.length) > allowed) return [];
    const distance = editDistance(form, other);
    return distance <= allowed ? { entry, distance } : [];
  });
  return ranked.sort((a, b) => a.distance - b.distance)[0]?.entry;
}

/**
 * For each entry that was taken from an earlier edition of a list, the entry that stands in its
 * place now, or nothing if it has been removed. No two are given the same one.
 */
export function followCorrections(
  held: readonly Entry[],
  { entries, language }: ListWords,
): (Entry | undefined)[] {
  const found = held.map((): Entry | undefined => undefined);
  const free = new Set(entries);

  function match(find: (old: Entry) => Entry | undefined): void {
    for (const [place, old] of held.entries()) {
      const entry = found[place] ? undefined : find(old);
      if (entry && free.delete(entry)) found[place] = entry;
    }
  }

  function matchBy(keyOf: (entry: Entry) => string | undefined): void {
    if (!found.includes(undefined)) return;
    const byKey = new Map(Array.from(free, (entry) => [keyOf(entry), entry]));
    byKey.delete(undefined);
    match((old) => byKey.get(keyOf(old)));
  }

  matchBy(entryLine);
  matchBy(({ spelling }) => spelling);
  matchBy(({ spelling, clue }) => clue && `${boardForm(spelling, language)}\t${clue}`);
  matchBy(({ spelling }) => boardForm(spelling, language));
  matchBy(({ clue }) => clue);
  if (Math.max(free.size, found.filter((entry) => !entry).length) <= MOST_CANDIDATES)
    match((old) => nearest(old, { entries: [...free], language }));
  return found;
}
