import * as v from 'valibot';
import { t } from '@/platform/messages';
import type { Game } from '@/core/lib/game';
import { preference } from '@/platform/preferences';
import { notify } from '@/ui/notices';
import { openGame, type Session } from './gameStore';
import type { SavedGame } from './savedGame';

/** The ids of saved games that would not open. They stay in storage, but home stops offering them. */
export const setAside = preference('setAside', v.array(v.string()), []);

/** A game that cannot be opened is reported once, and tried again each time in case an update helps. */
export function openFirst<Stored, State>(
  game: Game<Stored, State>,
  rows: readonly SavedGame[],
): Session<Stored, State> | null {
  for (const row of rows) {
    const opened = openGame(game, row);
    const wasSetAside = setAside.value.includes(row.id);
    if (opened.ok) {
      if (wasSetAside) setAside.value = setAside.value.filter((id) => id !== row.id);
      return opened.value;
    }
    if (wasSetAside) continue;
    setAside.value = [...setAside.value, row.id];
    notify(t(`saving.${opened.error}`));
  }
  return null;
}
