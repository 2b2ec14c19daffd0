import { freeName } from '@/core/words/names';
import { grouped } from '@/core/lib/grouped';
import type { Assignment } from './homework';
import { keyOf, type ResultKey, type TestResult } from './result';
import { byName, ownersOf, type RosterPupil } from './roster';

/** A pupil, with the results for one homework. */
export interface Pupil {
  readonly id: string;
  /** No two in a roll have the same. */
  readonly name: string;
  /** The one that counts comes first: the paper test, or else the first try. */
  readonly results: readonly TestResult[];
}

const countedFirst = (results: readonly TestResult[] = []): TestResult[] =>
  results.toSorted((a, b) => (b.enteredAt ?? 0) - (a.enteredAt ?? 0) || a.time - b.time);

/** The median is a time that one wrong clock or one late pupil can't move far. */
export const middleOf = (keys: readonly [ResultKey, ...ResultKey[]]): ResultKey =>
  keys.toSorted((a, b) => a[2] - b[2])[(keys.length - 1) >> 1] ?? keys[0];

/**
 * The senders of results that belong to no class. Namesakes are numbered by their first result ever,
 * so that each keeps a number from list to list.
 */
export function rollOf(
  results: readonly TestResult[],
  keys: readonly ResultKey[] = [],
  renamed: readonly RosterPupil[] = [],
): Pupil[] {
  const seniority = [...new Set(keys.toSorted((a, b) => a[2] - b[2]).map(([, code]) => code))];
  const senders = grouped(countedFirst(results), ({ pupil }) => pupil).sort(
    ([a], [b]) => seniority.indexOf(a.pupil) - seniority.indexOf(b.pupil),
  );
  const roll: Pupil[] = [];
  for (const own of senders) {
    const { pupil: id, name } = own.at(-1)!;
    const given = renamed.find((each) => each.id === id)?.name;
    roll.push({ id, name: freeName(given ?? name, roll), results: own });
  }
  return roll.sort(byName);
}

export interface ClassHomework {
  /** It is the assignment's id, or the identity of a list that was never set for this class. */
  readonly id: string;
  readonly list: string;
  readonly time: number;
  readonly assignment?: Assignment;
  /** It has the whole roster. */
  readonly roll: readonly Pupil[];
  /** Nobody is missing from a list that only a keen pupil or a newcomer has sent. */
  readonly isForAll: boolean;
}

/** Sorts a class's results into its homework, the earliest first. */
export function homeworkOf(
  roster: readonly RosterPupil[],
  assignments: readonly Assignment[],
  results: readonly TestResult[],
): ClassHomework[] {
  const owners = ownersOf(roster);
  const inOrder = assignments.toSorted((a, b) => a.since - b.since);

  function homeworkFor({ homework, list, time }: TestResult): string {
    const onList = inOrder.filter((each) => each.list === list);
    const own = onList.find(({ id }) => id === homework);
    return (own ?? onList.findLast(({ since }) => since <= time) ?? onList[0])?.id ?? list;
  }

  function rollWith(own: readonly TestResult[]): Pupil[] {
    const idOf = ({ pupil }: TestResult): string => owners.get(pupil)?.id ?? '';
    const byPupil = new Map(grouped(own, idOf).map((theirs) => [idOf(theirs[0]), theirs]));
    return roster.map(({ id, name }) => ({ id, name, results: countedFirst(byPupil.get(id)) }));
  }

  const groups = new Map(grouped(results, homeworkFor).map((own) => [homeworkFor(own[0]), own]));
  const set = inOrder.map((assignment): ClassHomework => {
    const { id, list, since } = assignment;
    const roll = rollWith(groups.get(id) ?? []);
    groups.delete(id);
    return { id, list, time: since, assignment, roll, isForAll: true };
  });
  const unset = Array.from(groups, ([list, own]): ClassHomework => {
    const roll = rollWith(own);
    const senders = roll.filter((pupil) => pupil.results.length > 0);
    const [, , time] = middleOf([keyOf(own[0]), ...own.slice(1).map(keyOf)]);
    return { id: list, list, time, roll, isForAll: 2 * senders.length >= roll.length };
  });
  return [...set, ...unset].sort((a, b) => a.time - b.time);
}
