import { t } from '@/platform/messages';
import { loadOptions } from '@/kit/players/options';
import { loadPlayers } from '@/kit/players/players';
import { notify } from '@/ui/notices';
import { needsV1Migration } from './migrations/leftovers';

let opening: Promise<void> | undefined;

/** Says whether it is done. A game's own screen reports storage that can't be read at all. */
async function open(): Promise<boolean> {
  const first = await loadPlayers();
  if (!first.ok) return false;
  if (await needsV1Migration()) {
    const { migrateDevice } = await import('./migrations/migrateDevice');
    const migrated = await migrateDevice(first.value.id);
    if (!migrated.ok) notify(t(`saving.${migrated.error}`));
  }
  await loadOptions();
  return true;
}

/** Settles once the player and their options are known. After a failure, the next call tries again. */
export const openStorage = (): Promise<void> =>
  (opening ??= open().then((isOpen) => {
    if (!isOpen) opening = undefined;
  }));
