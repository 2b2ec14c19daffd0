import type { CrosswordApi } from '@workers/crossword';
import { fail, type Result } from '@/core/lib/result';
import { loadPackedList } from '@/kit/lists/library';
import { readMemory } from '@/kit/progress/memory';
import { isDue } from '@/core/memory/standing';
import { freshSeed } from '@/platform/entropy';
import { dayOf, today } from '@/platform/today';
import type { JobContext } from '@/platform/useJob';
import type { WorkerClient } from '@/platform/workerClient';
import { readLog } from '@/kit/players/log';
import type { DealRefusal, DealRequest } from '../ai/dealer';
import { sourceOf } from '../game';
import type { CrosswordRecord } from '../rules/record';

export type DealFault = DealRefusal | 'missing' | 'failed';

/** With no storage, a list is played as new. */
async function readTurn(listId: string): Promise<Pick<DealRequest, 'due' | 'met'>> {
  const [memory, log] = await Promise.all([readMemory(), readLog('source', sourceOf(listId))]);
  const events = log.ok ? log.value : [];
  // A crossword does not settle a due word, which would otherwise be in every one of the day.
  const hadToday = new Set(
    events.filter(({ time }) => dayOf(time) === today.value).map(({ subject }) => subject),
  );
  const due = [...memory]
    .filter(([subject, word]) => isDue(word, today.value) && !hadToday.has(subject))
    .sort(([, a], [, b]) => a.stability - b.stability);
  return {
    due: due.map(([subject]) => subject),
    met: events.map(({ subject }) => subject),
  };
}

export async function dealFrom(
  listId: string,
  worker: WorkerClient<CrosswordApi>,
  job: JobContext,
): Promise<Result<CrosswordRecord, DealFault>> {
  const list = await loadPackedList(listId);
  if (!list.ok) return fail(list.error === 'missing' ? 'missing' : 'failed');
  const { packed, language } = list.value;
  const request = { listId, language, seed: freshSeed(), ...(await readTurn(listId)) };
  const dealt = await worker.call(async (remote) => remote.deal(packed, request), job);
  return dealt.ok ? dealt.value : fail('failed');
}

/** A list that can't be read counts as unchanged. */
export async function isStillIn(listId: string, record: CrosswordRecord): Promise<boolean> {
  if (record.listId !== listId) return false;
  const list = await loadPackedList(listId);
  if (!list.ok) return true;
  const lines = `\n${list.value.packed.replaceAll('\t', '\n')}\n`;
  return record.words.every(({ spelling }) => lines.includes(`\n${spelling}\n`));
}
