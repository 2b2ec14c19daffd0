import { computedAsync } from '@vueuse/core';
import { computed, proxyRefs, shallowRef, watch } from 'vue';
import { t } from '../messages';
import { tidyName } from '@/words/tidy';
import { readStoredList, type ListSummary } from '../listStore';
import { saveList, saveNewList } from '../saving';
import { useShelf } from '../shelf/useShelf';
import { isSameName } from '../wording';
import { useReading } from './useReading';

/** `words (1).csv` is what a second download of `words.csv` is called. */
const nameOfFile = ({ name }: File): string =>
  tidyName(name.replace(/(?: ?\(\d+\))?\.\w{1,5}$/, '').replaceAll('_', ' '));

/** From a file to a stored list. Nothing is stored before `keep`. */
export function useImport(file: File, onKept: (id: string) => void) {
  const reading = useReading(file);
  const { preview, refusal, progress } = reading;
  const shelf = useShelf();
  const name = shallowRef(nameOfFile(file) || t('untitled'));
  const isComparing = shallowRef(false);
  const isSaving = shallowRef(false);

  watch(
    () => preview.value?.title,
    (title) => (name.value = title ?? name.value),
  );

  /** A stored list with these very entries. */
  const twin = computedAsync(
    async () => {
      const { count, packed } = preview.value ?? {};
      for (const list of shelf.lists.filter((each) => count && each.count === count)) {
        const stored = await readStoredList(list.id);
        if (stored.ok && stored.value?.packed === packed) return list;
      }
      return undefined;
    },
    undefined,
    isComparing,
  );

  /** A stored list with this name, which the new one may correct. */
  const namesake = computed(() =>
    shelf.lists.find((list) => isSameName(list.name, tidyName(name.value))),
  );

  const canKeep = computed(() => {
    const isBusy = progress.value !== undefined || isComparing.value || isSaving.value;
    return !isBusy && !shelf.isLoading && !refusal.value && !!preview.value?.count;
  });

  async function keep(replaced?: ListSummary): Promise<void> {
    if (!canKeep.value || !preview.value) return;
    if (twin.value) {
      onKept(twin.value.id);
      return;
    }
    const { packed } = preview.value;
    isSaving.value = true;
    const saved = replaced
      ? await saveList({ ...replaced, packed })
      : await saveNewList(tidyName(name.value) || t('untitled'), packed);
    if (saved) onKept(saved.id);
    else isSaving.value = false;
  }

  return proxyRefs({
    ...reading,
    name,
    rename: (typed: string) => (name.value = typed),
    twin,
    namesake,
    canKeep,
    keep,
  });
}

export type ImportHandle = ReturnType<typeof useImport>;
