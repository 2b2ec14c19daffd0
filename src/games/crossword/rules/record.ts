import * as v from 'valibot';
import { lettersOf, rowsOf } from '@/core/puzzles/layout';
import { DIRECTIONS } from '@/core/lib/grid';
import { isPlainWord } from '@/core/words/alphabet';
import { LIST_LANGUAGES } from '@/core/words/languages';

/** Past any word that a list admits. It keeps a damaged record from filling the memory. */
const LARGEST_SIDE = 100;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const line = v.pipe(count, v.maxValue(LARGEST_SIDE));

const wordSchema = v.object({
  word: v.pipe(
    v.string(),
    v.maxLength(LARGEST_SIDE),
    v.check((word) => isPlainWord(word)),
  ),
  spelling: v.string(),
  clue: v.optional(v.string()),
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
