import { ok, type Result } from '@/core/lib/result';
import { freeName, isSameName } from '@/core/words/names';
import { loadPlayers, playerId, players, type Player } from '@/kit/players/players';
import { nameOf, renamePlayer, switchTo } from '@/kit/players/roster';
import { inTransaction, startingWith, withDatabase, type StorageFault } from '@/platform/database';
import { LOG_CACHES } from '@/platform/ladder';

type Done = Promise<Result<unknown, StorageFault>>;

/** Maps the id of a player here to the id of the same child in the backup. */
export type Matches = ReadonlyMap<string, string>;

export interface Matching {
  /** The backup's players who are not on this device. */
  readonly newcomers: readonly Player[];
  /** The players here of whom the user must be asked. Their matches are only suggestions. */
  readonly doubtful: readonly Player[];
  readonly matches: Matches;
}

/** A game that was only dealt is no work. */
const hasWork = ({ id }: Player): Promise<Result<boolean, StorageFault>> =>
  withDatabase(async (database) => {
    const [games, dealt, event, homework] = await Promise.all([
      database.countFromIndex('games', 'status', startingWith(id)),
      database.countFromIndex('games', 'status', startingWith(id, 'dealt')),
      database.getKeyFromIndex('events', 'source', startingWith(id)),
      database.getKey('homework', startingWith(id)),
    ]);
    return games > dealt || !!event || !!homework;
  });

const without = (some: readonly Player[], others: readonly Player[]): Player[] =>
  some.filter(({ id }) => !others.some((other) => other.id === id));

export async function matchPlayers(
  arriving: readonly Player[],
): Promise<Result<Matching, StorageFault>> {
  const newcomers = without(arriving, players.value).sort((a, b) => a.since - b.since);
  const doubtful: Player[] = [];
  const matches = new Map<string, string>();
  for (const player of newcomers.length > 0 ? without(players.value, arriving) : []) {
    const worked = await hasWork(player);
    if (!worked.ok) return worked;
    const free = newcomers.filter(({ id }) => ![...matches.values()].includes(id));
    const namesake = free.find(({ name }) => name && isSameName(name, player.name));
    // A new device makes a player of its own, who is nobody yet.
    const isNobody = !worked.value && !player.name && players.value.length === 1;
    const match = isNobody ? free[0] : namesake;
    if (match) matches.set(player.id, match.id);
    if (worked.value || (!match && free.some(({ name }) => !name))) doubtful.push(player);
  }
  return ok({ newcomers, doubtful, matches });
}

/** Moves all that a player here has to the same child's id in the backup. */
export async function handOver(from: Player, to: Player): Done {
  const moved = await inTransaction(
    ['players', 'games', 'events', 'options', 'homework', ...LOG_CACHES],
    async (transaction) => {
      const theirs = startingWith(from.id);
      const owned = {
        games: await transaction.objectStore('games').index('game').getAll(theirs),
        events: await transaction.objectStore('events').index('source').getAll(theirs),
        options: await transaction.objectStore('options').getAll(theirs),
        homework: await transaction.objectStore('homework').getAll(theirs),
      };
      const named = to.name || !from.name ? to : { ...to, name: from.name, time: Date.now() };
      return Promise.all([
        ...(['games', 'events', 'options', 'homework'] as const).flatMap((store) =>
          owned[store].map((row) =>
            transaction.objectStore(store).put({ ...(row as object), owner: to.id }),
          ),
        ),
        ...(['options', 'homework', ...LOG_CACHES] as const).map((store) =>
          transaction.objectStore(store).delete(theirs),
        ),
        transaction.objectStore('players').delete(from.id),
        transaction.objectStore('players').put(named),
      ]);
    },
  );
  if (moved.ok && playerId.value === from.id) await switchTo(to.id);
  return moved;
}

/** Of two players with one name, the one who was here before keeps it, and the other is numbered. */
export async function numberNamesakes(before: readonly Player[]): Done {
  const loaded = await loadPlayers();
  if (!loaded.ok) return loaded;
  const added = without(players.value, before);
  const taken: { name: string }[] = [];
  for (const player of [...without(players.value, added), ...added]) {
    const name = freeName(nameOf(player), taken);
    taken.push({ name });
    const renamed = name === nameOf(player) ? loaded : await renamePlayer(player, name);
    if (!renamed.ok) return renamed;
  }
  return loaded;
}
