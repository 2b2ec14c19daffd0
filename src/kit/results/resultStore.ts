import { useDocumentVisibility } from '@vueuse/core';
import * as v from 'valibot';
import { shallowRef } from 'vue';
import type { Result } from '@/core/lib/result';
import { acceptanceSchema, type Acceptance } from '@/core/results/accepted';
import { keyOf, resultSchema, type ResultKey, type TestResult } from '@/core/results/result';
import {
  inTransaction,
  intact,
  parsedRows,
  requestLastingStorage,
  startingWith,
  withDatabase,
  type StorageFault,
} from '@/platform/database';
import { preference } from '@/platform/preferences';
import { useJob } from '@/platform/useJob';

export type Stored<Value = unknown> = Promise<Result<Value, StorageFault>>;

/** Only the key of a removed result is kept, so that the next paste does not bring it back. */
export const removedResultSchema = v.object({
  list: v.string(),
  pupil: v.string(),
  time: v.number(),
});

export const lastBackup = preference('lastBackup', v.nullable(v.number()), null);

const writes = shallowRef(0);

/** Runs a transaction, and has Class's screens read again. */
export const write: typeof inTransaction = async (stores, work) => {
  const written = await inTransaction(stores, work);
  if (written.ok) writes.value++;
  return written;
};

/**
 * Reads again after each write, and on coming back into view: a tapped link opens another tab. While
 * `heldBy` names something, it reads only once for it.
 */
export function useResults<Value, Fault>(
  read: () => Promise<Result<Value, Fault>>,
  heldBy = (): string => '',
) {
  const visibility = useDocumentVisibility();
  return useJob(read, { input: () => heldBy() || [writes.value, visibility.value] });
}

/** The keys say who has sent what, and when, without a row being read. */
export const readKeys = (): Stored<ResultKey[]> =>
  withDatabase((database) => database.getAllKeys('results'));

/** Reads a list's results, or a single one. */
export const readResults = (...start: [list: string] | ResultKey): Stored<TestResult[]> =>
  withDatabase(async (database) =>
    parsedRows(resultSchema, await database.getAll('results', startingWith(...start))),
  );

/** Reads all that were sent with any of these codes. */
export const readResultsOf = (codes: readonly string[]): Stored<TestResult[]> =>
  withDatabase(async (database) => {
    const index = database.transaction('results').store.index('pupil');
    const rows = await Promise.all(codes.map((code) => index.getAll(code)));
    return parsedRows(resultSchema, rows.flat());
  });

export type Addition = 'added' | 'known' | 'removed';

export function addResults(results: readonly TestResult[]): Stored<Addition[]> {
  if (results.length > 0) requestLastingStorage();
  return write(['results', 'removedResults'], async (transaction) => {
    const store = transaction.objectStore('results');
    const [stored, removed] = await Promise.all([
      Promise.all(results.map((result) => store.get(keyOf(result)))),
      Promise.all(
        results.map((result) => transaction.objectStore('removedResults').getKey(keyOf(result))),
      ),
    ]);
    // A chat may hold one link twice.
    const fresh = new Map<string, TestResult>();
    const additions = results.map((result, place): Addition => {
      const key = String(keyOf(result));
      if (fresh.has(key) || v.is(resultSchema, stored[place])) return 'known';
      if (removed[place]) return 'removed';
      fresh.set(key, result);
      return 'added';
    });
    await Promise.all(Array.from(fresh.values(), (result) => store.put(result)));
    return additions;
  });
}

export const removeResults = (keys: readonly ResultKey[]): Stored =>
  write(['results', 'removedResults'], (transaction) =>
    Promise.all(
      keys.flatMap(([list, pupil, time]) => [
        transaction.objectStore('removedResults').put({ list, pupil, time }),
        transaction.objectStore('results').delete([list, pupil, time]),
      ]),
    ),
  );

/** Stores a result whatever was there, even one that had been removed. */
export const putResult = (result: TestResult): Stored =>
  write(['results', 'removedResults'], (transaction) =>
    Promise.all([
      transaction.objectStore('removedResults').delete(keyOf(result)),
      transaction.objectStore('results').put(result),
    ]),
  );

export const readAcceptances = (): Stored<Acceptance[]> =>
  withDatabase(async (database) => intact(acceptanceSchema, await database.getAll('acceptances')));

export const putAcceptances = (rows: readonly Omit<Acceptance, 'time'>[]): Stored =>
  write(['acceptances'], ({ store }) =>
    Promise.all(rows.map((row) => store.put({ ...row, time: Date.now() }))),
  );
