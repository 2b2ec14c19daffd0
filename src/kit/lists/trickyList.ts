import { ok, type Result } from '@/core/lib/result';
import { readDigest } from '@/kit/progress/digest';
import type { Memory } from '@/core/memory/standing';
import { trickyListId, trickyWords } from '@/core/memory/tricky';
import type { StorageFault } from '@/platform/database';
import { LIST_LANGUAGES, type ListLanguage } from '@/core/words/languages';
import { entryOfLine } from '@/core/words/packedEntries';
import { wordOf } from '@/core/words/word';
import { readStoredList } from './listStore';
import { t } from './messages';

const MOST_WORDS = 20;

interface TrickyList {
  readonly id: string;
  readonly language: ListLanguage;
  readonly lines: readonly string[];
}

export const trickyName = (): string => t('tricky.name');

/** A word outlives its list. But if the list stays and the word has gone, it was a slip of its author's. */
async function trickyList(memory: Memory, language: ListLanguage): Promise<TrickyList> {
  const sources = new Map<string, ReturnType<typeof readStoredList>>();
  const lines: string[] = [];
  for (const { entry, list } of trickyWords(memory, language)) {
    const reading = sources.get(list) ?? readStoredList(list);
    sources.set(list, reading);
    const source = await reading;
    const { headword } = wordOf(entryOfLine(entry).spelling, language);
    const isWithdrawn = source.ok && source.value && !source.value.packed.includes(headword);
    if (!isWithdrawn && lines.push(entry) === MOST_WORDS) break;
  }
  return { id: trickyListId(language), language, lines };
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
