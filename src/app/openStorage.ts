import { t } from '@/i18n/common';
import { loadOptions } from '@/players/options';
import { loadPlayers } from '@/players/players';
import { notify } from '@/ui/notices';
import { hasLeftovers } from './migrations/leftovers';

let opening: Promise<void> | undefined;

/** Says whether it is done. A game's own screen reports storage that can't be read at all. */
async function open(): Promise<boolean> {
  const first = await loadPlayers();
  if (!first.ok) return false;
  if (await hasLeftovers()) {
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
