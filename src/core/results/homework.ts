import * as v from 'valibot';
import { followCorrections } from '@/core/words/corrections';
import { DIRECTIONS_OF_ASKING, type Entry, type ListWords } from '@/core/words/entry';
import { MOST_TEST_WORDS } from '@/core/words/limits';
import { homeworkIdSchema, identitySchema, textSchema } from './result';

/** Either half of a teacher's key pair, in hexadecimal. */
export const keySchema = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));

const directionSchema = v.picklist(DIRECTIONS_OF_ASKING);

const terms = {
  id: homeworkIdSchema,
  list: identitySchema,
  testDate: v.optional(v.pipe(v.string(), v.isoDate())),
  /** How many of the words the test asks. Without it, the test has its usual size. */
  testSize: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_TEST_WORDS))),
  /** The spellings that were set, if they are only a part of the list. */
  words: v.optional(v.pipe(v.array(textSchema), v.nonEmpty(), v.maxLength(MOST_TEST_WORDS))),
  /** When it was last shared, by the teacher's clock. */
  time: v.number(),
};

/** Homework as the teacher set it, and as her device keeps it. */
export const assignmentSchema = v.object({
  ...terms,
  /** Without it, the list's own direction holds. */
  direction: v.optional(directionSchema),
  class: v.optional(v.string()),
  /** The list's name is kept in case the list is deleted. */
  name: v.string(),
  /** When it was first set. */
  since: v.number(),
});

/** Homework as it travels, with the public key that its results are sealed for. */
export const homeworkSchema = v.object({
  ...terms,
  /** What the pupil writes. */
  direction: directionSchema,
  key: keySchema,
});

export type Assignment = v.InferOutput<typeof assignmentSchema>;
export type Homework = v.InferOutput<typeof homeworkSchema>;

/** The entries that were set, as the list has them now. If none is left, the whole list stands. */
export function entriesSet(list: ListWords, words: readonly string[] = []): readonly Entry[] {
  const held = words.map((spelling) => ({ spelling }));
  const found = new Set(followCorrections(held, list));
  const entries = list.entries.filter((entry) => found.has(entry));
  return entries.length > 0 ? entries : list.entries;
}
