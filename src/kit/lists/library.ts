import type { ListsApi } from '@workers/lists';
import ListsWorker from '@workers/lists?worker';
import type { Language } from '@/platform/i18n';
import { fail, ok, type Result } from '@/core/lib/result';
import { trickyLanguageOf } from '@/core/memory/tricky';
import { createWorkerClient } from '@/platform/workerClient';
import type { Entry } from '@/core/words/entry';
import type { ListLanguage } from '@/core/words/languages';
import { unpackEntries, type PackedWords } from '@/core/words/packedEntries';
import { builtInList, type BuiltInList } from './builtInLists';
import { editionOf, type PackedList } from './editions';
import { readStoredList } from './listStore';
import { readTrickyLists, trickyName } from './trickyList';

export interface WordList {
  readonly id: string;
  readonly name: string;
  readonly language: ListLanguage;
  /** With the edition, it names the list on any device. A built-in list's is its id. */
  readonly identity: string;
  readonly edition: number;
  readonly isBuiltIn: boolean;
  readonly entries: readonly Entry[];
}

export type LoadFault = 'missing' | 'unreadable';

export const everydayListId = (language: Language): string => `${language}-everyday`;

const VERB_FORMS = ['infinitive', 'past simple', 'past participle'];

async function fetchWords(list: BuiltInList): Promise<Omit<PackedWords, 'language'> | undefined> {
  const response = await fetch(list.path);
  if (!response.ok) return undefined;
  if (list.part) {
    const [, rule, ...lines] = (await response.text()).trim().split('\n');
    const settings = { rule, ...(list.part === 'verbs' && { formHeadings: VERB_FORMS }) };
    return { packed: lines.join('\n'), settings };
  }
  // A word a line is the packed form already, so a first game starts without the reader.
  if (list.kind !== 'theme') return { packed: (await response.text()).trim() };
  const file = await response.blob();
  const reader = createWorkerClient<ListsApi>(() => new ListsWorker());
  const answer = await reader.call(async (worker) => worker.read(file));
  reader.stop();
  return answer.ok && answer.value.ok ? { packed: answer.value.value.packed } : undefined;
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

/** A stored or built-in list, for a game to deal from. */
export async function loadList(id: string): Promise<Result<WordList, LoadFault>> {
  const list = await loadPackedList(id);
  if (!list.ok) return list;
  const { name, language, identity, packed } = list.value;
  const [edition, isBuiltIn] = [editionOf(list.value), !!builtInList(id)];
  return ok({ id, name, language, identity, edition, isBuiltIn, entries: unpackEntries(packed) });
}
