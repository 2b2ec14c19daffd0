import { ok, type Result } from '@/core/lib/result';
import { intact, startingWith, withDatabase, type StorageFault } from '@/platform/database';
import type { Stores } from '@/platform/ladder';
import { playerId } from '@/kit/players/players';
import { gameOutbox } from './gameOutbox';
import { savedGameSchema, type SavedGame } from './savedGame';

type Games = Result<SavedGame[], StorageFault>;
type Index = keyof Stores['games']['indexes'];

/**
 * Reads the current player's games whose `index` begins with `key`, the latest first, unsaved ones
 * included.
 */
async function readGames(
  index: Index,
  key: readonly string[],
  matches: (row: SavedGame) => boolean,
  count?: number,
): Promise<Games> {
  const owner = playerId.value;
  const held = await gameOutbox.flush();
  const stored = await withDatabase(async (database) => {
    const rows = database.transaction('games').store.index(index);
    const range = startingWith(owner, ...key);
    if (count === undefined) return rows.getAll(range);
    const latest: unknown[] = [];
    for await (const { value } of rows.iterate(range, 'prev'))
      if (latest.push(value) === count) break;
    return latest;
  });
  const unsaved = held.filter((row) => row.owner === owner && matches(row));
  if (!stored.ok && unsaved.length === 0) return stored;
  const saved = intact(savedGameSchema, stored.ok ? stored.value : []).filter(
    ({ id }) => !held.some((row) => row.id === id),
  );
  return ok([...saved, ...unsaved].sort((a, b) => b.time - a.time).slice(0, count));
}

export const readGamesByStatus = (status: SavedGame['status'], count?: number): Promise<Games> =>
  readGames('status', [status], (row) => row.status === status, count);

export const readLatestGames = (game: string, count: number): Promise<Games> =>
  readGames('game', [game], (row) => row.game === game, count);

/** Reads the games that have an outcome, perhaps of one category only. */
export const readFinishedGames = (game: string, category?: string): Promise<Games> =>
  readGames(
    'outcome',
    category === undefined ? [game] : [game, category],
    ({ game: own, outcome }) =>
      own === game && (category === undefined ? outcome !== null : outcome?.category === category),
  );

/** Reads a game by its id, whichever player owns it. */
export async function readGame(id: string): Promise<Result<SavedGame | undefined, StorageFault>> {
  const held = (await gameOutbox.flush()).find((row) => row.id === id);
  if (held) return ok(held);
  return withDatabase(
    async (database) => intact(savedGameSchema, [await database.get('games', id)])[0],
  );
}

/**
 * Reads what a game's screen may open: the game with that id, or else those begun, then those
 * dealt.
 */
export async function readResumable(game: string, id: string | undefined): Promise<Games> {
  const named = id === undefined ? ok(undefined) : await readGame(id);
  if (!named.ok) return named;
  const row = named.value;
  if (row?.game === game && row.owner === playerId.value && row.status !== 'abandoned')
    return ok([row]);
  const [open, dealt] = await Promise.all([readGamesByStatus('open'), readGamesByStatus('dealt')]);
  const rows = [open, dealt].flatMap((read) => (read.ok ? read.value : []));
  const own = rows.filter((row) => row.game === game);
  return own.length > 0 ? ok(own) : ([open, dealt].find((read) => !read.ok) ?? ok([]));
}
