import * as v from 'valibot';
import { fail, ok, type Result } from '@/core/lib/result';
import { backedUpListSchema, readAllLists } from '@/kit/lists/backup';
import { renamedPupils } from '@/platform/ladder';
import { storedPreferences } from '@/platform/preferences';
import { gameOfVersion1Schema } from '../migrations/version1';
import { PARTS, readRows } from './parts';

export const LARGEST_BACKUP_MB = 200;

const FORMAT = 'tetradio-backup';
const VERSION = 3;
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
    version: v.picklist([2, VERSION]),
    players: PARTS.players.schema,
    games: PARTS.games.schema,
    events: PARTS.events.schema,
    options: PARTS.options.schema,
    results: v.optional(PARTS.results.schema, []),
    removedResults: v.optional(PARTS.removedResults.schema, []),
    acceptances: v.optional(PARTS.acceptances.schema, []),
    classes: v.optional(PARTS.classes.schema, []),
    pupils: v.optional(PARTS.pupils.schema, []),
    assignments: v.optional(PARTS.assignments.schema, []),
    teacherKeys: v.optional(PARTS.teacherKeys.schema, []),
    homework: v.optional(PARTS.homework.schema, []),
    ...shared,
  }),
]);

export type Backup = v.InferOutput<typeof backupSchema>;
type BackupFault = 'tooLarge' | 'notBackup' | 'newer' | 'damaged';

export interface MadeBackup {
  readonly content: Blob;
  /** If storage cannot be read, the backup still holds what could not be saved. */
  readonly isWhole: boolean;
  readonly games: number;
  readonly lists: number;
  /** It holds pupils' names or results, or the key that opens them. */
  readonly isConfidential: boolean;
}

export const ofTheDevice = (preferences: Record<string, unknown>): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(preferences).filter(([name]) => DEVICE_PREFERENCES.includes(name)),
  );

export async function makeBackup(): Promise<Result<MadeBackup, 'unavailable' | 'overLimit'>> {
  const [{ rows, isWhole: hasAllRows }, lists] = await Promise.all([readRows(), readAllLists()]);
  const isWhole = hasAllRows && lists.ok;
  if (!isWhole && rows.games.length + rows.events.length === 0) return fail('unavailable');

  const backup: Backup = {
    version: VERSION,
    ...rows,
    lists: lists.ok ? lists.value : [],
    preferences: ofTheDevice(storedPreferences()),
  };
  const content = new Blob([JSON.stringify({ format: FORMAT, ...backup })]);
  if (content.size > LARGEST_BACKUP_MB * 1e6) return fail('overLimit');
  const isConfidential = rows.results.length + rows.pupils.length + rows.teacherKeys.length > 0;
  return ok({
    content,
    isWhole,
    isConfidential,
    games: backup.games.length,
    lists: backup.lists.length,
  });
}

export async function readBackup(file: Blob): Promise<Result<Backup, BackupFault>> {
  if (file.size > LARGEST_BACKUP_MB * 1e6) return fail('tooLarge');
  const content: unknown = await new Response(file).json().catch(() => undefined);
  if (!v.is(labelSchema, content)) return fail('notBackup');
  if (content.version > VERSION) return fail('newer');
  const parsed = v.safeParse(backupSchema, content, { abortEarly: true });
  if (!parsed.success) return fail('damaged');
  if (parsed.output.version !== 2) return ok(parsed.output);
  const { results = [] } = content as { results?: unknown[] };
  return ok({ ...parsed.output, pupils: renamedPupils(results) });
}
