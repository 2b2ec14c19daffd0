import * as v from 'valibot';
import type { ListLanguage } from './languages';

export const entrySchema = v.object({
  /** The cell as its author wrote it. */
  spelling: v.string(),
  /** A translation, a definition or an emoji. */
  clue: v.optional(v.string()),
});

/** One line of a list, as it is stored. */
export type Entry = Readonly<v.InferOutput<typeof entrySchema>>;

export interface ListWords {
  readonly language: ListLanguage;
  readonly entries: readonly Entry[];
}

export const partSchema = v.union([
  v.pipe(v.number(), v.integer(), v.minValue(0)),
  v.literal('meaning'),
]);

/** What is asked of an entry: its meaning, or one of its forms, of which a plain word has only 0. */
export type Part = v.InferOutput<typeof partSchema>;
