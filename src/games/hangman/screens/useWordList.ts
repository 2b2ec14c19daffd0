import { shallowRef, type Ref } from 'vue';
import type { Language } from '@/i18n';
import { ok, type Result } from '@/lib/result';
import { everydayListId, loadList, type LoadFault, type WordList } from '@/lists/library';

export interface ListHolder {
  /** The list that was opened last. */
  readonly current: Readonly<Ref<WordList | null>>;
  /** The everyday list of `language` stands in for one that has been deleted. */
  readonly open: (id: string, language: Language) => Promise<WordList | null>;
}

export function useWordList(): ListHolder {
  const current = shallowRef<WordList | null>(null);

  const load = async (id: string): Promise<Result<WordList, LoadFault>> =>
    current.value?.id === id ? ok(current.value) : loadList(id);

  async function open(id: string, language: Language): Promise<WordList | null> {
    let loaded = await load(id);
    if (!loaded.ok && loaded.error === 'missing') loaded = await load(everydayListId(language));
    return loaded.ok ? (current.value = loaded.value) : null;
  }

  return { current, open };
}
