import type { ListsApi } from '@workers/lists';
import { fail, ok, type Result } from '@/core/lib/result';
import type { WorkerClient } from '@/platform/workerClient';
import type { Changes } from '@/core/words/changes';
import type { Preview } from '@/core/importer/preview';
import { asksAlike, relationOf, settingsAfter, type PackedList } from '../editions';
import { readStoredList, readSummaries } from '../listStore';

/** A stored list, and what an arriving one is to it. */
export type Match =
  | {
      readonly kind: 'same' | 'earlier' | 'twin';
      readonly list: PackedList;
      readonly changes?: undefined;
    }
  | {
      readonly kind: 'later' | 'parallel' | 'similar';
      readonly list: PackedList;
      readonly changes: Changes;
    };

type Incoming = Pick<Preview, 'packed' | 'count' | 'stamp' | 'settings'>;
type Comparer = Pick<WorkerClient<ListsApi>, 'call'>;

async function matchOf(
  list: PackedList,
  { packed, stamp, settings }: Incoming,
  worker: Comparer,
): Promise<Result<Match, 'failed'>> {
  const origin = stamp?.origin;
  const isEdition = origin?.identity === list.identity && !stamp?.isEdited;
  const kind = isEdition ? relationOf(list, origin.edition) : 'similar';
  if (kind === 'same' || kind === 'earlier') return ok({ kind, list });
  // A class's results are filed under the identity, so taking another is always the player's choice.
  const isStranger = origin && origin.identity !== list.identity && !list.predatesIdentity;
  const language = stamp?.language ?? list.language;
  const next = { packed, language, settings: settingsAfter(list, { stamp, settings }) };
  if (!isStranger && asksAlike(list, next)) return ok({ kind: 'twin', list });
  const changes = await worker.call((remote) =>
    remote.changesBetween(list.packed, packed, list.language),
  );
  return changes.ok ? ok({ kind, list, changes: changes.value }) : fail('failed');
}

/** Finds the stored list that a reading is an edition of, by its identity or else by its words. */
export async function findMatch(
  incoming: Incoming,
  worker: Comparer,
): Promise<Result<Match | undefined, 'failed'>> {
  const { packed, count, stamp } = incoming;
  const read = await readSummaries();
  const shelf = read.ok && count > 0 ? read.value : [];
  const known = shelf.find(({ identity }) => identity === stamp?.origin?.identity);
  const ofLikeSize = shelf.filter((list) => list.count < 2 * count && count < 2 * list.count);
  let best: { list?: PackedList; score: number } = { score: 0 };
  for (const { id } of known ? [known] : ofLikeSize) {
    const stored = await readStoredList(id);
    if (!stored.ok || !stored.value) continue;
    const list = stored.value;
    if (known || list.packed === packed) return matchOf(list, incoming, worker);
    const score = await worker.call((remote) =>
      remote.likeness(list.packed, packed, list.language),
    );
    if (!score.ok) return fail('failed');
    if (score.value > best.score) best = { list, score: score.value };
  }
  return best.list ? matchOf(best.list, incoming, worker) : ok(undefined);
}
