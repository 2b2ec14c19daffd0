import type { Language } from '@/platform/i18n';
import { fail, ok, type Result } from '@/core/lib/result';
import { trickyLanguageOf } from '@/core/memory/tricky';
import type { ListLanguage } from '@/core/words/languages';
import type { PackedWords } from '@/core/words/packedEntries';
import { builtInList, type BuiltInList } from './builtInLists';
import type { PackedList } from './editions';
import { readStoredList } from './listStore';
import { readTrickyLists, trickyName } from './trickyList';

export type LoadFault = 'missing' | 'unreadable';

export const everydayListId = (language: Language): string => `${language}-everyday`;

const VERB_FORMS = ['infinitive', 'past simple', 'past participle'];

/** A built-in list's file is packed already. In the course's, each list opens with its name and rule. */
async function fetchWords(list: BuiltInList): Promise<Omit<PackedWords, 'language'> | undefined> {
  const response = await fetch(list.path);
  if (!response.ok) return undefined;
  const text = (await response.text()).trim();
  if (!list.part) return { packed: text };
  const own = text.split('\n\n').find((each) => each.startsWith(`${list.name}\n`));
  const [, rule, ...lines] = own?.split('\n') ?? [];
  const settings = { rule, ...(list.part === 'verbs' && { formHeadings: VERB_FORMS }) };
  return { packed: lines.join('\n'), settings };
}

/** A list that is in no store has one edition, and nobody edits it. */
export const isStored = (id: string): boolean => !builtInList(id) && !trickyLanguageOf(id);

function unstored(id: string, content: PackedWords & { name: string }): Result<PackedList, never> {
  const origin = { identity: id, editions: [0], hasOwnName: false, predatesIdentity: false };
  return ok({ id, ...content, revision: 0, ...origin });
}

async function loadTrickyList(
  id: string,
  language: ListLanguage,
): Promise<Result<PackedList, LoadFault>> {
  const read = await readTrickyLists([language]);
  if (!read.ok) return fail('unreadable');
  return unstored(id, {
    name: trickyName(),
    language,
    packed: read.value[0]?.lines.join('\n') ?? '',
  });
}

export async function loadPackedList(id: string): Promise<Result<PackedList, LoadFault>> {
  const builtIn = builtInList(id);
  if (builtIn) {
    const words = await fetchWords(builtIn).catch(() => undefined);
    const { name, language } = builtIn;
    return words?.packed ? unstored(id, { name, language, ...words }) : fail('unreadable');
  }
  const trickyLanguage = trickyLanguageOf(id);
  if (trickyLanguage) return loadTrickyList(id, trickyLanguage);
  const stored = await readStoredList(id);
  if (!stored.ok) return fail('unreadable');
  return stored.value ? ok(stored.value) : fail('missing');
}
