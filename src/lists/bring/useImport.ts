import { computedAsync } from '@vueuse/core';
import { computed, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import { t } from '../messages';
import { tidyName } from '@/words/tidy';
import { readStoredList, type ListSummary } from '../listStore';
import { saveList, saveNewList } from '../saving';
import { useShelf } from '../shelf/useShelf';
import { isSameName } from '../wording';
import { useReading, type ReadingHandle } from './useReading';

export interface ImportHandle extends ReadingHandle {
  readonly name: Ref<string>;
  /** A stored list with these very entries. */
  readonly twin: Readonly<Ref<ListSummary | undefined>>;
  /** A stored list with this name, which the new one may correct. */
  readonly namesake: ComputedRef<ListSummary | undefined>;
  readonly canKeep: ComputedRef<boolean>;
  readonly keep: (replaced?: ListSummary) => Promise<void>;
}

/** `words (1).csv` is what a second download of `words.csv` is called. */
const nameOfFile = ({ name }: File): string =>
  tidyName(name.replace(/(?: ?\(\d+\))?\.\w{1,5}$/, '').replaceAll('_', ' '));

/** From a file to a stored list. Nothing is stored before `keep`. */
export function useImport(file: File, onKept: (id: string) => void): ImportHandle {
  const reading = useReading(file);
  const { preview, refusal, progress } = reading;
  const { lists, status } = useShelf();
  const name = shallowRef(nameOfFile(file) || t('untitled'));
  const isComparing = shallowRef(false);
  const isSaving = shallowRef(false);

  watch(
    () => preview.value?.title,
    (title) => (name.value = title ?? name.value),
  );

  const twin = computedAsync(
    async () => {
      const { count, packed } = preview.value ?? {};
      for (const list of lists.value.filter((each) => count && each.count === count)) {
        const stored = await readStoredList(list.id);
        if (stored.ok && stored.value?.packed === packed) return list;
      }
      return undefined;
    },
    undefined,
    isComparing,
  );

  const namesake = computed(() =>
    lists.value.find((list) => isSameName(list.name, tidyName(name.value))),
  );

  const canKeep = computed(() => {
    const isBusy = progress.value !== undefined || isComparing.value || isSaving.value;
    return !isBusy && status.value !== 'loading' && !refusal.value && !!preview.value?.count;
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

  return { ...reading, name, twin, namesake, canKeep, keep };
}
