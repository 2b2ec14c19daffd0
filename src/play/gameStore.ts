import * as v from 'valibot';
import { fail, ok, type Result } from '@/lib/result';
import { withDatabase, type StorageFault } from '@/platform/database';
import { savedGameSchema, type SavedGame } from './savedGame';

/** Games whose last write failed. Reads see them, so they can be played on and backed up. */
const unsaved = new Map<string, SavedGame>();

export const unsavedGames = (): SavedGame[] => [...unsaved.values()];

/** A row that fails its schema is passed over and left where it is. */
export const intact = (rows: unknown[]): SavedGame[] =>
  rows.filter((row) => v.is(savedGameSchema, row));

function withUnsaved(rows: unknown[]): SavedGame[] {
  const saved = intact(rows).filter(({ id }) => !unsaved.has(id));
  return [...saved, ...unsaved.values()].sort((a, b) => b.time - a.time);
}

export async function readGame(id: string): Promise<Result<SavedGame | undefined, StorageFault>> {
  if (unsaved.has(id)) return ok(unsaved.get(id));
  return withDatabase(async (database) => intact([await database.get('games', id)])[0]);
}

/** The latest first. */
export function readOpenGames(): Promise<Result<SavedGame[], StorageFault>> {
  return withDatabase(async (database) => {
    const rows = withUnsaved(await database.getAllFromIndex('games', 'status', 'open'));
    return rows.filter(({ status }) => status === 'open');
  });
}

/** The latest first. */
export function readAllGames(): Promise<Result<SavedGame[], StorageFault>> {
  return withDatabase(async (database) => withUnsaved(await database.getAll('games')));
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
  if (!written.ok) {
    unsaved.set(game.id, game);
    return written;
  }
  unsaved.delete(game.id);
  return written.value ? ok(revision) : fail('stale');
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
