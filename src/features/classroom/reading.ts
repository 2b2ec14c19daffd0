import { fail, ok, type Result } from '@/core/lib/result';
import type { Acceptance } from '@/core/results/accepted';
import { grouped } from '@/core/lib/grouped';
import type { ResultKey, TestResult } from '@/core/results/result';
import { homeworkOf, middleOf, rollOf, type ClassHomework } from '@/core/results/roll';
import { codesOf, ownersOf, type RosterPupil, type SchoolClass } from '@/core/results/roster';
import { carriedEntries, tableOf, type MarkTable } from '@/core/results/table';
import { freeName } from '@/core/words/names';
import { unpackWords } from '@/core/words/packedEntries';
import { builtInList } from '@/kit/lists/builtInLists';
import { loadPackedList } from '@/kit/lists/library';
import { readSummaries } from '@/kit/lists/listStore';
import { readSchool, type School } from '@/kit/results/classStore';
import { readAcceptances, readKeys, readResults, readResultsOf } from '@/kit/results/resultStore';

type Read<Value> = Promise<Result<Value, unknown>>;

interface Label {
  readonly id: string;
  readonly identity: string;
  readonly name: string;
}

export interface HomeworkView extends ClassHomework {
  readonly name: string;
  /** The list has an id only if it is on this device. */
  readonly listId?: string;
  readonly table: MarkTable;
  readonly acceptances: readonly Acceptance[];
}

export interface Year extends SchoolClass {
  readonly school: School;
  readonly roster: readonly RosterPupil[];
  /** The earliest comes first. */
  readonly homework: readonly HomeworkView[];
}

interface Context {
  readonly school: School;
  readonly acceptances: readonly Acceptance[];
  /** Finds a list of this device by its id or its identity. */
  readonly labelOf: (list: string) => Label | undefined;
}

async function readContext(): Read<Context> {
  const [school, acceptances, shelf] = await Promise.all([
    readSchool(),
    readAcceptances(),
    readSummaries(),
  ]);
  if (!school.ok || !acceptances.ok || !shelf.ok) return fail('unreadable');
  function labelOf(list: string): Label | undefined {
    const builtIn = builtInList(list);
    if (builtIn) return { ...builtIn, identity: list };
    return shelf.ok
      ? shelf.value.find(({ id, identity }) => [id, identity].includes(list))
      : undefined;
  }
  return ok({ school: school.value, acceptances: acceptances.value, labelOf });
}

/** A list that is not here has the name and the words that its results carry. */
async function readView(homework: ClassHomework, context: Context): Read<HomeworkView> {
  const { list, roll, assignment } = homework;
  const label = context.labelOf(list);
  const stored = label ? await loadPackedList(label.id) : ok(undefined);
  if (!stored.ok) return stored;
  const results = roll.flatMap((pupil) => pupil.results);
  const words = stored.value
    ? unpackWords(stored.value)
    : { entries: carriedEntries(results), language: results[0]?.language ?? 'other' };
  const acceptances = context.acceptances.filter((each) => each.list === list);
  return ok({
    ...homework,
    name: label?.name ?? assignment?.name ?? results[0]?.listName ?? '',
    listId: label?.id,
    acceptances,
    table: tableOf(words, roll, { assignment, acceptances }),
  });
}

/** It gives null for a class that is not on this device. */
export async function readYear(id: string): Read<Year | null> {
  const context = await readContext();
  if (!context.ok) return context;
  const { school } = context.value;
  const own = school.classes.find((each) => each.id === id);
  if (!own) return ok(null);
  const roster = school.pupils.filter((pupil) => pupil.class === id);
  const results = await readResultsOf(roster.flatMap(codesOf));
  if (!results.ok) return results;
  const assignments = school.assignments.filter((each) => each.class === id);
  const views = await Promise.all(
    homeworkOf(roster, assignments, results.value).map((each) => readView(each, context.value)),
  );
  const homework: HomeworkView[] = [];
  for (const view of views) {
    if (!view.ok) return view;
    const { list, name } = view.value;
    const parts = homework.filter((each) => each.list === list);
    homework.push({ ...view.value, name: freeName(name, parts) });
  }
  return ok({ ...own, school, roster, homework });
}

export interface ListView {
  /** It has the results of those who are in no class. */
  readonly view: HomeworkView;
  /** These classes have had the list. Each has its latest homework on it, and its senders' codes. */
  readonly classes: readonly (SchoolClass & { homework: string; codes: readonly string[] })[];
}

/** It gives null if neither the list nor any result for it is here. */
export async function readList(idOrIdentity: string): Read<ListView | null> {
  const context = await readContext();
  if (!context.ok) return context;
  const { school, labelOf } = context.value;
  const list = labelOf(idOrIdentity)?.identity ?? idOrIdentity;
  const [results, keys] = await Promise.all([readResults(list), readKeys()]);
  if (!results.ok || !keys.ok) return fail('unreadable');
  if (!labelOf(list) && results.value.length === 0) return ok(null);

  const owners = ownersOf(school.pupils);
  const classes = school.classes.flatMap((each) => {
    const sent = results.value.filter(({ pupil }) => owners.get(pupil)?.class === each.id);
    const set = school.assignments.findLast((one) => one.class === each.id && one.list === list);
    const codes = sent.map(({ pupil }) => pupil);
    return set || sent.length > 0 ? { ...each, homework: set?.id ?? list, codes } : [];
  });
  const roll = rollOf(
    results.value.filter(({ pupil }) => !owners.has(pupil)),
    keys.value,
    school.pupils,
  );
  const assignment = school.assignments.findLast((each) => each.list === list && !each.class);
  const homework = { id: list, list, time: 0, roll, assignment, isForAll: false };
  const view = await readView(homework, context.value);
  return view.ok ? ok({ view: view.value, classes }) : view;
}

async function readEach(keys: readonly ResultKey[]): Read<TestResult[]> {
  const read = await Promise.all(keys.map((key) => readResults(...key)));
  return read.every((each) => each.ok)
    ? ok(read.flatMap(({ value }) => value))
    : fail('unreadable');
}

interface Strangers {
  readonly school: School;
  readonly keys: readonly ResultKey[];
  /** Each code that is no pupil's has its latest result here, under the teacher's name for it. */
  readonly strangers: readonly TestResult[];
}

export async function readStrangers(): Read<Strangers> {
  const [school, keys] = await Promise.all([readSchool(), readKeys()]);
  if (!school.ok || !keys.ok) return fail('unreadable');
  const { classes, pupils } = school.value;
  const owners = ownersOf(pupils);
  const unowned = classes.length > 0 ? keys.value.filter(([, code]) => !owners.has(code)) : [];
  const latest = await readEach(
    grouped(
      unowned.sort((a, b) => b[2] - a[2]),
      ([, code]) => code,
    ).map(([key]) => key),
  );
  if (!latest.ok) return latest;
  const strangers = latest.value.map((result) => ({
    ...result,
    name: pupils.find(({ id }) => id === result.pupil)?.name ?? result.name,
  }));
  return ok({ school: school.value, keys: keys.value, strangers });
}

interface Overview {
  readonly school: School;
  readonly keys: readonly ResultKey[];
  /** These have results from pupils who are in no class. The latest comes first. */
  readonly lists: readonly { identity: string; name: string; count: number; time: number }[];
}

export async function readOverview(): Read<Overview> {
  const [context, keys] = await Promise.all([readContext(), readKeys()]);
  if (!context.ok || !keys.ok) return fail('unreadable');
  const { school, labelOf } = context.value;
  const owners = ownersOf(school.pupils);
  const unowned = keys.value.filter(([, code]) => !owners.has(code));
  const samples = await readEach(grouped(unowned, ([list]) => list).map(middleOf));
  if (!samples.ok) return samples;
  const lists = samples.value.map(({ list, listName, time }) => ({
    identity: list,
    name: labelOf(list)?.name ?? listName,
    count: new Set(unowned.flatMap(([own, code]) => (own === list ? code : []))).size,
    time,
  }));
  return ok({ school, keys: keys.value, lists: lists.sort((a, b) => b.time - a.time) });
}
