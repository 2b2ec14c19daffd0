import { openDB, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';
import * as v from 'valibot';
import { shallowRef } from 'vue';
import { fail, ok, type Result } from '@/core/lib/result';
import { LADDER, type Stores } from './ladder';

type Database = IDBPDatabase<Stores>;
export type StorageFault = 'full' | 'unavailable';

/** WebKit can lose its database until the page reloads, and a newer version can move it on. */
const CURED_BY_RELOAD = ['UnknownError', 'InvalidStateError', 'VersionError'];

/** Even a new connection has failed, in a way that a reload may cure. */
export const isDatabaseLost = shallowRef(false);

let connection: Promise<Database> | undefined;

function connect(): Promise<Database> {
  return openDB<Stores>('tetradio', LADDER.length, {
    upgrade(database, from, _to, upgrade) {
      for (const step of LADDER.slice(from)) step(database, upgrade);
    },
    blocking: disconnect,
  });
}

function disconnect(): void {
  void connection?.then(
    (database) => database.close(),
    () => undefined,
  );
  connection = undefined;
}

async function attempt<Value>(
  work: (database: Database) => Promise<Value>,
  { isLast = false } = {},
): Promise<Result<Value, StorageFault>> {
  try {
    connection ??= connect();
    const value = await work(await connection);
    isDatabaseLost.value = false;
    return ok(value);
  } catch (error) {
    const name = error instanceof DOMException ? error.name : '';
    if (name === 'QuotaExceededError') return fail('full');
    if (isLast && CURED_BY_RELOAD.includes(name)) isDatabaseLost.value = true;
    disconnect();
    return fail('unavailable');
  }
}

/** Safari drops the connection in the background, so `work` may run a second time on a new one. */
export async function withDatabase<Value>(
  work: (database: Database) => Promise<Value>,
): Promise<Result<Value, StorageFault>> {
  const first = await attempt(work);
  return first.ok || first.error === 'full' ? first : attempt(work, { isLast: true });
}

/** Runs `work` in one transaction, and answers once that is on disk. */
export function inTransaction<const Names extends StoreNames<Stores>[], Value>(
  stores: Names,
  work: (transaction: IDBPTransaction<Stores, Names, 'readwrite'>) => Promise<Value>,
): Promise<Result<Value, StorageFault>> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(stores, 'readwrite');
    const [value] = await Promise.all([work(transaction), transaction.done]);
    return value;
  });
}

/** The compound keys that begin with these parts. An array sorts after every other key. */
export const startingWith = (...parts: IDBValidKey[]): IDBKeyRange =>
  IDBKeyRange.bound(parts, [...parts, []]);

/** A row that fails its schema is passed over and left where it is. */
export const intact = <Row>(schema: v.GenericSchema<Row>, rows: readonly unknown[]): Row[] =>
  rows.filter((row) => v.is(schema, row));

/** Works like `intact`, for a schema that migrates the rows of earlier versions. */
export const parsedRows = <Row>(
  schema: v.GenericSchema<unknown, Row>,
  rows: readonly unknown[],
): Row[] =>
  rows.flatMap((row) => {
    const read = v.safeParse(schema, row);
    return read.success ? [read.output] : [];
  });

export const isStorageLasting = async (): Promise<boolean> =>
  'storage' in navigator && navigator.storage.persisted();

/** Asks the browser not to evict the player's data. `storage` is missing on plain HTTP. */
export function requestLastingStorage(): void {
  if ('storage' in navigator) void navigator.storage.persist();
}
