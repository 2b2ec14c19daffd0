import * as v from 'valibot';
import { gridWordOf } from '@/core/puzzles/gridWord';
import { lettersOf, rowsOf } from '@/core/puzzles/layout';
import { DIRECTIONS } from '@/core/lib/grid';
import { isPlainWord } from '@/core/words/alphabet';
import { entrySchema, type Entry } from '@/core/words/entry';
import { LIST_LANGUAGES } from '@/core/words/languages';

/**
 * This bound is past any word that a list admits. It keeps a damaged record from filling the
 * memory.
 */
const LARGEST_SIDE = 100;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const line = v.pipe(count, v.maxValue(LARGEST_SIDE));

const wordSchema = v.object({
  word: v.pipe(
    v.string(),
    v.maxLength(LARGEST_SIDE),
    v.check((word) => isPlainWord(word)),
  ),
  ...entrySchema.entries,
  lengths: v.array(count),
  row: line,
  col: line,
  dir: v.picklist(DIRECTIONS),
});

/** A `slot` is a word's place in the order of the clues. */
const moveSchema = v.variant('do', [
  /** An empty letter rubs the cell out. */
  v.object({ do: v.literal('write'), cell: count, letter: v.string() }),
  v.object({ do: v.literal('undo') }),
  v.object({ do: v.literal('check'), slot: count }),
  v.object({ do: v.literal('reveal'), slot: count, cell: count }),
]);

export const recordSchema = v.object({
  listId: v.string(),
  edition: v.optional(v.number()),
  language: v.picklist(LIST_LANGUAGES),
  isFillIn: v.boolean(),
  words: v.pipe(
    v.array(wordSchema),
    v.minLength(1),
    v.check((words) => {
      const rows = rowsOf(words);
      return words.flatMap(lettersOf).every(({ row, col, letter }) => rows[row]![col] === letter);
    }),
  ),
  /** The spellings of the words that were drawn for it, and that it could not take. */
  leftOut: v.array(v.string()),
  /** How many words of the list were passed over for having no clue. */
  unclued: count,
  moves: v.array(moveSchema),
});

export type CrosswordRecord = v.InferOutput<typeof recordSchema>;
export type Move = CrosswordRecord['moves'][number];

/**
 * The words with their list's corrections, or nothing if one no longer fits its cells. A word that
 * was only removed is still spelt rightly, so it stays.
 */
export function correctedWords(
  { words, language }: CrosswordRecord,
  corrections: (entry: Entry) => Entry | undefined,
): CrosswordRecord['words'] | undefined {
  const corrected = words.map((old) => {
    const entry = corrections(old) ?? old;
    const now = entry === old ? old : { ...old, ...gridWordOf(entry, language) };
    // The record holds a clue with its answer blanked, which differs from the list's for good.
    return now.spelling === old.spelling && now.clue === old.clue ? old : now;
  });
  return corrected.every(({ word }, place) => word === words[place]!.word) ? corrected : undefined;
}
