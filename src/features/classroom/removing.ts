import { t as common } from '@/platform/messages';
import type { Result } from '@/core/lib/result';
import type { StorageFault } from '@/platform/database';
import { notify } from '@/ui/notices';
import { ask } from '@/ui/questions';
import { t } from '@/kit/results/messages';
import { bringBack, removeResults } from './resultStore';
import { keyOf } from '@/core/results/result';
import type { Row } from '@/core/results/table';

/** Says whether it was written, or tells the teacher why not. */
export async function reported(writing: Promise<Result<unknown, StorageFault>>): Promise<boolean> {
  const written = await writing;
  if (!written.ok) notify(t(`fault.${written.error}`));
  return written.ok;
}

export async function removeWithUndo({ pupil, result }: Row): Promise<void> {
  if (!(await reported(removeResults(...keyOf(result))))) return;
  const undo = { label: common('undo'), run: () => void reported(bringBack(result)) };
  notify(t('remove.done', { name: pupil.name }), undo);
}

/** The results of one list, or of all. */
export async function removeIfSure(...list: [] | [identity: string]): Promise<void> {
  const title = t(list.length > 0 ? 'remove.ofList' : 'remove.all');
  if (await ask({ title, message: t('remove.warning'), confirm: t('remove.confirm') }))
    await reported(removeResults(...list));
}
