import { fail, ok, type Result } from '@/core/lib/result';
import { inTransaction, intact, type StorageFault } from '@/platform/database';
import { createOutbox } from '@/platform/outbox';
import { savedGameSchema, type SavedGame } from './savedGame';

export type SaveFault = StorageFault | 'stale';

/** This maps each game's id to the revision that this tab last opened or wrote. */
const revisions = new Map<string, number>();

async function write(game: SavedGame): Promise<Result<unknown, SaveFault>> {
  const known = revisions.get(game.id) ?? 0;
  const written = await inTransaction(['games'], async ({ store }) => {
    const [stored] = intact(savedGameSchema, [await store.get(game.id)]);
    if (stored && stored.revision !== known) return false;
    const ended = game.outcome && { ended: stored?.ended ?? game.time };
    await store.put({ ...game, ...ended, revision: known + 1 });
    return true;
  });
  if (!written.ok) return written;
  return written.value ? ok(revisions.set(game.id, known + 1)) : fail('stale');
}

export const gameOutbox = createOutbox(write);

/** From here on, a write from this tab is refused if another tab has written since `row`. */
export function trackRevision({ id, revision }: SavedGame): void {
  // A row that is still held in the outbox has no revision of its own.
  if (revision > 0) revisions.set(id, revision);
}
