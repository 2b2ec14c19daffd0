import { createSharedComposable } from '@vueuse/core';
import * as v from 'valibot';
import { ok } from '@/core/lib/result';
import { listsStudied } from '@/core/memory/progress';
import { trickyLanguageOf } from '@/core/memory/tricky';
import { readMemory } from '@/kit/progress/digest';
import { option } from '@/kit/players/options';
import { players } from '@/kit/players/players';
import { useJob } from '@/platform/useJob';
import { builtInList } from './builtInLists';
import { readSummaries, storeChanges } from './listStore';

const lastChosen = option(
  'practice.list',
  v.nullable(v.object({ id: v.string(), time: v.number() })),
  null,
);

const retired = option('practice.retired', v.array(v.object({ listId: v.string() })), []);

/** The lists that the player is done with. Their words stop coming. */
export const retiredIds = (): string[] => retired.value.map(({ listId }) => listId);

export function setRetired(id: string, isRetired: boolean): void {
  if (retiredIds().includes(id) === isRetired) return;
  const others = retired.value.filter(({ listId }) => listId !== id);
  retired.value = isRetired ? [...others, { listId: id }] : others;
}

/** The tricky words and the everyday words don't take the place of the week's list. */
export const isAside = (id: string): boolean =>
  !!trickyLanguageOf(id) || builtInList(id)?.kind === 'everyday';

/** A retired list that is taken up again is no longer retired. */
export function makeCurrent(id: string): void {
  if (isAside(id)) return;
  setRetired(id, false);
  lastChosen.value = { id, time: Date.now() };
}

async function studiedIds(): Promise<string[]> {
  const memory = await readMemory();
  return memory.ok ? listsStudied(memory.value).filter((id) => !isAside(id)) : [];
}

interface NamedList {
  readonly id: string;
  readonly name: string;
}

/**
 * The list that the player last chose or received. If it is retired or deleted, the one last studied
 * takes its place, and a player who has none gets the device's latest.
 */
async function readCurrentList(): Promise<NamedList | undefined> {
  const shelf = await readSummaries();
  const last = lastChosen.value;
  if (!shelf.ok) return last ? (builtInList(last.id) ?? { id: last.id, name: '' }) : undefined;
  const gone = new Set(retiredIds());
  const own = shelf.value.filter(({ id, count }) => count > 0 && !gone.has(id));
  const [latest] = own;
  const live = (id: string): NamedList | undefined =>
    gone.has(id) ? undefined : (builtInList(id) ?? own.find((list) => list.id === id));
  if (!last) return latest;
  // A list that arrives on a shared device may be another player's.
  const givesWay = builtInList(last.id) && players.value.length <= 1;
  if (givesWay && latest && latest.time > last.time) return latest;
  return live(last.id) ?? (await studiedIds()).map(live).find(Boolean) ?? latest;
}

export const currentListId = async (): Promise<string | undefined> => (await readCurrentList())?.id;

const changes = (): unknown[] => [lastChosen.value, retired.value, storeChanges.value];

/** Its value is null for a player who has no list. */
export const useCurrentList = createSharedComposable(() =>
  useJob(async () => ok((await readCurrentList()) ?? null), { input: changes }),
);

export const useCurrentListId = () =>
  useJob(async () => ok(await currentListId()), { input: changes });
