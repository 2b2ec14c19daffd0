import type { StoreNames } from 'idb';
import * as v from 'valibot';
import { assignmentSchema } from '@/core/results/homework';
import { acceptanceSchema } from '@/core/results/accepted';
import { classSchema, pupilSchema } from '@/core/results/roster';
import { removedRowSchema, type RemovedRow, type School } from '@/kit/results/classStore';
import { removedResultSchema } from '@/kit/results/resultStore';
import { receivedHomeworkSchema } from '@/kit/results/homework';
import { teacherKeySchema } from '@/kit/results/teacherKeys';
import { keyOf as keyOfResult, resultSchema } from '@/core/results/result';
import { ok, type Result } from '@/core/lib/result';
import { inTransaction, parsedRows, withDatabase, type StorageFault } from '@/platform/database';
import { LOG_CACHES, type Stores } from '@/platform/ladder';
import { eventOutbox, eventSchema } from '@/kit/players/log';
import { optionOutbox, optionSchema } from '@/kit/players/options';
import { playerSchema } from '@/kit/players/players';
import { gameOutbox } from '@/kit/session/gameOutbox';
import { savedGameSchema } from '@/kit/session/savedGame';

/** The page can draw its progress between two batches. */
const ROWS_PER_BATCH = 1000;

export interface Changes {
  readonly added: number;
  readonly updated: number;
}

interface Definition<Row> {
  readonly store: StoreNames<Stores>;
  readonly schema: v.GenericSchema<unknown, Row>;
  readonly keyOf: (row: Row) => string | (string | number)[];
  /** The rows that could not be stored. */
  readonly held?: () => Promise<readonly Row[]>;
  /** The stores that are derived from it, and that a merge empties. */
  readonly caches?: readonly StoreNames<Stores>[];
  /** What to store where both have the row, or null to leave the one that is here. */
  readonly update: (here: Row, arriving: Row) => Row | null;
}

interface Part<Row> {
  readonly schema: v.GenericSchema<unknown, Row[]>;
  /** If storage cannot be read, it still gives the rows that are held in memory. */
  read(): Promise<{ rows: Row[]; isWhole: boolean }>;
  merge(
    rows: readonly Row[],
    onStored: (count: number) => void,
  ): Promise<Result<Changes, StorageFault>>;
}

function part<Row>({
  store,
  schema,
  keyOf,
  held,
  caches = [],
  update,
}: Definition<Row>): Part<Row> {
  return {
    schema: v.array(schema),
    async read() {
      const unsaved = (await held?.()) ?? [];
      const stored = await withDatabase((database) => database.getAll(store));
      const rows = [...parsedRows(schema, stored.ok ? stored.value : []), ...unsaved];
      const byKey = new Map(rows.map((row) => [String(keyOf(row)), row]));
      return { rows: [...byKey.values()], isWhole: stored.ok };
    },
    async merge(rows, onStored) {
      if (rows.length === 0) return ok({ added: 0, updated: 0 });
      return inTransaction([store, ...caches], async (transaction) => {
        const target = transaction.objectStore(store);
        const stored = parsedRows(schema, await target.getAll());
        const byKey = new Map(stored.map((row) => [String(keyOf(row)), row]));
        const changes = { added: 0, updated: 0 };
        const changed = rows.flatMap((arriving) => {
          const here = byKey.get(String(keyOf(arriving)));
          const row = here ? update(here, arriving) : arriving;
          if (row) changes[here ? 'updated' : 'added']++;
          return row ? [row] : [];
        });
        onStored(rows.length - changed.length);
        for (let start = 0; start < changed.length; start += ROWS_PER_BATCH) {
          const batch = changed.slice(start, start + ROWS_PER_BATCH);
          await Promise.all(batch.map((row) => target.put(row)));
          onStored(batch.length);
        }
        await Promise.all(caches.map((cache) => transaction.objectStore(cache).clear()));
        return changes;
      });
    },
  };
}

const byId = ({ id }: { id: string }): string => id;

const theLater = <Row extends { time: number }>(here: Row, arriving: Row): Row | null =>
  arriving.time > here.time ? arriving : null;

/** A removal here outweighs an older row. One in the backup removes nothing here. */
const schoolPart = <Row extends { id: string; time: number }>(
  store: keyof School,
  schema: v.GenericSchema<unknown, Row>,
): Part<Row | RemovedRow> =>
  part<Row | RemovedRow>({
    store,
    schema: v.union([schema, removedRowSchema]),
    keyOf: byId,
    update: (here, arriving) => ('isRemoved' in arriving ? null : theLater(here, arriving)),
  });

/** The stores that a backup holds row for row, and how a restore merges each. */
export const PARTS = {
  players: part({ store: 'players', schema: playerSchema, keyOf: byId, update: theLater }),
  games: part({
    store: 'games',
    schema: savedGameSchema,
    keyOf: byId,
    held: () => gameOutbox.flush(),
    // The next revision makes a tab that has the game open stale.
    update: (here, arriving) =>
      theLater(here, arriving) && { ...arriving, revision: here.revision + 1 },
  }),
  events: part({
    store: 'events',
    schema: eventSchema,
    keyOf: byId,
    held: async () => (await eventOutbox.flush()).flat(),
    caches: LOG_CACHES,
    update: () => null,
  }),
  options: part({
    store: 'options',
    schema: optionSchema,
    keyOf: ({ owner, name }) => [owner, name],
    held: () => optionOutbox.flush(),
    update: theLater,
  }),
  results: part({
    store: 'results',
    schema: resultSchema,
    keyOf: keyOfResult,
    // Only a paper test can be changed.
    update: (here, arriving) =>
      (arriving.enteredAt ?? 0) > (here.enteredAt ?? 0) ? arriving : null,
  }),
  removedResults: part({
    store: 'removedResults',
    schema: removedResultSchema,
    keyOf: keyOfResult,
    update: () => null,
  }),
  acceptances: part({
    store: 'acceptances',
    schema: acceptanceSchema,
    keyOf: ({ list, word, typed, pupil }) => JSON.stringify([list, word, typed, pupil]),
    update: theLater,
  }),
  classes: schoolPart('classes', classSchema),
  pupils: schoolPart('pupils', pupilSchema),
  assignments: schoolPart('assignments', assignmentSchema),
  teacherKeys: part({
    store: 'teacherKeys',
    schema: teacherKeySchema,
    keyOf: ({ secret }) => secret,
    update: theLater,
  }),
  homework: part({
    store: 'homework',
    schema: receivedHomeworkSchema,
    keyOf: ({ owner, list }) => [owner, list],
    update: theLater,
  }),
};

export type Rows = { [Name in keyof typeof PARTS]: v.InferOutput<(typeof PARTS)[Name]['schema']> };

const PART_NAMES = Object.keys(PARTS) as (keyof Rows)[];

export async function readRows(): Promise<{ rows: Rows; isWhole: boolean }> {
  const parts = await Promise.all(
    PART_NAMES.map(async (name) => ({ name, ...(await PARTS[name].read()) })),
  );
  const rows = Object.fromEntries(parts.map((read) => [read.name, read.rows])) as Rows;
  return { rows, isWhole: parts.every(({ isWhole }) => isWhole) };
}

/** Merging only adds and updates, so one that fails halfway can be run again. */
export async function mergeRows(
  rows: Partial<Rows>,
  onProgress?: (share: number) => void,
): Promise<Result<Partial<Record<keyof Rows, Changes>>, StorageFault>> {
  const changes: Partial<Record<keyof Rows, Changes>> = {};
  const total = PART_NAMES.reduce((sum, name) => sum + (rows[name]?.length ?? 0), 0);
  let stored = 0;
  const onStored = (count: number): void => onProgress?.((stored += count) / total);
  for (const name of PART_NAMES) {
    const merged = await (PARTS[name] as Part<unknown>).merge(rows[name] ?? [], onStored);
    if (!merged.ok) return merged;
    changes[name] = merged.value;
  }
  return ok(changes);
}
