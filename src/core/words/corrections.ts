import { range } from '../lib/numbers';
import { soundOf } from '../marking/sounds';
import { boardForm } from './boardForm';
import type { Entry, ListWords } from './entry';
import type { ListLanguage } from './languages';
import { entryLine } from './packedEntries';

/** With more old and new entries to compare, one that looks alike is likely to be another word. */
const MOST_PAIRS = 5000;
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

interface Candidate {
  readonly entry: Entry;
  readonly form: string;
  /** Only Greek has it, where a misspelling that sounds the same may differ in many letters. */
  readonly sound?: string;
}

function candidateOf(entry: Entry, language: ListLanguage): Candidate {
  const form = boardForm(entry.spelling, language);
  return { entry, form, sound: language === 'el' ? soundOf(form, language) : undefined };
}

function nearest(old: Candidate, candidates: readonly Candidate[]): Entry | undefined {
  const ranked = candidates.flatMap(({ entry, form, sound }) => {
    const allowed =
      sound && sound === old.sound ? Infinity : Math.floor(old.form.length / LETTERS_PER_SLIP);
    const meansAnother = old.entry.clue && entry.clue && old.entry.clue !== entry.clue;
    if (meansAnother || Math.abs(old.form.length - form.length) > allowed) return [];
    const distance = editDistance(old.form, form);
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
  const pairs = free.size * found.filter((entry) => !entry).length;
  if (pairs === 0 || pairs > MOST_PAIRS) return found;
  const candidates = Array.from(free, (entry) => candidateOf(entry, language));
  match((old) =>
    nearest(
      candidateOf(old, language),
      candidates.filter(({ entry }) => free.has(entry)),
    ),
  );
  return found;
}
