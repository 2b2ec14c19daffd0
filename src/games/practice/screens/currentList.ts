import * as v from 'valibot';
import { builtInList } from '@/kit/lists/builtInLists';
import { readSummaries } from '@/kit/lists/listStore';
import { trickyLanguageOf } from '@/core/memory/tricky';
import { option } from '@/kit/players/options';

export const lastPractised = option(
  'practice.list',
  v.nullable(v.object({ id: v.string(), time: v.number() })),
  null,
);

/** The tricky words are an aside from the week's list, and don't take its place. */
export function makeCurrent(id: string): void {
  if (!trickyLanguageOf(id)) lastPractised.value = { id, time: Date.now() };
}

/**
 * The list that the player last practised, or else the device's latest. A built-in one gives way to
 * a list that was brought in since.
 */
export async function currentListId(): Promise<string | undefined> {
  const shelf = await readSummaries();
  const last = lastPractised.value;
  if (!shelf.ok) return last?.id;
  const own = shelf.value.filter(({ count }) => count > 0);
  const [latest] = own;
  const stands =
    last &&
    (builtInList(last.id)
      ? last.time >= (latest?.time ?? 0)
      : own.some(({ id }) => id === last.id));
  return stands ? last.id : latest?.id;
}
