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

export const DIRECTIONS_OF_ASKING = ['word', 'meaning', 'both'] as const;

/** How a list's author wants it asked. */
export interface ListSettings {
  /** One line, shown before the list's first round and under a mistake that breaks it. */
  readonly rule?: string;
  /** What a pupil writes. It is the word unless this says otherwise. */
  readonly direction?: (typeof DIRECTIONS_OF_ASKING)[number];
  /** Only the first of an entry's forms is asked. */
  readonly ignoresForms?: boolean;
  /** The headings of a verb table's columns. */
  readonly formHeadings?: readonly string[];
}

export interface ListWords {
  readonly settings?: ListSettings;
  readonly language: ListLanguage;
  readonly entries: readonly Entry[];
}

export const partSchema = v.union([
  v.pipe(v.number(), v.integer(), v.minValue(0)),
  v.literal('meaning'),
]);

/** What is asked of an entry: its meaning, or one of its forms, of which a plain word has only 0. */
export type Part = v.InferOutput<typeof partSchema>;
