import * as v from 'valibot';
import { guessLanguage } from '@/core/words/guessLanguage';
import { LIST_LANGUAGES, type ListLanguage } from '@/core/words/languages';
import { entryOfLine, type PackedEntries } from '@/core/words/packedEntries';
import { settingsSchema } from '@/core/words/settings';
import { editionAt, IDENTITY_LENGTH, MOST_EDITIONS, type ListState } from './editions';

/** A list's state without its entries, as a row and a backup hold it. */
export const labelSchema = v.object({
  name: v.string(),
  language: v.picklist(LIST_LANGUAGES),
  settings: v.optional(settingsSchema),
  identity: v.pipe(v.string(), v.regex(/^\w+$/), v.maxLength(IDENTITY_LENGTH)),
  editions: v.pipe(
    v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(36 ** 7 - 1))),
    v.minLength(1),
    v.maxLength(MOST_EDITIONS),
    v.readonly(),
  ),
  hasOwnName: v.boolean(),
  predatesIdentity: v.boolean(),
});

const common = { id: v.string(), revision: v.number(), time: v.number(), count: v.number() };

/** Version 1 stored no identity. Every copy of one backup derives the same identity. */
export const firstOrigin = (
  id: string,
  edition: number,
): Omit<ListState, 'name' | 'language' | 'packed'> => ({
  identity: id.slice(-IDENTITY_LENGTH),
  editions: [edition],
  hasOwnName: false,
  predatesIdentity: true,
});

export const languageOfEntries = (packed: PackedEntries): ListLanguage =>
  guessLanguage(packed.split('\n', 5000).map((line) => entryOfLine(line).spelling));

/** A row of `lists`. Its entries lie apart, in `listEntries`, so that the shelf loads at once. */
export const summarySchema = v.union([
  v.object({
    ...common,
    ...labelSchema.entries,
    version: v.picklist([2, 3]),
    before: v.optional(labelSchema),
  }),
  v.pipe(
    v.object({ ...common, name: v.string(), version: v.literal(1) }),
    v.transform((row) => ({
      ...row,
      ...firstOrigin(row.id, editionAt(row.time)),
      // Only its entries can tell.
      language: undefined,
      before: undefined,
    })),
  ),
]);

export type ListSummary = v.InferOutput<typeof summarySchema>;
