import type { ListsApi } from '@workers/lists';
import ListsWorker from '@workers/lists?worker';
import { computed, proxyRefs, shallowRef, watch } from 'vue';
import { useJob } from '@/platform/useJob';
import { useWorker } from '@/platform/useWorker';
import { notify } from '@/ui/notices';
import type { Preview } from '@/core/importer/preview';
import type { PackedWords } from '@/core/words/packedEntries';
import { tidyName } from '@/core/words/tidy';
import { updated, type Arrival, type PackedList } from '../editions';
import { t } from '../messages';
import { slipsOf, withBracketsSettled } from '../proofreading';
import { saveNewList, saveUpdate } from '../saving';
import { findMatch } from './findMatch';
import { useReading } from './useReading';

export type ImportHandle = ReturnType<typeof useImport>;

/** `words (1).csv` is what a second download of `words.csv` is called. */
const nameOfFile = ({ name }: File): string =>
  tidyName(name.replace(/(?: ?\(\d+\))?\.\w{1,5}$/, '').replaceAll('_', ' '));

function nameOf(file: File, { title, sheets, sheet }: Preview): string {
  const ofSheet = sheets.length > 1 ? tidyName(sheets[sheet] ?? '') : '';
  const isNamed = !/^(?:Sheet|Φύλλο) ?\d*$/.test(ofSheet);
  return (
    title ??
    ((isNamed && ofSheet) ||
      [nameOfFile(file), ofSheet].filter(Boolean).join(' – ') ||
      t('untitled'))
  );
}

/**
 * From a file to a stored list. Nothing is stored before `keep` or `update`. An edition that is here
 * already opens by itself, once `mayLeave`. Homework always takes the teacher's identity,
 * since the result goes back under it.
 */
export function useImport(
  file: File,
  onKept: (id: string) => void,
  mayLeave = (): boolean => true,
  isHomework = false,
) {
  const worker = useWorker<ListsApi>(ListsWorker);
  const reading = useReading(file, worker);
  const preview = computed(() => reading.job.lastValue);
  const matching = useJob((read: Preview) => findMatch(read, worker), {
    input: () => reading.job.value ?? null,
  });
  const wantsSplit = shallowRef(false);
  const isSplit = computed(() => wantsSplit.value && !!preview.value?.sections.length);
  const match = computed(() => (isSplit.value ? undefined : matching.value));
  const isSaving = shallowRef(false);
  const canKeep = computed(
    () => matching.status === 'done' && !isSaving.value && !!reading.job.value?.count,
  );

  const typedName = shallowRef<string>();
  const name = computed(
    () => typedName.value ?? (preview.value ? nameOf(file, preview.value) : ''),
  );
  // The list that is here knows its language better than a guess does.
  const language = computed(
    () =>
      reading.choices.value.language ??
      preview.value?.stamp?.language ??
      match.value?.list.language ??
      preview.value?.language ??
      'en',
  );

  // Whoever receives an exported list is not the one to proofread it.
  const proofreading = useJob((words: PackedWords) => slipsOf(words, worker), {
    input: () =>
      preview.value && !preview.value.stamp && !isHomework
        ? { packed: preview.value.packed, language: language.value }
        : null,
  });
  const sectionNames = computed(
    () => preview.value?.sections.map((each) => each.name || name.value) ?? [],
  );

  /** Keeps a list for each heading, and gives the first. One that is here already stays as it is. */
  async function saveSections(whole: Arrival): Promise<PackedList | undefined> {
    let first: PackedList | undefined;
    for (const [at, section] of [...(preview.value?.sections.entries() ?? [])].reverse()) {
      const packed = await withBracketsSettled({ ...whole, ...section }, worker);
      const found = await findMatch({ ...section, packed, settings: whole.settings }, worker);
      const twin = found.ok && found.value?.kind === 'twin' ? found.value.list : undefined;
      first =
        twin ??
        (await saveNewList({
          ...whole,
          packed,
          name: sectionNames.value[at] ?? whole.name,
          hasOwnName: false,
        }));
      if (!first) break;
    }
    return first;
  }

  async function save(write: (arrival: Arrival) => Promise<PackedList | undefined>): Promise<void> {
    if (!canKeep.value || !preview.value) return;
    const { packed, settings, stamp } = preview.value;
    const given = tidyName(typedName.value ?? '');
    isSaving.value = true;
    const saved = await write({
      name: given || nameOf(file, preview.value),
      hasOwnName: !!given,
      language: language.value,
      packed,
      settings,
      stamp,
    });
    if (saved) onKept(saved.id);
    else {
      isSaving.value = false;
      matching.retry();
    }
  }

  const isIdentityTaken = computed(
    () => !!match.value && match.value.list.identity === preview.value?.stamp?.origin?.identity,
  );

  /** Kept beside an edition of itself, it gets an identity of its own. */
  const keep = (): Promise<void> =>
    isHomework && isIdentityTaken.value
      ? update()
      : save((arrival) =>
          isSplit.value
            ? saveSections(arrival)
            : saveNewList(isIdentityTaken.value ? { ...arrival, stamp: undefined } : arrival),
        );

  const update = (): Promise<void> =>
    save(
      async (arrival) =>
        match.value && saveUpdate(match.value.list, updated(match.value.list, arrival, Date.now())),
    );

  watch([match, mayLeave], ([found]) => {
    if (!mayLeave() || (found?.kind !== 'same' && found?.kind !== 'earlier')) return;
    isSaving.value = true;
    notify(t(`match.${found.kind}`, { name: found.list.name }));
    onKept(found.list.id);
  });

  const fault = computed(() => reading.job.fault ?? matching.fault ?? reading.job.value?.lack);
  const rename = (typed: string): void => void (typedName.value = typed);
  return proxyRefs({
    ...reading,
    preview,
    fault,
    name,
    language,
    match,
    isIdentityTaken,
    canKeep,
    isSplit,
    sectionNames,
    /** A paste and a link have no name, and no encoding to go wrong. */
    isFile: file.name !== '',
    slips: computed(() => proofreading.lastValue ?? []),
    split: (isWanted: boolean): void => void (wantsSplit.value = isWanted),
    rename,
    keep,
    update,
  });
}
