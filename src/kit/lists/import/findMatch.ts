import type { ListsApi } from '@workers/lists';
import { fail, ok, type Result } from '@/core/lib/result';
import type { WorkerClient } from '@/platform/workerClient';
import type { Changes } from '@/core/words/changes';
import type { Preview } from '@/core/importer/preview';
import { relationOf, type PackedList } from '../editions';
import type { ListSummary } from '../listRows';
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

type Incoming = Pick<Preview, 'packed' | 'count' | 'stamp'>;
type Comparer = Pick<WorkerClient<ListsApi>, 'call'>;

/** Lists that share so much of their words are probably one list. */
const LEAST_OVERLAP = 0.5;

async function matchOf(
  list: PackedList,
  { packed, stamp }: Incoming,
  worker: Comparer,
): Promise<Match | undefined> {
  const edition =
    stamp?.origin?.identity === list.identity && !stamp.isEdited ? stamp.origin.edition : undefined;
  const kind = edition === undefined ? 'similar' : relationOf(list, edition);
  if (kind === 'same' || kind === 'earlier') return { kind, list };
  if (packed === list.packed && (stamp?.language ?? list.language) === list.language)
    return { kind: 'twin', list };
  const changes = await worker.call((remote) =>
    remote.changesBetween(list.packed, packed, list.language),
  );
  return changes.ok ? { kind, list, changes: changes.value } : undefined;
}

/** Another identity means another list, whatever its words, unless ours is only a stand-in. */
function mayBeAlike(list: ListSummary, { count, stamp }: Incoming): boolean {
  const isOfLikeSize = Math.min(list.count, count) >= LEAST_OVERLAP * Math.max(list.count, count);
  return isOfLikeSize && (!stamp?.origin || list.predatesIdentity);
}

/** The stored list that a reading is an edition of: by identity, or else by its words. Never by name. */
export async function findMatch(
  incoming: Incoming,
  worker: Comparer,
): Promise<Result<Match | undefined, 'failed'>> {
  const read = await readSummaries();
  const shelf = read.ok && incoming.count > 0 ? read.value : [];
  const known = shelf.find(({ identity }) => identity === incoming.stamp?.origin?.identity);
  const overlapOf = (match: Match): number => match.changes?.overlap ?? Infinity;
  let best: Match | undefined;
  for (const { id } of known ? [known] : shelf.filter((list) => mayBeAlike(list, incoming))) {
    const stored = await readStoredList(id);
    if (!stored.ok || !stored.value) continue;
    const match = await matchOf(stored.value, incoming, worker);
    if (!match) return fail('failed');
    if (known) return ok(match);
    if (overlapOf(match) >= LEAST_OVERLAP && (!best || overlapOf(match) > overlapOf(best)))
      best = match;
  }
  return ok(best);
}
