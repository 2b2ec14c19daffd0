import type { Result } from '@/lib/result';
import { withDatabase, type StorageFault } from '@/platform/database';
import { intact } from './gameStore';
import type { SavedGame } from './savedGame';

/** The row to store, or null if the one that is here has all that the arriving one has. */
function merged(here: SavedGame | undefined, arriving: SavedGame): SavedGame | null {
  if (!here) return arriving;
  const later = arriving.time > here.time ? arriving : here;
  const outcome = here.outcome ?? arriving.outcome;
  if (later === here && outcome === here.outcome) return null;
  return { ...later, outcome, revision: here.revision + 1 };
}

/** A union by id, in one transaction. Gives the number of games that were added or changed. */
export function mergeGames(games: readonly SavedGame[]): Promise<Result<number, StorageFault>> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction('games', 'readwrite');
    async function merge(): Promise<number> {
      const held = new Map(intact(await store.getAll()).map((game) => [game.id, game]));
      const changed = games.flatMap((game) => merged(held.get(game.id), game) ?? []);
      return (await Promise.all(changed.map((game) => store.put(game)))).length;
    }
    const [count] = await Promise.all([merge(), done]);
    return count;
  });
}
