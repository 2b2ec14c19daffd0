import * as v from 'valibot';
import { shallowRef } from 'vue';
import { fail, ok, type Result } from '@/lib/result';
import { requestLastingStorage, withDatabase, type StorageFault } from '@/platform/database';
import type { PackedEntries } from '@/words/packedEntries';

/** A row of `lists`. Its entries lie apart, in `listEntries`, so that the shelf loads at once. */
const summarySchema = v.object({
  id: v.string(),
  version: v.literal(1),
  revision: v.number(),
  time: v.number(),
  name: v.string(),
  count: v.number(),
});

export type ListSummary = v.InferOutput<typeof summarySchema>;

export interface PackedList {
  readonly id: string;
  readonly name: string;
  readonly packed: PackedEntries;
  /** Of the stored list that this one was read from; 0 if there is none. */
  readonly revision: number;
}

/** Rises with each write, for whatever shows the lists. */
export const storeChanges = shallowRef(0);

function countOf(packed: PackedEntries): number {
  let count = packed ? 1 : 0;
  for (let at = packed.indexOf('\n'); at >= 0; at = packed.indexOf('\n', at + 1)) count++;
  return count;
}

/** The latest first. A row that fails its schema is passed over and left where it is. */
export function readSummaries(): Promise<Result<ListSummary[], StorageFault>> {
  return withDatabase(async (database) =>
    (await database.getAll('lists'))
      .filter((row) => v.is(summarySchema, row))
      .sort((a, b) => b.time - a.time),
  );
}

export function readStoredList(id: string): Promise<Result<PackedList | undefined, StorageFault>> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['lists', 'listEntries']);
    const [summary, packed] = await Promise.all([
      transaction.objectStore('lists').get(id),
      transaction.objectStore('listEntries').get(id),
    ]);
    if (!v.is(summarySchema, summary) || typeof packed !== 'string') return undefined;
    return { id, name: summary.name, packed, revision: summary.revision };
  });
}

/** Stores the revision after `list.revision`, unless another tab has written since. */
export async function writeList(
  list: PackedList,
): Promise<Result<PackedList, StorageFault | 'stale'>> {
  const { id, name, packed } = list;
  const revision = list.revision + 1;
  const summary: ListSummary = {
    id,
    version: 1,
    revision,
    time: Date.now(),
    name,
    count: countOf(packed),
  };
  const written = await withDatabase(async (database) => {
    const transaction = database.transaction(['lists', 'listEntries'], 'readwrite');
    async function write(): Promise<boolean> {
      const stored = await transaction.objectStore('lists').get(id);
      if (v.is(summarySchema, stored) && stored.revision !== list.revision) return false;
      await transaction.objectStore('lists').put(summary);
      await transaction.objectStore('listEntries').put(packed, id);
      return true;
    }
    const [isCurrent] = await Promise.all([write(), transaction.done]);
    return isCurrent;
  });
  if (!written.ok) return written;
  if (!written.value) return fail('stale');
  requestLastingStorage();
  storeChanges.value++;
  return ok({ ...list, revision });
}

export function deleteList(id: string): Promise<Result<void, StorageFault>> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['lists', 'listEntries'], 'readwrite');
    await Promise.all([
      transaction.objectStore('lists').delete(id),
      transaction.objectStore('listEntries').delete(id),
      transaction.done,
    ]);
    storeChanges.value++;
  });
}
