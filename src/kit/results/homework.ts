import * as v from 'valibot';
import { ok, type Result } from '@/core/lib/result';
import { homeworkSchema, type Homework } from '@/core/results/homework';
import { playerId } from '@/kit/players/players';
import { inTransaction, intact, withDatabase, type StorageFault } from '@/platform/database';

export const receivedHomeworkSchema = v.object({ ...homeworkSchema.entries, owner: v.string() });

/** Stores it for the current player. An old link that is tapped again undoes nothing newer. */
export function saveHomework(homework: Homework): Promise<Result<unknown, StorageFault>> {
  const owner = playerId.value;
  return inTransaction(['homework'], async ({ store }) => {
    const [here] = intact(receivedHomeworkSchema, [await store.get([owner, homework.list])]);
    if (!here || here.time <= homework.time) await store.put({ ...homework, owner });
  });
}

/**
 * The homework that was set on a list. Lists are shared, so a player who received none takes another
 * player's: a result must be sealed whoever takes the test.
 */
export async function readHomework(
  listIdentity: string,
): Promise<Result<Homework | undefined, StorageFault>> {
  const rows = await withDatabase((database) =>
    database.getAllFromIndex('homework', 'list', listIdentity),
  );
  if (!rows.ok) return rows;
  const received = intact(receivedHomeworkSchema, rows.value).sort((a, b) => b.time - a.time);
  return ok(received.find(({ owner }) => owner === playerId.value) ?? received[0]);
}
