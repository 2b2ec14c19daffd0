import { withDatabase } from '@/platform/database';
import { storedPreferences } from '@/platform/preferences';

/** Version 1 named a game's preferences `<game>.<name>`. The device's own have no dot. */
export const isOfAGame = (preference: string): boolean => preference.includes('.');

/** A game with no owner is missing from the indexes, so two counts tell whether there is one. */
export async function needsV1Migration(): Promise<boolean> {
  if (Object.keys(storedPreferences()).some(isOfAGame)) return true;
  const unowned = await withDatabase(
    async (database) =>
      (await database.count('games')) - (await database.countFromIndex('games', 'game')),
  );
  return unowned.ok && unowned.value > 0;
}
