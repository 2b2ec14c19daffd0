import { formatNumber } from '@/platform/i18n';
import { t as common } from '@/platform/messages';
import { t } from '@/kit/lists/messages';
import { fail, ok, type Result } from '@/core/lib/result';
import { notify } from '@/ui/notices';
import { flawOf } from '@/core/words/admission';
import type { Entry } from '@/core/words/entry';
import { guessLanguage } from '@/core/words/guessLanguage';
import { LANGUAGE_FACTS, type ListLanguage } from '@/core/words/languages';
import { LONGEST_HEADWORD, MOST_ENTRIES } from '@/core/words/limits';
import { entryLine, entryOfLine } from '@/core/words/packedEntries';
import { edited, type PackedList } from '@/kit/lists/editions';
import { deleteList, readStoredList } from '@/kit/lists/listStore';
import { saveList } from '@/kit/lists/saving';
import type { OpenList } from '@/kit/lists/useOpenList';

function languageOfFirstWord(spelling: string, chosen: ListLanguage): ListLanguage {
  const guessed = guessLanguage([spelling]);
  const isOtherAlphabet = LANGUAGE_FACTS[guessed].alphabet !== LANGUAGE_FACTS[chosen].alphabet;
  return isOtherAlphabet || chosen === 'en' ? guessed : chosen;
}

/** Puts an entry at a place, which may be just past the end. A refusal is worded for the player. */
export async function putEntry(
  { list, lines, worker, change }: OpenList,
  place: number,
  entry: Entry,
): Promise<Result<void, string>> {
  if (!list) return fail(t('entry.unsaved'));
  const { packed, language } = list;
  const flaw = flawOf(entry.spelling, language);
  if (flaw) return fail(t(`skip.${flaw}`, { longest: LONGEST_HEADWORD }));
  if (place >= MOST_ENTRIES) return fail(t('entry.full', { entries: formatNumber(MOST_ENTRIES) }));
  const places = await worker.call((remote) => remote.placesOf(packed, language, entry.spelling));
  if (!places.ok) return fail(common('workerFailed'));
  if (places.value.some((other) => other !== place)) return fail(t('skip.repeat'));
  const changed = lines.toSpliced(place, 1, entryLine(entry));
  // A new list has only a guess at its language until it has words.
  const first = packed ? {} : { language: languageOfFirstWord(entry.spelling, language) };
  const isSaved = await change({ packed: changed.join('\n'), ...first });
  return isSaved ? ok(undefined) : fail(t('entry.unsaved'));
}

export async function removeEntry(open: OpenList, place: number): Promise<void> {
  const { list, lines, change } = open;
  const [id, line] = [list?.id, lines[place]];
  if (!id || !line || !(await change({ packed: lines.toSpliced(place, 1).join('\n') }))) return;

  // By then the list may have changed again, or its screen may be gone.
  const putBack = async (): Promise<void> => {
    const stored = await readStoredList(id);
    if (!stored.ok || !stored.value) {
      notify(t('fault.missing'));
      return;
    }
    const others = stored.value.packed.split('\n').filter((other) => other && other !== line);
    const packed = others.toSpliced(place, 0, line).join('\n');
    await saveList(edited(stored.value, { packed }, Date.now()));
  };
  const message = t('deleted', { name: entryOfLine(line).spelling });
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
