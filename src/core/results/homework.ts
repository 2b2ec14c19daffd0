import * as v from 'valibot';
import { MOST_TEST_WORDS } from '@/core/words/limits';
import { homeworkIdSchema, identitySchema, textSchema } from './result';

/** Either half of a teacher's key pair, in hexadecimal. */
export const keySchema = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));

/** Homework as the teacher set it, and as her device keeps it. */
export const assignmentSchema = v.object({
  id: homeworkIdSchema,
  list: identitySchema,
  /** What the pupil writes. */
  direction: v.picklist(['word', 'meaning', 'both']),
  testDate: v.optional(v.pipe(v.string(), v.isoDate())),
  /** How many of the words the test asks. Without it, the test asks them all. */
  testSize: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_TEST_WORDS))),
  /** The spellings that were set, if they are only a part of the list. */
  words: v.optional(v.pipe(v.array(textSchema), v.nonEmpty(), v.maxLength(MOST_TEST_WORDS))),
  /** When it was last shared, by the teacher's clock. */
  time: v.number(),
});

/** Homework as it travels, with the public key that its results are sealed for. */
export const homeworkSchema = v.object({ ...assignmentSchema.entries, key: keySchema });

export type Assignment = v.InferOutput<typeof assignmentSchema>;
export type Homework = v.InferOutput<typeof homeworkSchema>;
