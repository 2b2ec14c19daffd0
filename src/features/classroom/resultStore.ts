import { useDocumentVisibility } from '@vueuse/core';
import * as v from 'valibot';
import { shallowRef } from 'vue';
import type { Result } from '@/core/lib/result';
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

type Stored<Value> = Promise<Result<Value, StorageFault>>;

/** The teacher's own name for the pupil whose results carry this code. */
export const pupilSchema = v.object({ id: v.string(), name: v.string(), time: v.number() });

/** Only the key of a removed result is kept, so that the next paste does not bring it back. */
export const removedResultSchema = v.object({
  list: v.string(),
  pupil: v.string(),
  time: v.number(),
});

export const lastBackup = preference('lastBackup', v.nullable(v.number()), null);

const writes = shallowRef(0);

async function counted<Value>(writing: Stored<Value>): Stored<Value> {
  const written = await writing;
  if (written.ok) writes.value++;
  return written;
}

/** Reads again after each write, and on coming back into view: a tapped link opens another tab. */
export function useResults<Value>(read: () => Promise<Result<Value, 'unreadable'>>) {
  const visibility = useDocumentVisibility();
  return useJob(read, { input: () => [writes.value, visibility.value] });
}

/** The keys say who has sent what, and when, without a row being read. */
export const readKeys = (): Stored<ResultKey[]> =>
  withDatabase((database) => database.getAllKeys('results'));

/** Reads a list's results, or a single one. */
export const readResults = (...start: [list: string] | ResultKey): Stored<TestResult[]> =>
  withDatabase(async (database) =>
    parsedRows(resultSchema, await database.getAll('results', startingWith(...start))),
  );

export type Addition = 'added' | 'known' | 'removed';

export function addResults(results: readonly TestResult[]): Stored<Addition[]> {
  if (results.length > 0) requestLastingStorage();
  return counted(
    inTransaction(['results', 'removedResults'], async (transaction) => {
      const store = transaction.objectStore('results');
      async function add(result: TestResult): Promise<Addition> {
        if (v.is(resultSchema, await store.get(keyOf(result)))) return 'known';
        if (await transaction.objectStore('removedResults').getKey(keyOf(result))) return 'removed';
        await store.put(result);
        return 'added';
      }
      const additions: Addition[] = [];
      for (const result of results) additions.push(await add(result));
      return additions;
    }),
  );
}

/** Removes every result, a list's, or a single one. */
export const removeResults = (...start: [] | [list: string] | ResultKey): Stored<unknown> =>
  counted(
    inTransaction(['results', 'removedResults', 'pupils'], async (transaction) => {
      const store = transaction.objectStore('results');
      const removed = transaction.objectStore('removedResults');
      const keys = await store.getAllKeys(startingWith(...start));
      await Promise.all(keys.map(([list, pupil, time]) => removed.put({ list, pupil, time })));
      await store.delete(startingWith(...start));
      if (start.length === 0) await transaction.objectStore('pupils').clear();
    }),
  );

export const bringBack = (result: TestResult): Stored<unknown> =>
  counted(
    inTransaction(['results', 'removedResults'], (transaction) =>
      Promise.all([
        transaction.objectStore('removedResults').delete(keyOf(result)),
        transaction.objectStore('results').put(result),
      ]),
    ),
  );

export const readPupilNames = (): Stored<Map<string, string>> =>
  withDatabase(async (database) => {
    const pupils = intact(pupilSchema, await database.getAll('pupils'));
    return new Map(pupils.map(({ id, name }) => [id, name]));
  });

export const renamePupil = (id: string, name: string): Stored<unknown> =>
  counted(inTransaction(['pupils'], ({ store }) => store.put({ id, name, time: Date.now() })));
