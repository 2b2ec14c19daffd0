import type { IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { ok, type Result } from '@/core/lib/result';
import { inTransaction, intact, startingWith, type StorageFault } from '@/platform/database';
import { LOG_CACHES, type Stores } from '@/platform/ladder';
import { studyDayOf } from '@/platform/today';
import { eventOutbox, eventSchema, type LogEvent } from '@/kit/players/log';
import { playerId } from '@/kit/players/players';
import type { Memory, WordMemory } from '@/core/memory/standing';
import { STICKER_SOURCE } from '@/core/memory/stickers';
import { addToMemory, isPractice } from '@/core/memory/wordMemory';

// A digest is a player's log folded into one row, so that a screen's cost does not grow with the
// log. It is only a cache: without one, the log is read again.

/** Raise it when `addToMemory` changes. */
const VERSION = 3;
const EVENTS_PER_READ = 500;
/** What version 1 stored has no date, and stands in the first days of 1970. */
const FIRST_DATED_DAY = 365;

export interface Digest {
  readonly words: Map<string, WordMemory>;
  /** These are the days on which anything was answered. */
  readonly days: Set<number>;
  /** The days on which words were practised. */
  readonly practised: Set<number>;
}

const rowSchema = v.object({
  version: v.literal(VERSION),
  words: v.custom<Digest['words']>((words) => words instanceof Map),
  days: v.custom<Digest['days']>((days) => days instanceof Set),
  practised: v.custom<Digest['days']>((days) => days instanceof Set),
});

const STORES: ['events', ...typeof LOG_CACHES] = ['events', ...LOG_CACHES];
type Transaction = IDBPTransaction<Stores, typeof STORES, 'readwrite'>;

const emptyDigest = (): Digest => ({ words: new Map(), days: new Set(), practised: new Set() });

function fold({ words, days, practised }: Digest, events: readonly LogEvent[]): void {
  // What a wrong clock dated in the future happened before now, and must not have the last word.
  const now = Date.now();
  for (const event of events.toSorted((a, b) => Number(b.time > now) - Number(a.time > now))) {
    const day = studyDayOf(event.time);
    if (day >= FIRST_DATED_DAY && event.source !== STICKER_SOURCE) days.add(day);
    if (isPractice(event) && event.result !== 'shown') practised.add(day);
    addToMemory(words, event, day);
  }
}

/** A few subjects at a time, so that the page stays alive. */
async function rebuild(transaction: Transaction, owner: string): Promise<Digest> {
  const digest = emptyDigest();
  const bySubject = transaction.objectStore('events').index('subject');
  let from: IDBValidKey = [owner];
  for (;;) {
    const page = await bySubject.getAll(IDBKeyRange.bound(from, [owner, []]), EVENTS_PER_READ);
    const events = intact(eventSchema, page);
    const last = events.at(-1)?.subject;
    if (last === undefined) return digest;
    const ofLast = intact(eventSchema, await bySubject.getAll(startingWith(owner, last)));
    fold(digest, [...events.filter(({ subject }) => subject !== last), ...ofLast]);
    from = [owner, last, []];
  }
}

/** The stored digest with the events since, and those of `held` that the log lacks. */
async function catchUp(
  transaction: Transaction,
  owner: string,
  held: readonly LogEvent[],
): Promise<{ digest: Digest; isChanged: boolean; unsaved: LogEvent[] }> {
  const [row, waiting, heldKeys] = await Promise.all([
    transaction.objectStore('digests').get([owner]),
    transaction.objectStore('undigested').getAll(startingWith(owner)),
    Promise.all(held.map(({ id }) => transaction.objectStore('events').getKey(id))),
  ]);
  const unsaved = held.filter((_, place) => heldKeys[place] === undefined);
  if (!v.is(rowSchema, row))
    return { digest: await rebuild(transaction, owner), isChanged: true, unsaved };
  fold(row, intact(eventSchema, waiting));
  return { digest: row, isChanged: waiting.length > 0, unsaved };
}

/** The current player's, with the answers that storage has had no room for. */
export async function readDigest(): Promise<Result<Digest, StorageFault>> {
  const owner = playerId.value;
  const held = (await eventOutbox.flush()).flat().filter((event) => event.owner === owner);
  // Kept outside the transaction: a digest that cannot be stored is still true.
  const read: { caughtUp?: Awaited<ReturnType<typeof catchUp>> } = {};
  const stored = await inTransaction(STORES, async (transaction) => {
    const { digest, isChanged } = (read.caughtUp = await catchUp(transaction, owner, held));
    if (!isChanged) return;
    await transaction.objectStore('digests').put({ ...digest, owner, version: VERSION });
    await transaction.objectStore('undigested').delete(startingWith(owner));
  });
  if (!stored.ok && !read.caughtUp && held.length === 0) return stored;
  const { digest, unsaved } = read.caughtUp ?? { digest: emptyDigest(), unsaved: held };
  fold(digest, unsaved);
  return ok(digest);
}

export async function readMemory(): Promise<Result<Memory, StorageFault>> {
  const digest = await readDigest();
  return digest.ok ? ok(digest.value.words) : digest;
}
