import { ok, type Result } from '@/core/lib/result';
import { readDigest } from '@/kit/progress/digest';
import { recall, standingOf, type Memory, type WordMemory } from '@/core/memory/standing';
import { trickyListId, trickyWords } from '@/core/memory/tricky';
import type { StorageFault } from '@/platform/database';
import { LIST_LANGUAGES, type ListLanguage } from '@/core/words/languages';
import { entryLine, entryOfLine, unpackEntries } from '@/core/words/packedEntries';
import { followCorrections } from '@/core/words/corrections';
import { wordsOfSentence } from '@/core/words/played';
import { readStoredList } from './listStore';
import { t } from './messages';

const MOST_WORDS = 20;
/** Some of the most missed may have left their lists since. */
const MOST_LOOKED_AT = 3 * MOST_WORDS;

interface TrickyList {
  readonly id: string;
  readonly language: ListLanguage;
  readonly lines: readonly string[];
}

export const trickyName = (): string => t('tricky.name');

type Origin = NonNullable<WordMemory['origin']>;

/** A word outlives its list. While the list stays, the word follows its corrections, or goes with it. */
async function linesNow(
  id: string,
  origins: readonly Origin[],
  language: ListLanguage,
): Promise<Map<Origin, string | undefined>> {
  const stored = await readStoredList(id);
  if (!stored.ok || !stored.value) return new Map(origins.map((each) => [each, each.entry]));
  const entries = unpackEntries(stored.value.packed);
  // A word that was missed in a dictation or a game is one of a sentence, and no entry of the list.
  const ofSentences = entries.flatMap(({ spelling }) => wordsOfSentence(spelling, language));
  const now = followCorrections(
    origins.map(({ entry }) => entryOfLine(entry)),
    { language, entries: [...ofSentences, ...entries] },
  );
  return new Map(origins.map((each, place) => [each, now[place] && entryLine(now[place])]));
}

async function trickyList(memory: Memory, language: ListLanguage): Promise<TrickyList> {
  const origins = trickyWords(memory, language).slice(0, MOST_LOOKED_AT);
  const byList = await Promise.all(
    [...new Set(origins.map(({ list }) => list))].map((id) =>
      linesNow(
        id,
        origins.filter(({ list }) => list === id),
        language,
      ),
    ),
  );
  const now = new Map(byList.flatMap((lines) => [...lines]));
  // A corrected word has a memory of its own, and leaves once that is known.
  const isLearnt = (line: string): boolean =>
    standingOf(recall(entryOfLine(line), { language }, memory)) === 'known';
  const lines = new Set(
    origins.flatMap((each) => now.get(each) ?? []).filter((line) => !isLearnt(line)),
  );
  return { id: trickyListId(language), language, lines: [...lines].slice(0, MOST_WORDS) };
}

/** The current player's, in these languages. One with no words is left out. */
export async function readTrickyLists(
  languages: readonly ListLanguage[] = LIST_LANGUAGES,
): Promise<Result<TrickyList[], StorageFault>> {
  const digest = await readDigest();
  if (!digest.ok) return digest;
  const lists = await Promise.all(languages.map((each) => trickyList(digest.value.words, each)));
  return ok(lists.filter(({ lines }) => lines.length > 0));
}
