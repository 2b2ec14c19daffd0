import * as v from 'valibot';
import { conventionsSchema } from '@/core/marking/conventions';
import { gapSchema } from '@/core/questions/gaps';

const chooseSchema = v.object({
  step: v.literal('choose'),
  /** What the choices are. The prompt is the other of the two. */
  among: v.picklist(['words', 'meanings']),
  choices: v.array(v.string()),
  right: v.string(),
});

const questionSchema = v.variant('step', [
  v.object({ step: v.literal('meet') }),
  chooseSchema,
  v.object({ step: v.literal('fill'), gap: gapSchema }),
  v.object({ step: v.literal('write') }),
]);

const promptedSchema = v.object({
  spelling: v.string(),
  clue: v.optional(v.string()),
  /** The clue, with the word blotted out of it. */
  meaning: v.optional(v.string()),
  /** The least that tells it from the list's other words, when it is to be written. */
  toldBy: v.picklist(['meaning', 'ear', 'eye']),
});

const wordSchema = v.object({
  ...promptedSchema.entries,
  questions: v.pipe(v.array(questionSchema), v.nonEmpty()),
});

/** What a test's result needs. `time` is when it was dealt, and then when it ended. */
const testSchema = v.object({ identity: v.string(), time: v.number() });

/** A round holds all that it asks, so it goes on whatever happens to its list. */
export const recordSchema = v.object({
  list: v.object({ id: v.string(), name: v.string(), edition: v.number() }),
  test: v.optional(testSchema),
  conventions: conventionsSchema,
  words: v.pipe(v.array(wordSchema), v.nonEmpty()),
  /** What was picked or typed. Meeting a word, or giving up on it, is an empty text. */
  moves: v.array(v.string()),
});

export type PracticeRecord = v.InferOutput<typeof recordSchema>;
export type TestRecord = v.InferOutput<typeof testSchema>;
export type PromptedWord = v.InferOutput<typeof promptedSchema>;
export type RoundWord = v.InferOutput<typeof wordSchema>;
export type Question = v.InferOutput<typeof questionSchema>;
export type ChooseQuestion = v.InferOutput<typeof chooseSchema>;
