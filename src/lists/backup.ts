import * as v from 'valibot';
import { fail, ok, type Result } from '@/lib/result';
import type { StorageFault } from '@/platform/database';
import { flawOf } from '@/words/admission';
import { LONGEST_CLUE, LONGEST_NAME, MOST_ENTRIES } from '@/words/limits';
import { packEntries, unpackEntries } from '@/words/packedEntries';
import { readStoredList, readSummaries, writeList } from './listStore';

const lineUpTo = (longest: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(longest), v.regex(/^[^\t\n\r]*$/));

const entrySchema = v.object({
  spelling: v.pipe(
    lineUpTo(LONGEST_CLUE),
    v.check((spelling) => !flawOf(spelling)),
  ),
  clue: v.optional(lineUpTo(LONGEST_CLUE)),
});

/** A stored list as a backup holds it. */
export const backedUpListSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^\w{1,40}$/)),
  name: lineUpTo(LONGEST_NAME),
  entries: v.pipe(v.array(entrySchema), v.maxLength(MOST_ENTRIES)),
});

export type BackedUpList = v.InferOutput<typeof backedUpListSchema>;

export async function readAllLists(): Promise<Result<BackedUpList[], StorageFault>> {
  const summaries = await readSummaries();
  if (!summaries.ok) return summaries;
  const lists: BackedUpList[] = [];
  for (const { id, name } of summaries.value) {
    const list = await readStoredList(id);
    if (!list.ok) return list;
    if (list.value) lists.push({ id, name, entries: unpackEntries(list.value.packed) });
  }
  return ok(lists);
}

/** A union by id: a list that is here already stays as it is. Gives the number of those added. */
export async function addLists(
  lists: readonly BackedUpList[],
): Promise<Result<number, StorageFault>> {
  let added = 0;
  for (const { id, name, entries } of lists.toReversed()) {
    const written = await writeList({ id, name, packed: packEntries(entries), revision: 0 });
    if (written.ok) added++;
    else if (written.error !== 'stale') return fail(written.error);
  }
  return ok(added);
}
