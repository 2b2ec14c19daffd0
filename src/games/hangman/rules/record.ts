import * as v from 'valibot';
import { alphabetOf } from '@/core/words/alphabet';
import { entrySchema } from '@/core/words/entry';
import { LIST_LANGUAGES } from '@/core/words/languages';
import { conventionsSchema } from '@/core/marking/conventions';

export const MODES = ['solo', 'pair', 'computer'] as const;
type Mode = (typeof MODES)[number];

/** This limits a word that a player sets. One from a list may be longer. */
export const LONGEST_SECRET = 20;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const wordSchema = v.object({
  /** The secret is in board form. */
  secret: v.pipe(
    v.string(),
    v.check((secret) => alphabetOf(secret) !== null),
  ),
  ...entrySchema.entries,
});

const matchSchema = v.object({
  score: v.strictTuple([count, count]),
  guesser: v.picklist([0, 1]),
});

const guessing = { fromMemory: v.boolean(), moves: v.array(v.string()) };

export const recordSchema = v.variant('mode', [
  v.object({
    mode: v.literal('solo'),
    listId: v.string(),
    edition: v.optional(v.number()),
    word: wordSchema,
    /** This is the list's language. Where it is absent, the word's alphabet stands for it. */
    language: v.optional(v.picklist(LIST_LANGUAGES)),
    conventions: v.optional(conventionsSchema),
    isClueShown: v.boolean(),
    /** The first try at writing the word from memory, once the round is over. */
    typed: v.optional(v.string()),
    ...guessing,
  }),
  v.object({
    mode: v.literal('pair'),
    /** The match is as it stood before this round. */
    match: matchSchema,
    /** The word is null until a player sets it. */
    word: v.nullable(wordSchema),
    ...guessing,
  }),
  v.object({
    mode: v.literal('computer'),
    listId: v.string(),
    alphabet: v.picklist(['greek', 'latin']),
    /** The length is all that the computer is told of the word, and is 0 until then. */
    length: v.pipe(count, v.maxValue(LONGEST_SECRET)),
    /** Each letter that it asked for, and the places that the player marked. */
    moves: v.array(v.object({ letter: v.string(), places: v.array(count) })),
  }),
]);

export type HangmanRecord = v.InferOutput<typeof recordSchema>;
export type RecordOf<Way extends Mode> = Extract<HangmanRecord, { mode: Way }>;
export type Move = HangmanRecord['moves'][number];
export type Word = v.InferOutput<typeof wordSchema>;
export type Match = v.InferOutput<typeof matchSchema>;
