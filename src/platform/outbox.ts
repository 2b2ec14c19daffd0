import { ok, type Result } from '@/core/lib/result';
import type { StorageFault } from './database';

type Written = Result<unknown, StorageFault | 'stale'>;

const RETRY_AFTER_MS = 5000;

export interface Outbox<Row> {
  /** A row takes the place of one with its key that has yet to go out. */
  put(key: string, row: Row): Promise<Written>;
  /** Writes what it can, and gives the rows that storage still refuses, for a read to include. */
  flush(): Promise<Row[]>;
}

/** Sends writes out in order. One that finds no storage is held in memory and tried again. */
export function createOutbox<Row>(write: (row: Row) => Promise<Written>): Outbox<Row> {
  const held = new Map<string, Row>();
  let queue: Promise<Written> = Promise.resolve(ok(undefined));
  let retry: ReturnType<typeof setTimeout> | undefined;

  async function send(key: string): Promise<Written> {
    const row = held.get(key);
    if (row === undefined) return ok(undefined);
    const written = await write(row);
    if (!written.ok && written.error !== 'stale') {
      clearTimeout(retry);
      retry = setTimeout(() => void flush(), RETRY_AFTER_MS);
    } else if (held.get(key) === row) held.delete(key);
    return written;
  }

  const enqueue = (key: string): Promise<Written> => (queue = queue.then(() => send(key)));

  async function flush(): Promise<Row[]> {
    await Promise.all(Array.from(held.keys(), enqueue));
    return [...held.values()];
  }

  return {
    put(key, row) {
      held.set(key, row);
      return enqueue(key);
    },
    flush,
  };
}
