import { t } from './messages';
import { freshId } from '@/platform/entropy';
import { notify } from '@/ui/notices';
import type { PackedEntries } from '@/words/packedEntries';
import { readSummaries, writeList, type PackedList } from './listStore';
import { freeName } from './wording';

/** Gives the list as stored, or tells the player why it was not. */
export async function saveList(list: PackedList): Promise<PackedList | undefined> {
  const written = await writeList(list);
  if (written.ok) return written.value;
  notify(t(`fault.${written.error}`));
  return undefined;
}

export async function saveNewList(
  name: string,
  packed: PackedEntries,
): Promise<PackedList | undefined> {
  const others = await readSummaries();
  const unique = freeName(name, others.ok ? others.value : []);
  return saveList({ id: freshId(), name: unique, packed, revision: 0 });
}
