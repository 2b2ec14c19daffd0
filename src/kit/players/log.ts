import * as v from 'valibot';
import { ANSWER_RESULTS, type Answer } from '@/core/lib/answer';
import { ok, type Result } from '@/core/lib/result';
import { partSchema } from '@/core/words/entry';
import {
  inTransaction,
  intact,
  startingWith,
  withDatabase,
  type StorageFault,
} from '@/platform/database';
import { freshId } from '@/platform/entropy';
import { createOutbox } from '@/platform/outbox';
import { playerId } from './players';

export const eventSchema = v.object({
  id: v.string(),
  owner: v.string(),
  time: v.number(),
  source: v.string(),
  subject: v.string(),
  step: v.string(),
  result: v.picklist(ANSWER_RESULTS),
  list: v.optional(v.string()),
  part: v.optional(partSchema),
  gender: v.optional(v.string()),
  typed: v.optional(v.string()),
  isSeen: v.optional(v.boolean()),
  entry: v.optional(v.string()),
});

/** An answer, with who gave it and when. */
export type LogEvent = v.InferOutput<typeof eventSchema>;

/** An event that is in the log already stays as it is. A new one also waits for word memory. */
export const eventOutbox = createOutbox((events: readonly LogEvent[]) =>
  inTransaction(['events', 'undigested'], (transaction) =>
    Promise.all(
      events.map(async (event) => {
        if (await transaction.objectStore('events').getKey(event.id)) return;
        await transaction.objectStore('events').put(event);
        await transaction.objectStore('undigested').put(event);
      }),
    ),
  ),
);

/** Events of one moment are read in the order of their ids. */
const inOrder = (place: number): string => String(place).padStart(3, '0');

let batches = 0;
const nextBatch = (): string => inOrder(batches++) + freshId();

/**
 * Appends to a player's log. A game logs all its answers at every save, under its own id as `batch`,
 * and only the new ones are added.
 */
export function logAnswers(
  answers: readonly Answer[],
  { batch = nextBatch(), owner = playerId.value } = {},
): ReturnType<typeof eventOutbox.put> {
  const time = Date.now();
  const events = answers.map((answer, place) => {
    const id = `${batch}/${inOrder(place)}/${answer.subject}`;
    return { ...answer, id, owner, time };
  });
  return eventOutbox.put(batch, events);
}

/** The current player's events of one source or one subject, the earliest first. */
export async function readLog(
  index: 'source' | 'subject',
  key: string,
): Promise<Result<LogEvent[], StorageFault>> {
  const owner = playerId.value;
  const held = (await eventOutbox.flush()).flat();
  const stored = await withDatabase((database) =>
    database.getAllFromIndex('events', index, startingWith(owner, key)),
  );
  if (!stored.ok) return stored;
  const events = intact(eventSchema, stored.value);
  const isNew = ({ id }: LogEvent): boolean => !events.some((event) => event.id === id);
  return ok([
    ...events,
    ...held.filter((event) => event.owner === owner && event[index] === key && isNew(event)),
  ]);
}
