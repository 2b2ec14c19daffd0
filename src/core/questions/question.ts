import * as v from 'valibot';
import { conventionsSchema } from '../marking/conventions';
import { VERDICTS } from '../marking/marking';
import { entrySchema, partSchema } from '../words/entry';
import { gapSchema } from './gaps';

const questionSchema = v.variant('step', [
  v.object({ step: v.literal('meet') }),
  v.object({
    step: v.literal('choose'),
    /** What the choices are. The prompt is the other of the two. */
    among: v.picklist(['words', 'meanings']),
    choices: v.array(v.string()),
    right: v.string(),
  }),
  v.object({ step: v.literal('fill'), gap: gapSchema }),
  /** Each part has a box of its own. */
  v.object({
    step: v.literal('write'),
    parts: v.optional(v.pipe(v.array(partSchema), v.nonEmpty()), [0]),
  }),
]);

/** An entry with all that is needed to ask and mark it, so that a round needs no list. */
export const askedEntrySchema = v.object({
  ...entrySchema.entries,
  list: v.object({ id: v.string(), edition: v.optional(v.number()) }),
  conventions: conventionsSchema,
  /** The clue, with the word blotted out of it. */
  meaning: v.optional(v.string()),
  /** This says how the pupil learns which word to write: by its meaning, the voice, or a look at it. */
  toldBy: v.picklist(['meaning', 'ear', 'eye']),
  /** The word's first letters are shown where another entry has the same meaning. */
  hint: v.optional(v.string()),
  formHeadings: v.optional(v.array(v.string())),
  rule: v.optional(v.string()),
  /** The letters of the headword that the rule is about. Without them, it is about any mistake. */
  ruled: v.optional(v.array(v.object({ start: v.number(), end: v.number() }))),
  questions: v.pipe(v.array(questionSchema), v.nonEmpty()),
  /** After a mistake it is corrected, and does not return in this round. */
  isAskedOnce: v.optional(v.boolean()),
  /** It was removed from its list after it had been answered, and no longer counts. */
  isWithdrawn: v.optional(v.boolean()),
});

const replySchema = v.object({
  /** What was picked or typed. It is empty for meeting a word, and for giving up on it. */
  typed: v.string(),
  verdict: v.picklist(VERDICTS),
  /** The words of a sentence that were not written rightly. */
  missed: v.optional(v.array(v.object({ word: v.string(), typed: v.string() }))),
});

/** A move keeps its verdicts, so that a later change to the marking leaves what was saved alone. */
export const moveSchema = v.object({
  /** There is a reply for each box. */
  replies: v.pipe(v.array(replySchema), v.nonEmpty()),
  /** The pupil was shown the word just before writing it. */
  isSeen: v.optional(v.boolean()),
});

export type Question = v.InferOutput<typeof questionSchema>;
export type QuestionOf<Step extends Question['step']> = Extract<Question, { step: Step }>;
export type AskedEntry = v.InferOutput<typeof askedEntrySchema>;
export type Reply = v.InferOutput<typeof replySchema>;
export type Move = v.InferOutput<typeof moveSchema>;
