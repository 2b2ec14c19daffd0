import { ok, type Result } from '@/core/lib/result';
import { keyOf } from '@/core/results/result';
import { mergeLists, otherIds } from '@/kit/lists/backup';
import { loadOptions } from '@/kit/players/options';
import { loadPlayers, players, type Player } from '@/kit/players/players';
import { readDigest } from '@/kit/progress/digest';
import { withDatabase, type StorageFault } from '@/platform/database';
import { freshId } from '@/platform/entropy';
import { addPreferences } from '@/platform/preferences';
import { isOfAGame } from '../migrations/leftovers';
import { fromVersion1 } from '../migrations/version1';
import { ofTheDevice, type Backup } from './backup';
import { withListIds } from './listIds';
import {
  handOver,
  matchPlayers,
  numberNamesakes,
  type Matches,
  type Matching,
} from './matchPlayers';
import { mergeRows, PARTS, type Changes, type Rows } from './parts';

export interface RestorePlan extends Matching {
  readonly backup: Backup;
  /** Version 1 had no players, and a backup made without storage names none. This one stands in. */
  readonly standIn?: Player;
}

export type Restored = Partial<Record<keyof Rows | 'lists', Changes>>;

/** These shares of the progress bar have passed once the lists, and then the rows, are stored. */
const [AFTER_LISTS, AFTER_ROWS] = [0.2, 0.8];

/** If some of the unowned work is here already, it is all that same player's. */
async function standInFor(backup: Backup): Promise<Result<Player | undefined, StorageFault>> {
  const isOld = backup.version === 1;
  if (!isOld && backup.players.length > 0) return ok(undefined);
  const rows = isOld ? backup.games : [...backup.games, ...backup.events, ...backup.options];
  if (rows.length === 0 && !Object.keys(backup.preferences).some(isOfAGame)) return ok(undefined);
  const owners = new Set(rows.map((row) => ('owner' in row ? row.owner : '')));
  const gameIds = new Set(backup.games.map(({ id }) => id));
  const here = await PARTS.games.read();
  for (const { id, owner } of here.rows) if (gameIds.has(id)) owners.add(owner);
  const known = players.value.find(({ id }) => owners.has(id));
  return ok(known ?? { id: freshId(), name: '', since: Date.now(), time: 0 });
}

/** Finds what must be asked before a restore. It changes nothing. */
export async function planRestore(backup: Backup): Promise<Result<RestorePlan, StorageFault>> {
  const loaded = await loadPlayers();
  const standIn = loaded.ok ? await standInFor(backup) : loaded;
  if (!standIn.ok) return standIn;
  const named = backup.version === 1 ? [] : backup.players;
  const matching = await matchPlayers(standIn.value ? [standIn.value] : named);
  return matching.ok ? ok({ ...matching.value, backup, standIn: standIn.value }) : matching;
}

async function rowsOf(
  { backup, standIn }: RestorePlan,
  matches: Matches,
  listIds: ReadonlyMap<string, string>,
): Promise<Result<Partial<Rows>, StorageFault>> {
  const owner =
    standIn && (players.value.find(({ id }) => matches.get(id) === standIn.id) ?? standIn);
  const standIns = owner ? [owner] : [];
  if (backup.version === 1) {
    const rows = await fromVersion1(backup, owner?.id ?? '', listIds);
    return rows.ok ? ok({ ...rows.value, players: standIns }) : rows;
  }
  const removed = await withDatabase((database) => database.getAllKeys('removedResults'));
  if (!removed.ok) return removed;
  const removedKeys = new Set(removed.value.map(String));
  const owned = <Row extends { owner: string }>(row: Row): Row =>
    owner ? { ...row, owner: owner.id } : row;
  return ok({
    ...backup,
    players: [...backup.players, ...standIns],
    games: backup.games.map(owned),
    events: backup.events.map(owned),
    options: backup.options.map(owned),
    results: backup.results.filter((result) => !removedKeys.has(String(keyOf(result)))),
  });
}

export async function restore(
  plan: RestorePlan,
  onProgress: (share: number) => void,
): Promise<Result<Restored, StorageFault>> {
  const { backup, newcomers, matches, standIn } = plan;
  const before = players.value;
  const lists = await mergeLists(backup.lists, (share) => onProgress(share * AFTER_LISTS));
  if (!lists.ok) return lists;
  const listIds = await otherIds(backup.lists);
  if (!listIds.ok) return listIds;
  const rows = await rowsOf(plan, matches, listIds.value);
  if (!rows.ok) return rows;

  for (const player of standIn ? [] : before) {
    const same = newcomers.find(({ id }) => id === matches.get(player.id));
    const handed = same ? await handOver(player, same) : ok(undefined);
    if (!handed.ok) return handed;
  }
  const merged = await mergeRows(withListIds(rows.value, listIds.value), (share) =>
    onProgress(AFTER_LISTS + share * (AFTER_ROWS - AFTER_LISTS)),
  );
  const numbered = await numberNamesakes(before);
  if (!merged.ok) return merged;
  if (!numbered.ok) return numbered;
  addPreferences(ofTheDevice(backup.preferences));
  await loadOptions();
  // Word memory is rebuilt now, while progress shows, so that home need not wait for it.
  await readDigest();
  return ok({ ...merged.value, lists: lists.value });
}
