import type { Result } from '@/core/lib/result';
import { inTransaction, startingWith, type StorageFault } from '@/platform/database';
import { freshId } from '@/platform/entropy';
import { LOG_CACHES } from '@/platform/ladder';
import { isSameName } from '@/core/words/names';
import { t } from './messages';
import { loadOptions } from './options';
import { lastPlayer, loadPlayers, playerId, players, type Player } from './players';

type Done = Result<unknown, StorageFault>;

export const nameOf = ({ name }: Player): string => name || t('unnamed');

export const isNameTaken = (name: string, by?: Player): boolean =>
  players.value.some((other) => other.id !== by?.id && isSameName(nameOf(other), name));

export async function switchTo(id: string): Promise<void> {
  playerId.value = lastPlayer.value = id;
  await loadOptions();
}

async function store(player: Omit<Player, 'time'>): Promise<Done> {
  const stored = await inTransaction(['players'], ({ store: rows }) =>
    rows.put({ ...player, time: Date.now() }),
  );
  return stored.ok ? loadPlayers() : stored;
}

export const renamePlayer = (player: Player, name: string): Promise<Done> =>
  store({ ...player, name });

/** The new player plays next. */
export async function addPlayer(name: string): Promise<Done> {
  // After a clock that was put back, too, the first player stays the first.
  const since = Math.max(Date.now(), ...players.value.map((other) => other.since + 1));
  const id = freshId();
  const added = await store({ id, name, since });
  if (added.ok) await switchTo(id);
  return added;
}

/** Removes the player with all that is theirs. */
export async function removePlayer({ id }: Player): Promise<Done> {
  const theirs = startingWith(id);
  const removed = await inTransaction(
    ['players', 'games', 'events', 'options', 'homework', ...LOG_CACHES],
    async (transaction) => {
      const [games, events] = [transaction.objectStore('games'), transaction.objectStore('events')];
      const gameIds = await games.index('game').getAllKeys(theirs);
      const eventIds = await events.index('source').getAllKeys(theirs);
      return Promise.all([
        ...gameIds.map((key) => games.delete(key)),
        ...eventIds.map((key) => events.delete(key)),
        transaction.objectStore('options').delete(theirs),
        transaction.objectStore('homework').delete(theirs),
        ...LOG_CACHES.map((cache) => transaction.objectStore(cache).delete(theirs)),
        transaction.objectStore('players').delete(id),
      ]);
    },
  );
  if (!removed.ok) return removed;
  const loaded = await loadPlayers();
  await loadOptions();
  return loaded;
}
