import * as v from 'valibot';
import { ok } from '@/core/lib/result';
import { trickyLanguageOf } from '@/core/memory/tricky';
import { option } from '@/kit/players/options';
import { useJob } from '@/platform/useJob';
import { builtInList } from './builtInLists';
import { readSummaries } from './listStore';

export const lastChosen = option(
  'practice.list',
  v.nullable(v.object({ id: v.string(), time: v.number() })),
  null,
);

/** The lists that the player is done with. Their words stop coming. */
export const retiredLists = option(
  'practice.retired',
  v.array(v.object({ listId: v.string() })),
  [],
);

/** The tricky words and the everyday words are asides, and don't take the place of the week's list. */
export function makeCurrent(id: string): void {
  const isAside = trickyLanguageOf(id) ?? builtInList(id)?.kind === 'everyday';
  if (!isAside) lastChosen.value = { id, time: Date.now() };
}

/**
 * The list that the player last chose or received, or else the device's latest. A built-in one gives
 * way to a list that was brought in since.
 */
export async function currentListId(): Promise<string | undefined> {
  const shelf = await readSummaries();
  const last = lastChosen.value;
  if (!shelf.ok) return last?.id;
  const own = shelf.value.filter(({ count }) => count > 0);
  const [latest] = own;
  const isStillCurrent =
    last &&
    (builtInList(last.id)
      ? last.time >= (latest?.time ?? 0)
      : own.some(({ id }) => id === last.id));
  return isStillCurrent ? last.id : latest?.id;
}

export const useCurrentListId = () =>
  useJob(async () => ok(await currentListId()), { input: () => [lastChosen.value] });
