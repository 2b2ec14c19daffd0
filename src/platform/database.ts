import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { fail, ok, type Result } from '@/lib/result';

/** Rows are `unknown` until the store that owns them has checked them against its schema. */
interface Stores extends DBSchema {
  games: { key: string; value: unknown; indexes: { status: string } };
  lists: { key: string; value: unknown };
  listEntries: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Stores>;
export type StorageFault = 'full' | 'unavailable';

let connection: Promise<Database> | undefined;

function connect(): Promise<Database> {
  return openDB<Stores>('tetradio', 1, {
    upgrade(database) {
      database.createObjectStore('games', { keyPath: 'id' }).createIndex('status', 'status');
      database.createObjectStore('lists', { keyPath: 'id' });
      database.createObjectStore('listEntries');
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
): Promise<Result<Value, StorageFault>> {
  try {
    connection ??= connect();
    return ok(await work(await connection));
  } catch (error) {
    if (error instanceof DOMException && error.name === 'QuotaExceededError') return fail('full');
    disconnect();
    return fail('unavailable');
  }
}

/** Safari drops the connection in the background, so `work` may run a second time on a new one. */
export async function withDatabase<Value>(
  work: (database: Database) => Promise<Value>,
): Promise<Result<Value, StorageFault>> {
  const first = await attempt(work);
  return first.ok || first.error === 'full' ? first : attempt(work);
}

/** Asks the browser not to evict the player's data. `storage` is missing on plain HTTP. */
export function requestLastingStorage(): void {
  if ('storage' in navigator) void navigator.storage.persist();
}
