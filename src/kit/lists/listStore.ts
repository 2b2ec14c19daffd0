import * as v from 'valibot';
import { shallowRef } from 'vue';
import { fail, ok, type Result } from '@/core/lib/result';
import {
  inTransaction,
  requestLastingStorage,
  withDatabase,
  type StorageFault,
} from '@/platform/database';
import type { PackedEntries } from '@/core/words/packedEntries';
import { stateOf, type PackedList } from './editions';
import { labelSchema, languageOfEntries, summarySchema, type ListSummary } from './listRows';

/** Rises with each write, for whatever shows the lists. */
export const storeChanges = shallowRef(0);

function countOf(packed: PackedEntries): number {
  let count = packed ? 1 : 0;
  for (let at = packed.indexOf('\n'); at >= 0; at = packed.indexOf('\n', at + 1)) count++;
  return count;
}

function summaryOf(row: unknown): ListSummary | undefined {
  const parsed = v.safeParse(summarySchema, row);
  return parsed.success ? parsed.output : undefined;
}

/** The entries that an update replaced are stored under this key. */
const beforeKey = (id: string): string => `${id}/before`;

/** The latest first. A row that fails its schema is passed over and left where it is. */
export function readSummaries(): Promise<Result<ListSummary[], StorageFault>> {
  return withDatabase(async (database) =>
    (await database.getAll('lists'))
      .flatMap((row) => summaryOf(row) ?? [])
      .sort((a, b) => b.time - a.time),
  );
}

export function readStoredList(id: string): Promise<Result<PackedList | undefined, StorageFault>> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['lists', 'listEntries']);
    const [row, packed, packedBefore] = await Promise.all([
      transaction.objectStore('lists').get(id),
      transaction.objectStore('listEntries').get(id),
      transaction.objectStore('listEntries').get(beforeKey(id)),
    ]);
    const summary = summaryOf(row);
    if (!summary || typeof packed !== 'string') return undefined;
    const { revision, before, language = languageOfEntries(packed) } = summary;
    const list = { id, revision, ...stateOf({ ...summary, language, packed }) };
    return before && typeof packedBefore === 'string'
      ? { ...list, before: { ...before, packed: packedBefore } }
      : list;
  });
}

/** Stores the revision after `list.revision`, unless another tab has written since. */
export async function writeList(
  list: PackedList,
): Promise<Result<PackedList, StorageFault | 'stale'>> {
  const { id, packed, before } = list;
  const revision = list.revision + 1;
  const summary: ListSummary = {
    ...v.parse(labelSchema, list),
    id,
    version: list.settings || before?.settings ? 3 : 2,
    revision,
    time: Date.now(),
    count: countOf(packed),
    before: before && v.parse(labelSchema, before),
  };
  const written = await inTransaction(['lists', 'listEntries'], async (transaction) => {
    const entries = transaction.objectStore('listEntries');
    const stored = summaryOf(await transaction.objectStore('lists').get(id));
    if (stored && stored.revision !== list.revision) return false;
    await transaction.objectStore('lists').put(summary);
    await entries.put(packed, id);
    await (before ? entries.put(before.packed, beforeKey(id)) : entries.delete(beforeKey(id)));
    return true;
  });
  if (!written.ok) return written;
  if (!written.value) return fail('stale');
  requestLastingStorage();
  storeChanges.value++;
  return ok({ ...list, revision });
}

export async function deleteList(id: string): Promise<Result<unknown, StorageFault>> {
  const deleted = await inTransaction(['lists', 'listEntries'], (transaction) =>
    Promise.all([
      transaction.objectStore('lists').delete(id),
      transaction.objectStore('listEntries').delete(id),
      transaction.objectStore('listEntries').delete(beforeKey(id)),
    ]),
  );
  if (deleted.ok) storeChanges.value++;
  return deleted;
}
