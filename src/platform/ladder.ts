import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';

interface Store<Indexes extends string = never, Key extends IDBValidKey = IDBValidKey> {
  key: Key;
  /** A row is unknown until the module that owns the store has checked it against its schema. */
  value: unknown;
  indexes: Record<Indexes, IDBValidKey>;
}

/** These are the stores of the latest version. `docs/formats.md` describes their rows. */
export interface Stores extends DBSchema {
  players: Store;
  options: Store;
  games: Store<'status' | 'game' | 'outcome'>;
  events: Store<'source' | 'subject'>;
  digests: Store;
  undigested: Store;
  lists: Store;
  listEntries: Store;
  results: Store<'pupil', [list: string, pupil: string, time: number]>;
  removedResults: Store;
  acceptances: Store;
  classes: Store;
  pupils: Store;
  assignments: Store;
  teacherKeys: Store;
  homework: Store<'list'>;
}

/** Caches of the log, keyed by owner first. Whoever changes it, other than by appending, empties them. */
export const LOG_CACHES = ['digests', 'undigested'] as const;

/** Version 2 kept the teacher's name for a pupil in each of that pupil's results. */
export const renamedPupils = (results: unknown[]): { id: string; name: string; time: number }[] =>
  (results as { pupil: string; alias?: unknown }[]).flatMap(({ pupil, alias }) =>
    alias && typeof alias === 'string' ? { id: pupil, name: alias, time: 0 } : [],
  );

type Upgrade = IDBPTransaction<Stores, StoreNames<Stores>[], 'versionchange'>;
type Step = (database: IDBPDatabase<Stores>, upgrade: Upgrade) => void;

/** Step n takes the database from version n to the next. A released step never changes. */
export const LADDER: readonly Step[] = [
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

  (database, upgrade) => {
    database.createObjectStore('removedResults', { keyPath: ['list', 'pupil', 'time'] });
    database.createObjectStore('acceptances', { keyPath: ['list', 'word', 'typed', 'pupil'] });
    database.createObjectStore('classes', { keyPath: 'id' });
    upgrade.objectStore('results').createIndex('pupil', 'pupil');
    database.createObjectStore('assignments', { keyPath: 'id' });
    database.createObjectStore('teacherKeys', { keyPath: 'secret' });
    database
      .createObjectStore('homework', { keyPath: ['owner', 'list'] })
      .createIndex('list', 'list');
    const pupils = database.createObjectStore('pupils', { keyPath: 'id' });
    void upgrade
      .objectStore('results')
      .getAll()
      .then((results) => Promise.all(renamedPupils(results).map((pupil) => pupils.put(pupil))));
  },
];
