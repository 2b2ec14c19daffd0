import type { ListsApi } from '@workers/lists';
import ListsWorker from '@workers/lists?worker';
import type { Language } from '@/i18n';
import { fail, ok, type Result } from '@/lib/result';
import { createWorkerClient } from '@/platform/workerClient';
import type { Entry } from '@/words/entry';
import { guessLanguage } from '@/words/guessLanguage';
import type { ListLanguage } from '@/words/languages';
import { unpackEntries, type PackedEntries } from '@/words/packedEntries';
import { builtInList, type BuiltInList } from './builtInLists';
import { readStoredList, type PackedList } from './listStore';

export interface WordList {
  readonly id: string;
  readonly name: string;
  readonly language: ListLanguage;
  readonly isBuiltIn: boolean;
  readonly entries: readonly Entry[];
}

export type LoadFault = 'missing' | 'unreadable';

export const everydayListId = (language: Language): string => `${language}-everyday`;

async function fetchEntries({ path, kind }: BuiltInList): Promise<PackedEntries | undefined> {
  const response = await fetch(path);
  if (!response.ok) return undefined;
  // A word a line is the packed form already, so a first game starts without the reader.
  if (kind !== 'theme') return (await response.text()).trim();
  const file = await response.blob();
  const reader = createWorkerClient<ListsApi>(() => new ListsWorker());
  const answer = await reader.call(async (worker) => worker.read(file));
  reader.stop();
  return answer.ok && answer.value.ok ? answer.value.value.packed : undefined;
}

export async function loadPackedList(id: string): Promise<Result<PackedList, LoadFault>> {
  const builtIn = builtInList(id);
  if (builtIn) {
    const packed = await fetchEntries(builtIn).catch(() => undefined);
    return packed ? ok({ id, name: builtIn.name, packed, revision: 0 }) : fail('unreadable');
  }
  const stored = await readStoredList(id);
  if (!stored.ok) return fail('unreadable');
  return stored.value ? ok(stored.value) : fail('missing');
}

/** A stored or built-in list, for a game to deal from. */
export async function loadList(id: string): Promise<Result<WordList, LoadFault>> {
  const list = await loadPackedList(id);
  if (!list.ok) return list;
  const { name, packed } = list.value;
  const entries = unpackEntries(packed);
  const builtIn = builtInList(id);
  const language = builtIn?.language ?? guessLanguage(entries.map(({ spelling }) => spelling));
  return ok({ id, name, language, isBuiltIn: !!builtIn, entries });
}
