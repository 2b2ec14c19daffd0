import { keyOf } from '@/core/results/result';
import { codesOf } from '@/core/results/roster';
import type { Row } from '@/core/results/table';
import { removeRows, type School } from '@/kit/results/classStore';
import { t } from '@/kit/results/messages';
import { putResult, readKeys, removeResults, type Stored } from '@/kit/results/resultStore';
import type { ResultKey } from '@/core/results/result';
import { t as common } from '@/platform/messages';
import { notify } from '@/ui/notices';
import { ask } from '@/ui/questions';

/** Says whether it was written, or tells the teacher why not. */
export async function reported(writing: Stored | Awaited<Stored>): Promise<boolean> {
  const written = await writing;
  if (!written.ok) notify(t(`fault.${written.error}`));
  return written.ok;
}

export async function removeWithUndo({ pupil, result }: Row): Promise<void> {
  if (!(await reported(removeResults([keyOf(result)])))) return;
  const undo = { label: common('undo'), run: () => void reported(putResult(result)) };
  notify(t('remove.done', { name: pupil.name }), undo);
}

async function remove(rows: Partial<School>, results: readonly ResultKey[]): Stored {
  const removed = await removeResults(results);
  return removed.ok ? removeRows(rows) : removed;
}

/** Asks first, and says whether they went. A pupil's results go with the pupil. */
export async function removeIfSure(
  title: string,
  rows: Partial<School>,
  results: readonly ResultKey[] = [],
): Promise<boolean> {
  const keys = await readKeys();
  if (!keys.ok) return reported(keys);
  const [codes, named] = [new Set(rows.pupils?.flatMap(codesOf)), new Set(results.map(String))];
  const going = keys.value.filter((key) => codes.has(key[1]) || named.has(String(key)));
  const message = t('remove.warning', { count: going.length });
  const isSure = await ask({ title, message, confirm: t('remove.confirm') });
  return isSure && reported(remove(rows, going));
}
