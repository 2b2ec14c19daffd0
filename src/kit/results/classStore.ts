import * as v from 'valibot';
import { ok } from '@/core/lib/result';
import { assignmentSchema, type Assignment } from '@/core/results/homework';
import {
  byName,
  classSchema,
  pupilSchema,
  type RosterPupil,
  type SchoolClass,
} from '@/core/results/roster';
import { intact, withDatabase } from '@/platform/database';
import { write, type Stored } from './resultStore';

/** This is all that a teacher has set up. It is small enough to be read whole. */
export interface School {
  /** These two are in the order of their names. */
  readonly classes: readonly SchoolClass[];
  readonly pupils: readonly RosterPupil[];
  /** The earliest comes first. */
  readonly assignments: readonly Assignment[];
}

export const SCHOOL_STORES = ['classes', 'pupils', 'assignments'] as const;

export const readSchool = (): Stored<School> =>
  withDatabase(async (database) => {
    const [classes = [], pupils = [], assignments = []] = await Promise.all(
      SCHOOL_STORES.map((store) => database.getAll(store)),
    );
    return {
      classes: intact(classSchema, classes).sort(byName),
      pupils: intact(pupilSchema, pupils).sort(byName),
      assignments: intact(assignmentSchema, assignments).sort((a, b) => a.since - b.since),
    };
  });

/** Each row gets a later time than it had, by which a restore and a pupil's device tell the newer. */
export async function putRows(rows: Partial<School>): Stored {
  if (SCHOOL_STORES.every((store) => !rows[store]?.length)) return ok(undefined);
  return write([...SCHOOL_STORES], (transaction) =>
    Promise.all(
      SCHOOL_STORES.flatMap((store) =>
        (rows[store] ?? []).map((row) => transaction.objectStore(store).put(touched(row))),
      ),
    ),
  );
}

export const touched = <Row extends { time: number }>(row: Row): Row => ({
  ...row,
  time: Math.max(Date.now(), row.time + 1),
});

/** This is all that stays of a removed row, so that a restore does not bring it back unasked. */
export const removedRowSchema = v.object({
  id: v.string(),
  isRemoved: v.literal(true),
  time: v.number(),
});

export type RemovedRow = v.InferOutput<typeof removedRowSchema>;

export const removeRows = (rows: Partial<School>): Stored =>
  write([...SCHOOL_STORES], (transaction) =>
    Promise.all(
      SCHOOL_STORES.flatMap((store) =>
        (rows[store] ?? []).map(({ id, time }) =>
          transaction.objectStore(store).put(touched({ id, isRemoved: true, time })),
        ),
      ),
    ),
  );
