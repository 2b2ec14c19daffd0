import type { Result } from '@/core/lib/result';
import { inTransaction, startingWith, type StorageFault } from '@/platform/database';
import { LOG_CACHES } from '@/platform/ladder';
import type { Player } from '@/kit/players/players';

/** Gives all that one player has to another who is not on this device yet, and removes the first. */
export function handOver(from: string, to: Player): Promise<Result<unknown, StorageFault>> {
  return inTransaction(
    ['players', 'games', 'events', 'options', ...LOG_CACHES],
    async (transaction) => {
      const theirs = startingWith(from);
      const games = transaction.objectStore('games');
      const events = transaction.objectStore('events');
      const options = transaction.objectStore('options');
      const moved = (rows: unknown[]): object[] =>
        rows.map((row) => ({ ...(row as object), owner: to.id }));
      const [ownGames, ownEvents, ownOptions] = await Promise.all([
        games.index('game').getAll(theirs),
        events.index('source').getAll(theirs),
        options.getAll(theirs),
      ]);
      return Promise.all([
        ...moved(ownGames).map((row) => games.put(row)),
        ...moved(ownEvents).map((row) => events.put(row)),
        ...moved(ownOptions).map((row) => options.put(row)),
        options.delete(theirs),
        ...LOG_CACHES.map((cache) => transaction.objectStore(cache).delete(theirs)),
        transaction.objectStore('players').delete(from),
        transaction.objectStore('players').put(to),
      ]);
    },
  );
}
