import * as v from 'valibot';
import { computed, shallowRef } from 'vue';
import { ok, type Result } from '@/core/lib/result';
import { inTransaction, intact, type StorageFault } from '@/platform/database';
import { freshId } from '@/platform/entropy';
import { preference } from '@/platform/preferences';

export const playerSchema = v.object({
  id: v.string(),
  /** The name is empty until one is given. */
  name: v.string(),
  /** When the player was added: the earliest is the device's first. */
  since: v.number(),
  /** This is the time of the last change. */
  time: v.number(),
});

export type Player = v.InferOutput<typeof playerSchema>;

export const LONGEST_PLAYER_NAME = 20;

/** Who plays when the app is next opened. */
export const lastPlayer = preference('player', v.string(), '');

/** Whose games, log and options this tab reads and writes. It is set even without storage. */
export const playerId = shallowRef((lastPlayer.value ||= freshId()));

/** The device's first player comes first. */
export const players = shallowRef<readonly Player[]>([]);

export const currentPlayer = computed(() => players.value.find(({ id }) => id === playerId.value));

/** Reads the players, making the first if there is none, and gives the first. */
export async function loadPlayers(): Promise<Result<Player, StorageFault>> {
  const loaded = await inTransaction(['players'], async ({ store }) => {
    const stored = intact(playerSchema, await store.getAll()).sort((a, b) => a.since - b.since);
    const [first = { id: playerId.value, name: '', since: Date.now(), time: 0 }, ...rest] = stored;
    if (stored.length === 0) await store.put(first);
    return [first, ...rest] as const;
  });
  if (!loaded.ok) return loaded;
  const [first] = (players.value = loaded.value);
  if (!loaded.value.some(({ id }) => id === playerId.value))
    playerId.value = lastPlayer.value = first.id;
  return ok(first);
}
