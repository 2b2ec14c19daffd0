import * as v from 'valibot';
import { fail, ok, type Result } from '@/lib/result';
import { addLists, backedUpListSchema, readAllLists } from '@/lists/backup';
import type { StorageFault } from '@/platform/database';
import { addPreferences, storedPreferences } from '@/platform/preferences';
import { readAllGames, unsavedGames } from '@/play/gameStore';
import { mergeGames } from '@/play/mergeGames';
import { savedGameSchema } from '@/play/savedGame';

export const LARGEST_BACKUP_MB = 200;

const FORMAT = 'tetradio-backup';
const VERSION = 1;

const labelSchema = v.object({ format: v.literal(FORMAT), version: v.number() });

/** A game's record is checked when it is opened, so that one that was set aside travels too. */
const backupSchema = v.object({
  ...labelSchema.entries,
  games: v.array(savedGameSchema),
  lists: v.array(backedUpListSchema),
  preferences: v.record(v.string(), v.unknown()),
});

export type Backup = v.InferOutput<typeof backupSchema>;
export type BackupFault = 'tooLarge' | 'notBackup' | 'newer' | 'damaged';

/** If storage cannot be read, the backup still holds the games that could not be saved. */
export async function makeBackup(): Promise<{ backup: Backup; isWhole: boolean }> {
  const [games, lists] = await Promise.all([readAllGames(), readAllLists()]);
  const backup: Backup = {
    format: FORMAT,
    version: VERSION,
    games: games.ok ? games.value : unsavedGames(),
    lists: lists.ok ? lists.value : [],
    preferences: storedPreferences(),
  };
  return { backup, isWhole: games.ok && lists.ok };
}

export async function readBackup(file: Blob): Promise<Result<Backup, BackupFault>> {
  if (file.size > LARGEST_BACKUP_MB * 1e6) return fail('tooLarge');
  const content: unknown = await new Response(file).json().catch(() => undefined);
  if (!v.is(labelSchema, content)) return fail('notBackup');
  if (content.version > VERSION) return fail('newer');
  const parsed = v.safeParse(backupSchema, content, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : fail('damaged');
}

/** Only adds, so a restore that fails halfway can be run again. */
export async function restore(
  backup: Backup,
): Promise<Result<{ games: number; lists: number }, StorageFault>> {
  const games = await mergeGames(backup.games);
  if (!games.ok) return games;
  const lists = await addLists(backup.lists);
  if (!lists.ok) return lists;
  addPreferences(backup.preferences);
  return ok({ games: games.value, lists: lists.value });
}
