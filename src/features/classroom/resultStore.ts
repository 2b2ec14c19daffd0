import { shallowRef } from 'vue';
import type { Result } from '@/core/lib/result';
import {
  inTransaction,
  intact,
  requestLastingStorage,
  startingWith,
  withDatabase,
  type StorageFault,
} from '@/platform/database';
import { keyOf, resultSchema, type ResultKey, type TestResult } from '@/core/results/result';

type Stored<Value> = Promise<Result<Value, StorageFault>>;

/** Rises with each write, for whatever shows results. */
export const resultChanges = shallowRef(0);

async function counted<Value>(writing: Stored<Value>): Stored<Value> {
  const written = await writing;
  if (written.ok) resultChanges.value++;
  return written;
}

/** Who has sent what, and when, without reading a row. */
export const readKeys = (): Stored<ResultKey[]> =>
  withDatabase((database) => database.getAllKeys('results'));

/** Those whose key begins so: a list's, or a single one. */
export const readResults = (...start: [list: string] | ResultKey): Stored<TestResult[]> =>
  withDatabase(async (database) =>
    intact(resultSchema, await database.getAll('results', startingWith(...start))),
  );

/** Says of each whether it was new. A pupil whom the teacher has renamed stays so. */
export function addResults(results: readonly TestResult[]): Stored<boolean[]> {
  requestLastingStorage();
  return counted(
    inTransaction(['results'], async ({ store }) => {
      const keyByPupil = new Map((await store.getAllKeys()).map((key) => [key[1], key]));
      const areNew: boolean[] = [];
      for (const result of results) {
        const [same, other] = await Promise.all(
          [keyOf(result), keyByPupil.get(result.pupil)].map(async (key) =>
            intact(resultSchema, key ? [await store.get(key)] : []).at(0),
          ),
        );
        if (!same) await store.put(other?.alias ? { ...result, alias: other.alias } : result);
        areNew.push(!same);
      }
      return areNew;
    }),
  );
}

/** In every list. */
export const renamePupil = (pupil: string, alias: string): Stored<unknown> =>
  counted(
    inTransaction(['results'], async ({ store }) => {
      const keys = (await store.getAllKeys()).filter((key) => key[1] === pupil);
      const rows = intact(resultSchema, await Promise.all(keys.map((key) => store.get(key))));
      return Promise.all(rows.map((row) => store.put({ ...row, alias })));
    }),
  );

/** Those whose key begins so: all, a list's, or a single one. */
export const removeResults = (...start: [] | [list: string] | ResultKey): Stored<unknown> =>
  counted(inTransaction(['results'], ({ store }) => store.delete(startingWith(...start))));
