import * as v from 'valibot';
import { fail, type Result } from '@/lib/result';
import { withDatabase, type StorageFault } from '@/platform/database';
import { savedGameSchema, type SavedGame } from './savedGame';

/** A row that fails its schema is passed over and left where it is. */
const intact = (rows: unknown[]): SavedGame[] =>
  rows.filter((row) => v.is(savedGameSchema, row)).sort((a, b) => b.time - a.time);

export function readGame(id: string): Promise<Result<SavedGame | undefined, StorageFault>> {
  return withDatabase(async (database) => intact([await database.get('games', id)])[0]);
}

/** The latest first. */
export function readOpenGames(): Promise<Result<SavedGame[], StorageFault>> {
  return withDatabase(async (database) =>
    intact(await database.getAllFromIndex('games', 'status', 'open')),
  );
}

/** The latest first. */
export function readAllGames(): Promise<Result<SavedGame[], StorageFault>> {
  return withDatabase(async (database) => intact(await database.getAll('games')));
}

/**
 * Stores the revision after `game.revision` and returns its number, unless another tab has
 * written since. The first outcome is kept, so that a game is counted once.
 */
export async function writeGame(game: SavedGame): Promise<Result<number, StorageFault | 'stale'>> {
  const revision = game.revision + 1;
  const written = await withDatabase(async (database) => {
    const { store, done } = database.transaction('games', 'readwrite');
    async function write(): Promise<boolean> {
      const [stored] = intact([await store.get(game.id)]);
      if (stored && stored.revision !== game.revision) return false;
      await store.put({ ...game, revision, outcome: stored?.outcome ?? game.outcome });
      return true;
    }
    const [isCurrent] = await Promise.all([write(), done]);
    return isCurrent;
  });
  if (!written.ok) return written;
  return written.value ? { ok: true, value: revision } : fail('stale');
}

/** Resets the statistics. The games stay, and so do their revisions: no open tab goes stale. */
export function forgetOutcomes(): Promise<Result<unknown, StorageFault>> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('games', 'readwrite');
    async function forget(): Promise<unknown> {
      const counted = intact(await store.getAll()).filter(({ outcome }) => outcome);
      return Promise.all(counted.map((game) => store.put({ ...game, outcome: null })));
    }
    return Promise.all([forget(), done]);
  });
}
