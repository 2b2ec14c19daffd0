import * as v from 'valibot';
import { fail, ok, type Result } from '@/core/lib/result';
import { backedUpListSchema, mergeLists, otherIds, readAllLists } from '@/kit/lists/backup';
import type { StorageFault } from '@/platform/database';
import { addPreferences, storedPreferences } from '@/platform/preferences';
import { loadOptions } from '@/kit/players/options';
import { loadPlayers, players, type Player } from '@/kit/players/players';
import { fromVersion1, gameOfVersion1Schema } from '../migrations/version1';
import { handOver } from './handOver';
import { mergeRows, PARTS, type Changes, type Rows } from './parts';

export const LARGEST_BACKUP_MB = 200;

const FORMAT = 'tetradio-backup';
const VERSION = 2;
const DEVICE_PREFERENCES = ['theme', 'language', 'sound', 'vibration'];

const labelSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const shared = {
  lists: v.array(backedUpListSchema),
  preferences: v.record(v.string(), v.unknown()),
};

/** A game's record is checked when it is opened, so that one that was set aside travels too. */
const backupSchema = v.variant('version', [
  v.object({ version: v.literal(1), games: v.array(gameOfVersion1Schema), ...shared }),
  v.object({
    version: v.literal(VERSION),
    players: PARTS.players.schema,
    games: PARTS.games.schema,
    events: PARTS.events.schema,
    options: PARTS.options.schema,
    results: v.optional(PARTS.results.schema, []),
    ...shared,
  }),
]);

type Backup = v.InferOutput<typeof backupSchema>;
type BackupFault = 'tooLarge' | 'notBackup' | 'newer' | 'damaged';

export interface MadeBackup {
  readonly content: Blob;
  /** If storage cannot be read, the backup still holds what could not be saved. */
  readonly isWhole: boolean;
  readonly games: number;
  readonly lists: number;
}

const ofTheDevice = (preferences: Record<string, unknown>): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(preferences).filter(([name]) => DEVICE_PREFERENCES.includes(name)),
  );

export async function makeBackup(): Promise<Result<MadeBackup, 'unavailable' | 'overLimit'>> {
  const [players, games, events, options, results, lists] = await Promise.all([
    PARTS.players.read(),
    PARTS.games.read(),
    PARTS.events.read(),
    PARTS.options.read(),
    PARTS.results.read(),
    readAllLists(),
  ]);
  const isWhole =
    lists.ok && [players, games, events, options, results].every((part) => part.isWhole);
  if (!isWhole && games.rows.length + events.rows.length === 0) return fail('unavailable');
  const backup: Backup = {
    version: VERSION,
    players: players.rows,
    games: games.rows,
    events: events.rows,
    options: options.rows,
    results: results.rows,
    lists: lists.ok ? lists.value : [],
    preferences: ofTheDevice(storedPreferences()),
  };
  const content = new Blob([JSON.stringify({ format: FORMAT, ...backup })]);
  if (content.size > LARGEST_BACKUP_MB * 1e6) return fail('overLimit');
  return ok({ content, isWhole, games: backup.games.length, lists: backup.lists.length });
}

export async function readBackup(file: Blob): Promise<Result<Backup, BackupFault>> {
  if (file.size > LARGEST_BACKUP_MB * 1e6) return fail('tooLarge');
  const content: unknown = await new Response(file).json().catch(() => undefined);
  if (!v.is(labelSchema, content)) return fail('notBackup');
  if (content.version > VERSION) return fail('newer');
  const parsed = v.safeParse(backupSchema, content, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : fail('damaged');
}

/**
 * A new phone makes a player of its own before anything is restored to it. While that one has no
 * name, it is taken for the backup's first player.
 */
async function meetFirstPlayer(
  own: Player,
  arriving: readonly Player[],
): Promise<Result<unknown, StorageFault>> {
  const [first] = arriving.toSorted((a, b) => a.since - b.since);
  const isKnown = arriving.some(({ id }) => players.value.some((player) => player.id === id));
  const isBlank = own.name === '' && players.value.length === 1;
  return first && isBlank && !isKnown ? handOver(own.id, first) : ok(undefined);
}

/** A backup made with no storage names no player, and its rows go to the device's first. */
function withOwners(rows: Rows, first: string): Rows {
  const known = new Set([...rows.players, ...players.value].map(({ id }) => id));
  const owned = <Row extends { owner: string }>(row: Row): Row =>
    known.has(row.owner) ? row : { ...row, owner: first };
  const { games, events, options } = rows;
  return {
    ...rows,
    games: games.map(owned),
    events: events.map(owned),
    options: options.map(owned),
  };
}

/** Records, options and the sources of answers name a list by its id, each in a way of its own. */
function withListIds(backup: Backup, ids: ReadonlyMap<string, string>): Backup {
  if (ids.size === 0) return backup;
  const named = new RegExp(`(?<=["/])(?:${[...ids.keys()].join('|')})(?=")`, 'g');
  const text = JSON.stringify({ ...backup, lists: [] });
  return JSON.parse(text.replace(named, (id) => ids.get(id) ?? id)) as Backup;
}

export async function restore(
  arrived: Backup,
): Promise<Result<Partial<Record<keyof Rows | 'lists', Changes>>, StorageFault>> {
  const own = await loadPlayers();
  if (!own.ok) return own;
  const lists = await mergeLists(arrived.lists);
  if (!lists.ok) return lists;
  const listIds = await otherIds(arrived.lists);
  if (!listIds.ok) return listIds;
  const backup = withListIds(arrived, listIds.value);
  const met = backup.version === 1 ? own : await meetFirstPlayer(own.value, backup.players);
  const first = met.ok ? await loadPlayers() : met;
  if (!first.ok) return first;

  const { id } = first.value;
  const rows = backup.version === 1 ? await fromVersion1(backup, id) : ok(withOwners(backup, id));
  const merged = rows.ok ? await mergeRows(rows.value) : rows;
  if (!merged.ok) return merged;
  addPreferences(ofTheDevice(backup.preferences));
  await Promise.all([loadPlayers(), loadOptions()]);
  return ok({ ...merged.value, lists: lists.value });
}
