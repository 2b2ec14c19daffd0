import { t } from '@/platform/messages';
import { notify } from '@/ui/notices';
import { ask, type Question } from '@/ui/questions';
import { abandonGame } from './gameStore';
import type { SavedGame } from './savedGame';

/** Gives up a listed game if the player agrees, and says so if that cannot be stored. */
export async function confirmAbandon(saved: SavedGame, question: Question): Promise<void> {
  if (!(await ask(question))) return;
  const written = await abandonGame(saved);
  if (!written.ok) notify(t(`saving.${written.error}`));
}
