import type { MemoryApi } from '@workers/memory';
import type { Remote } from 'comlink';
import { STICKER_SOURCE } from '@/core/memory/stickers';
import { loadPackedList } from '@/kit/lists/library';
import { logAnswers } from '@/kit/players/log';
import { playerId } from '@/kit/players/players';
import { studyDayOf } from '@/platform/today';
import { readMemory } from '../digest';
import { studyOf } from '../today';
import { nextSticker, readStickers, stickerChanges, type Sticker } from './earned';

export interface Award extends Sticker {
  readonly listName: string;
  readonly next: Sticker;
}

/** Logs a sticker if the list has earned one. If storage fails, a later visit finds it still owed. */
export async function awardSticker(
  listId: string,
  worker: Remote<MemoryApi>,
): Promise<Award | undefined> {
  const owner = playerId.value;
  const [list, memory, earned] = await Promise.all([
    loadPackedList(listId),
    readMemory(),
    readStickers(),
  ]);
  if (!list.ok || !memory.ok || !earned.ok) return undefined;
  const { identity, name: listName } = list.value;
  const subject = `sticker/${identity}`;
  const before = earned.value.filter(({ event }) => event.subject === subject);
  const last = before.at(-1)?.event;
  const study = await studyOf(list.value);
  if (!(await worker.earnsSticker(study, memory.value, last && studyDayOf(last.time))))
    return undefined;
  const sticker = nextSticker(earned.value);
  await logAnswers(
    [{ source: STICKER_SOURCE, subject, step: sticker.name, result: 'right', entry: listName }],
    // Two tabs that award one sticker log one event.
    { owner, batch: `${owner}-${before.length}` },
  );
  stickerChanges.value++;
  return { ...sticker, listName, next: nextSticker([...earned.value, sticker]) };
}
