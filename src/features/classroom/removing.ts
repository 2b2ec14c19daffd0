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
export async function reported(writing: Stored): Promise<boolean> {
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
  const keys = await readKeys();
  if (!keys.ok) return keys;
  const codes = new Set(rows.pupils?.flatMap(codesOf));
  const theirs = keys.value.filter(([, code]) => codes.has(code));
  const removed = await removeResults([...results, ...theirs]);
  return removed.ok ? removeRows(rows) : removed;
}

/** Asks first, and says whether they went. A pupil's results go with the pupil. */
export async function removeIfSure(
  title: string,
  rows: Partial<School>,
  results: readonly ResultKey[] = [],
): Promise<boolean> {
  const isSure = await ask({ title, message: t('remove.warning'), confirm: t('remove.confirm') });
  return isSure && reported(remove(rows, results));
}
