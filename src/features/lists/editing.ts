import { formatNumber } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import { t } from '@/kit/lists/messages';
import { fail, ok, type Result } from '@/core/lib/result';
import { notify } from '@/ui/notices';
import { flawOf } from '@/core/words/admission';
import { withoutMarkers } from '@/core/words/brackets';
import type { Entry } from '@/core/words/entry';
import { guessLanguage } from '@/core/words/guessLanguage';
import { LANGUAGE_FACTS, type ListLanguage } from '@/core/words/languages';
import { LONGEST_HEADWORD, MOST_ENTRIES } from '@/core/words/limits';
import { entryLine, entryOfLine } from '@/core/words/packedEntries';
import { edited, stateOf, type PackedList } from '@/kit/lists/editions';
import { deleteList, readStoredList } from '@/kit/lists/listStore';
import { withBracketsSettled } from '@/kit/lists/proofreading';
import { saveList, saveNewList, undoUpdate } from '@/kit/lists/saving';
import type { OpenList } from '@/kit/lists/useOpenList';

function languageOfFirstWord(spelling: string, chosen: ListLanguage): ListLanguage {
  const guessed = guessLanguage([spelling]);
  const isOtherAlphabet = LANGUAGE_FACTS[guessed].alphabet !== LANGUAGE_FACTS[chosen].alphabet;
  return isOtherAlphabet || chosen === 'en' ? guessed : chosen;
}

/**
 * Puts an entry at a place, which may be just past the end, and gives its spelling as it is shown.
 * A refusal is worded for the player.
 */
export async function putEntry(
  { list, lines, worker, change }: OpenList,
  place: number,
  typed: Entry,
): Promise<Result<string, string>> {
  if (!list) return fail(t('entry.unsaved'));
  const { packed } = list;
  // A new list has only a guess at its language until it has words.
  const language = packed ? list.language : languageOfFirstWord(typed.spelling, list.language);
  const entry = entryOfLine(
    await withBracketsSettled({ packed: entryLine(typed), language }, worker),
  );
  const flaw = flawOf(entry.spelling, language);
  if (flaw) return fail(t(`skip.${flaw}`, { longest: LONGEST_HEADWORD }));
  if (place >= MOST_ENTRIES) return fail(t('entry.full', { entries: formatNumber(MOST_ENTRIES) }));
  const places = await worker.call((remote) => remote.placesOf(packed, language, entry.spelling));
  if (!places.ok) return fail(common('workerFailed'));
  if (places.value.some((other) => other !== place)) return fail(t('skip.repeat'));
  const changed = lines.toSpliced(place, 1, entryLine(entry));
  const isSaved = await change({ packed: changed.join('\n'), language });
  return isSaved ? ok(withoutMarkers(entry.spelling, language).text) : fail(t('entry.unsaved'));
}

export async function removeEntry(open: OpenList, place: number): Promise<void> {
  const { list, lines, change } = open;
  const line = lines[place];
  if (!list || !line || !(await change({ packed: lines.toSpliced(place, 1).join('\n') }))) return;

  // By then the list may have changed again, or its screen may be gone.
  const putBack = async (): Promise<void> => {
    const stored = await readStoredList(list.id);
    if (!stored.ok || !stored.value) {
      notify(t('fault.missing'));
      return;
    }
    const others = stored.value.packed.split('\n').filter((other) => other && other !== line);
    const packed = others.toSpliced(place, 0, line).join('\n');
    await saveList(edited(stored.value, { packed }, Date.now()));
  };
  const message = t('deleted', {
    name: withoutMarkers(entryOfLine(line).spelling, list.language).text,
  });
  notify(message, { label: common('undo'), run: () => void putBack() });
}

/** Says whether the list is gone. */
export async function removeList(list: PackedList): Promise<boolean> {
  const removed = await deleteList(list.id);
  if (!removed.ok) notify(t(`fault.${removed.error}`));
  else {
    const undo = { label: common('undo'), run: () => void saveList(list) };
    notify(t('deleted', { name: list.name }), undo);
  }
  return removed.ok;
}

/** Makes a new list of this one and those others, and gives it. */
export async function joinLists(
  { list, worker }: OpenList,
  ids: readonly string[],
): Promise<PackedList | undefined> {
  const read = await Promise.all(ids.map(readStoredList));
  const others = read.flatMap((each) => (each.ok ? (each.value ?? []) : []));
  if (!list || others.length < ids.length) {
    notify(t('fault.unreadable'));
    return undefined;
  }
  const joined = await worker.call((remote) => remote.joinedLists([list, ...others]));
  if (!joined.ok) {
    notify(common('workerFailed'));
    return undefined;
  }
  if (!joined.value) {
    notify(t('entry.full', { entries: formatNumber(MOST_ENTRIES) }));
    return undefined;
  }
  return saveNewList({ ...joined.value, name: t('join.name'), hasOwnName: false });
}

/** The swap is stored as an update is, so it can be undone until the words are next changed. */
export async function swapList({ list, worker }: OpenList): Promise<void> {
  if (!list) return;
  const swapped = await worker.call((remote) => remote.swappedList(list));
  if (!swapped.ok) {
    notify(common('workerFailed'));
    return;
  }
  const { count, leftOut, ...words } = swapped.value;
  if (count === 0 || leftOut > count) {
    notify(t('swap.refused'));
    return;
  }
  if (await saveList({ ...edited(list, words, Date.now()), before: stateOf(list) })) {
    const undo = { label: common('undo'), run: () => void undoUpdate(list.id) };
    notify(t('swap.done', { count: leftOut }), undo);
  }
}
