import { t } from './messages';
import { t as common } from '@/platform/messages';
import { freshId } from '@/platform/entropy';
import { notify } from '@/ui/notices';
import { newList, withUpdateUndone, type Arrival, type PackedList } from './editions';
import { readStoredList, readSummaries, writeList } from './listStore';
import { freeName } from '@/core/words/names';

/** Gives the list as stored, or tells the player why it was not. */
export async function saveList(list: PackedList): Promise<PackedList | undefined> {
  const written = await writeList(list);
  if (written.ok) return written.value;
  notify(t(`fault.${written.error}`));
  return undefined;
}

/** No two lists on the shelf have one name. */
async function saveUnderFreeName(list: PackedList): Promise<PackedList | undefined> {
  const shelf = await readSummaries();
  const others = shelf.ok ? shelf.value.filter(({ id }) => id !== list.id) : [];
  return saveList({ ...list, name: freeName(list.name, others) });
}

export const saveNewList = (arrival: Arrival): Promise<PackedList | undefined> =>
  saveUnderFreeName(newList(freshId(), arrival, Date.now()));

export async function saveUpdate(
  list: PackedList,
  next: PackedList,
): Promise<PackedList | undefined> {
  const saved = await saveUnderFreeName(next);
  if (saved?.before && saved.before !== list.before) {
    const undo = { label: common('undo'), run: () => void undoUpdate(list.id) };
    notify(t('update.done', { name: saved.name }), undo);
  }
  return saved;
}

/** Reads the list anew, since it may have changed or gone while the offer stood. */
export async function undoUpdate(id: string): Promise<void> {
  const stored = await readStoredList(id);
  if (!stored.ok) notify(t('fault.unreadable'));
  else if (!stored.value?.before) notify(t('update.tooLate'));
  else if (await saveUnderFreeName(withUpdateUndone(stored.value, Date.now()))) {
    notify(t('update.undone'));
  }
}
