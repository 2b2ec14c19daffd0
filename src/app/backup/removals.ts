import * as v from 'valibot';
import type { Result } from '@/core/lib/result';
import { keyOf, type ResultKey } from '@/core/results/result';
import { removedRowSchema, SCHOOL_STORES, type School } from '@/kit/results/classStore';
import { inTransaction, intact, withDatabase, type StorageFault } from '@/platform/database';
import type { Rows } from './parts';

/** These are the keys of what a backup has and the teacher has since removed from this device. */
export type Removals = Record<keyof School, string[]> & { readonly results: ResultKey[] };

export const findRemovals = (rows: Rows): Promise<Result<Removals, StorageFault>> =>
  withDatabase(async (database) => {
    const [classes = [], pupils = [], assignments = []] = await Promise.all(
      SCHOOL_STORES.map(async (store) => {
        const removed = intact(removedRowSchema, await database.getAll(store));
        const isRemoved = new Set(removed.map(({ id }) => id));
        return rows[store].flatMap((row) =>
          isRemoved.has(row.id) && !v.is(removedRowSchema, row) ? row.id : [],
        );
      }),
    );
    const isRemoved = new Set((await database.getAllKeys('removedResults')).map(String));
    for (const key of await database.getAllKeys('results')) isRemoved.delete(String(key));
    const results = rows.results.map(keyOf).filter((key) => isRemoved.has(String(key)));
    return { classes, pupils, assignments, results };
  });

/** After this, a restore brings them back. */
export const forgetRemovals = (removals: Removals): Promise<Result<unknown, StorageFault>> =>
  inTransaction([...SCHOOL_STORES, 'removedResults'], (transaction) =>
    Promise.all([
      ...SCHOOL_STORES.flatMap((store) =>
        removals[store].map((id) => transaction.objectStore(store).delete(id)),
      ),
      ...removals.results.map((key) => transaction.objectStore('removedResults').delete(key)),
    ]),
  );
