import type { Result } from '@/core/lib/result';
import { intact, withDatabase, type StorageFault } from '@/platform/database';
import { removePreferences, storedPreferences } from '@/platform/preferences';
import { mergeRows } from '../backup/parts';
import { isOfAGame } from './leftovers';
import { fromVersion1, gameOfVersion1Schema } from './version1';

/**
 * Gives version 1's data to the device's first player. Old data is removed only after the new is
 * stored.
 */
export async function migrateDevice(owner: string): Promise<Result<unknown, StorageFault>> {
  const stored = await withDatabase((database) => database.getAll('games'));
  if (!stored.ok) return stored;
  const games = intact(gameOfVersion1Schema, stored.value).filter((row) => !('owner' in row));
  const preferences = storedPreferences();
  const rows = await fromVersion1({ games, preferences }, owner);
  const merged = rows.ok ? await mergeRows(rows.value) : rows;
  if (merged.ok) removePreferences(Object.keys(preferences).filter(isOfAGame));
  return merged;
}
