import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';

interface Store<Indexes extends string = never, Key extends IDBValidKey = IDBValidKey> {
  key: Key;
  /** Until the module that owns the store has checked the row against its schema. */
  value: unknown;
  indexes: Record<Indexes, IDBValidKey>;
}

/** The stores at the top of the ladder. `docs/formats.md` describes their rows. */
export interface Stores extends DBSchema {
  players: Store;
  options: Store;
  games: Store<'status' | 'game' | 'outcome'>;
  events: Store<'source' | 'subject'>;
  digests: Store;
  undigested: Store;
  lists: Store;
  listEntries: Store;
  results: Store<never, [list: string, pupil: string, time: number]>;
}

/** Caches of the log, keyed by owner first. Whoever changes it, other than by appending, empties them. */
export const LOG_CACHES = ['digests', 'undigested'] as const;

type Upgrade = IDBPTransaction<Stores, StoreNames<Stores>[], 'versionchange'>;
type Rung = (database: IDBPDatabase<Stores>, upgrade: Upgrade) => void;

/** Rung n takes the database from version n to the next. A released rung never changes. */
export const LADDER: readonly Rung[] = [
  (database) => {
    database.createObjectStore('games', { keyPath: 'id' }).createIndex('status', 'status');
    database.createObjectStore('lists', { keyPath: 'id' });
    database.createObjectStore('listEntries');
  },
  (database, upgrade) => {
    database.createObjectStore('players', { keyPath: 'id' });
    database.createObjectStore('options', { keyPath: ['owner', 'name'] });
    const events = database.createObjectStore('events', { keyPath: 'id' });
    events.createIndex('source', ['owner', 'source', 'time']);
    events.createIndex('subject', ['owner', 'subject', 'time']);
    database.createObjectStore('digests', { keyPath: ['owner'] });
    database.createObjectStore('undigested', { keyPath: ['owner', 'time', 'id'] });
    database.createObjectStore('results', { keyPath: ['list', 'pupil', 'time'] });
    const games = upgrade.objectStore('games');
    games.deleteIndex('status');
    games.createIndex('status', ['owner', 'status', 'time']);
    games.createIndex('game', ['owner', 'game', 'time']);
    games.createIndex('outcome', ['owner', 'game', 'outcome.category']);
  },
];
