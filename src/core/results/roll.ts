import { freeName, isSameName } from '@/core/words/names';
import { grouped } from './grouped';
import type { ResultKey, TestResult } from './result';

/** A list that has results, as their keys alone tell it. */
export interface ListWithResults {
  readonly list: string;
  readonly pupils: ReadonlySet<string>;
  /** This is the median time, which one wrong clock or one late pupil can't move far. */
  readonly time: number;
  readonly middle: ResultKey;
}

export interface Pupil {
  readonly id: string;
  /** No two in a roll have the same. */
  readonly name: string;
  /** The first try comes first. A pupil who is missing has none. */
  readonly results: readonly TestResult[];
}

const inOrder = (keys: readonly ResultKey[]): ResultKey[] => keys.toSorted((a, b) => a[2] - b[2]);

/** The latest comes first. */
export function homeworkOf(keys: readonly ResultKey[]): ListWithResults[] {
  return grouped(inOrder(keys), ([list]) => list)
    .map((own) => {
      const middle = own[(own.length - 1) >> 1] ?? own[0];
      const [list, , time] = middle;
      return { list, pupils: new Set(own.map(([, pupil]) => pupil)), time, middle };
    })
    .sort((a, b) => b.time - a.time);
}

/**
 * The last list of the same class. A teacher may have several classes, and a keen pupil may send a
 * list that nobody set, so it must share a fair part of this one's pupils.
 */
export function homeworkBefore(
  list: string,
  all: readonly ListWithResults[],
): ListWithResults | undefined {
  const place = all.findIndex((each) => each.list === list);
  const own = all[place];
  if (!own) return all[0];
  const earlier = all.slice(place + 1);
  const shared = earlier.map(({ pupils }) => [...pupils].filter((id) => own.pupils.has(id)).length);
  const enough = Math.max(1, ...shared) / 2;
  return earlier[shared.findIndex((count) => count >= enough)];
}

function pupilsOf(results: readonly TestResult[], names: ReadonlyMap<string, string>): Pupil[] {
  const byTime = results.toSorted((a, b) => a.time - b.time);
  return grouped(byTime, ({ pupil }) => pupil).map((own) => ({
    id: own[0].pupil,
    name: names.get(own[0].pupil) ?? (own.at(-1) ?? own[0]).name,
    results: own,
  }));
}

/** A newcomer with the name of one who is absent is that pupil, on a new or a cleared phone. */
function missingOf(present: readonly Pupil[], expected: readonly Pupil[]): Pupil[] {
  const without = (some: readonly Pupil[], others: readonly Pupil[]): Pupil[] =>
    some.filter(({ id }) => !others.some((other) => other.id === id));
  const absent = without(expected, present);
  for (const newcomer of without(present, expected)) {
    const place = absent.findIndex(({ name }) => isSameName(name, newcomer.name));
    if (place >= 0) absent.splice(place, 1);
  }
  return absent.map((pupil) => ({ ...pupil, results: [] }));
}

/**
 * Those who have sent a result, and those who sent one only for the list before, by name. Namesakes
 * are numbered by their first result ever, so that each keeps a number from list to list.
 */
export function rollOf(
  results: readonly TestResult[],
  before: readonly TestResult[],
  keys: readonly ResultKey[],
  names: ReadonlyMap<string, string> = new Map(),
): Pupil[] {
  const present = pupilsOf(results, names);
  const seniority = [...new Set(inOrder(keys).map(([, pupil]) => pupil))];
  const pupils = [...present, ...missingOf(present, pupilsOf(before, names))].sort(
    (a, b) => seniority.indexOf(a.id) - seniority.indexOf(b.id),
  );
  const roll: Pupil[] = [];
  for (const pupil of pupils) roll.push({ ...pupil, name: freeName(pupil.name, roll) });
  return roll.sort((a, b) => a.name.localeCompare(b.name, 'el', { numeric: true }));
}
