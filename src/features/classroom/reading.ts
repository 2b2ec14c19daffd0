import { fail, ok, type Result } from '@/core/lib/result';
import { builtInList } from '@/kit/lists/builtInLists';
import { loadPackedList } from '@/kit/lists/library';
import { readSummaries } from '@/kit/lists/listStore';
import { readKeys, readPupilNames, readResults } from './resultStore';
import { homeworkBefore, homeworkOf, rollOf, type ListWithResults } from '@/core/results/roll';
import { hardWordsOf, type HardWord } from '@/core/results/hardWords';
import { carriedEntries, tableOf, type MarkTable } from '@/core/results/table';
import { unpackWords } from '@/core/words/packedEntries';

interface Label {
  readonly identity: string;
  readonly name: string;
  /** The list's id, if it is on this device. */
  readonly id?: string;
}

export interface ClassView extends Label {
  readonly table: MarkTable;
  readonly hardWords: readonly HardWord[];
  /** The list before, and who sent a result for it but not for this one. */
  readonly missing?: { readonly since: string; readonly names: readonly string[] };
}

type Read<Value> = Promise<Result<Value, 'unreadable'>>;

/** By the list's id here, or by its identity. One that is not here has the name that results carry. */
async function readLabel(
  list: string,
  homework: readonly ListWithResults[],
): Read<Label | undefined> {
  const builtIn = builtInList(list);
  if (builtIn) return ok({ identity: list, id: list, name: builtIn.name });
  const shelf = await readSummaries();
  if (!shelf.ok) return fail('unreadable');
  const here = shelf.value.find(({ id, identity }) => list === id || list === identity);
  if (here) return ok({ identity: here.identity, id: here.id, name: here.name });
  const sample = homework.find((each) => each.list === list)?.middle;
  const read = sample ? await readResults(...sample) : ok([]);
  if (!read.ok) return fail('unreadable');
  const [result] = read.value;
  return ok(result && { identity: list, name: result.listName });
}

/** The lists that have results, the latest first. */
export async function readOverview(): Read<(ListWithResults & Label)[]> {
  const keys = await readKeys();
  if (!keys.ok) return fail('unreadable');
  const overview: (ListWithResults & Label)[] = [];
  for (const homework of homeworkOf(keys.value)) {
    const label = await readLabel(homework.list, [homework]);
    if (!label.ok) return label;
    if (label.value) overview.push({ ...homework, ...label.value });
  }
  return ok(overview);
}

/** Null if neither the list nor any result for it is here. */
export async function readClass(idOrIdentity: string): Read<ClassView | null> {
  const keys = await readKeys();
  if (!keys.ok) return fail('unreadable');
  const homework = homeworkOf(keys.value);
  const label = await readLabel(idOrIdentity, homework);
  if (!label.ok) return label;
  if (!label.value) return ok(null);

  const { id, identity } = label.value;
  const before = homeworkBefore(identity, homework)?.list;
  const [list, results, earlier, earlierLabel, renamed] = await Promise.all([
    id ? loadPackedList(id) : ok(undefined),
    readResults(identity),
    before ? readResults(before) : ok([]),
    before ? readLabel(before, homework) : ok(undefined),
    readPupilNames(),
  ]);
  if (!list.ok || !results.ok || !earlier.ok || !earlierLabel.ok || !renamed.ok)
    return fail('unreadable');

  const words = list.value
    ? unpackWords(list.value)
    : { entries: carriedEntries(results.value), language: results.value[0]?.language ?? 'other' };
  const roll = rollOf(results.value, earlier.value, keys.value, renamed.value);
  const table = tableOf(words, roll);
  const names = roll.filter((pupil) => pupil.results.length === 0).map(({ name }) => name);
  const missing = earlierLabel.value && { since: earlierLabel.value.name, names };
  return ok({ ...label.value, table, hardWords: hardWordsOf(table), missing });
}
