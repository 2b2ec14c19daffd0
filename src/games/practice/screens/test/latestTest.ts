import { ok, type Result } from '@/core/lib/result';
import type { StorageFault } from '@/platform/database';
import { readFinishedGames, readGamesByStatus } from '@/kit/session/gameQueries';
import { setAside } from '@/kit/session/setAside';
import { practiceGame } from '../../game';

/** The id of the player's test of a list: the one under way, or else the last, to be sent again. */
export async function latestTest(
  listId: string,
): Promise<Result<string | undefined, StorageFault>> {
  const [open, finished] = await Promise.all([
    readGamesByStatus('open'),
    readFinishedGames(practiceGame.id, 'test'),
  ]);
  if (!open.ok) return open;
  if (!finished.ok) return finished;
  const test = [...open.value, ...finished.value].find(
    ({ id, summary }) => summary.testOf === listId && !setAside.value.includes(id),
  );
  return ok(test?.id);
}
