import * as v from 'valibot';
import { fail, ok, type Result } from '@/core/lib/result';
import type { StorageFault } from '@/platform/database';
import { isStorable } from '@/core/words/admission';
import type { Entry } from '@/core/words/entry';
import { LONGEST_CLUE, LONGEST_NAME, MOST_ENTRIES } from '@/core/words/limits';
import {
  entryLines,
  entryOfLine,
  packEntries,
  type PackedEntries,
} from '@/core/words/packedEntries';
import { editionOf, stateOf, type PackedList } from './editions';
import { firstOrigin, labelSchema, languageOfEntries } from './listRows';
import { readStoredList, readSummaries, writeList } from './listStore';
import { freeName } from '@/core/words/names';

const lineUpTo = (longest: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(longest), v.regex(/^[^\t\n\r]*$/));

function holdsEntries(packed: PackedEntries): boolean {
  const lines = entryLines(packed);
  const isEntry = (line: string): boolean => {
    const { spelling, clue = '' } = entryOfLine(line);
    return isStorable(spelling) && clue.length <= LONGEST_CLUE;
  };
  return lines.length <= MOST_ENTRIES && lines.every(isEntry);
}

const common = { id: v.pipe(v.string(), v.regex(/^\w{1,40}$/)), name: lineUpTo(LONGEST_NAME) };

const entrySchema = v.object({
  spelling: lineUpTo(LONGEST_CLUE),
  clue: v.optional(lineUpTo(LONGEST_CLUE)),
});

const firstVersionSchema = v.pipe(
  v.object({
    ...common,
    // Checked where they lie: parsing would copy every one of them.
    entries: v.custom<Entry[]>(
      (entries) => Array.isArray(entries) && entries.every((entry) => v.is(entrySchema, entry)),
    ),
  }),
  v.transform(({ id, name, entries }) => {
    const packed = packEntries(entries);
    // It does not say when it was written, so any other edition is later.
    return { id, name, packed, language: languageOfEntries(packed), ...firstOrigin(id, 0) };
  }),
);

/** A stored list as a backup holds it. One of version 1 is brought up to date as it is parsed. */
export const backedUpListSchema = v.pipe(
  v.union([
    v.object({ ...labelSchema.entries, ...common, packed: v.string() }),
    firstVersionSchema,
  ]),
  v.check(({ packed }) => holdsEntries(packed)),
);

export type BackedUpList = v.InferOutput<typeof backedUpListSchema>;

export async function readAllLists(): Promise<Result<BackedUpList[], StorageFault>> {
  const summaries = await readSummaries();
  if (!summaries.ok) return summaries;
  const lists: BackedUpList[] = [];
  for (const { id } of summaries.value) {
    const list = await readStoredList(id);
    if (!list.ok) return list;
    if (list.value) lists.push({ id, ...stateOf(list.value) });
  }
  return ok(lists);
}

export interface MergedLists {
  readonly added: number;
  readonly updated: number;
}

/** Names that differ only in accents, capitals or a final number may clash, and share this key. */
const nameKey = (name: string): string =>
  name
    .replace(/ \(\d+\)$/, '')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toUpperCase();

type Label = Pick<PackedList, 'id' | 'name' | 'identity' | 'editions' | 'revision'>;

interface Shelf {
  readonly add: (list: Label) => void;
  readonly find: (list: BackedUpList) => Label | undefined;
  readonly namedLike: (name: string) => Label[];
}

/** Indexes the stored lists once, so that each list of a restore takes the same time. */
function indexOf(summaries: readonly Label[]): Shelf {
  const [byId, byIdentity] = [new Map<string, Label>(), new Map<string, Label>()];
  const idsByName = new Map<string, Set<string>>();
  function add(list: Label): void {
    byId.set(list.id, list);
    byIdentity.set(list.identity, list);
    const key = nameKey(list.name);
    idsByName.set(key, (idsByName.get(key) ?? new Set<string>()).add(list.id));
  }
  summaries.toReversed().forEach(add);
  return {
    add,
    // A list from before identities may have taken its author's since, on either side.
    find: ({ identity, id }: BackedUpList) => byIdentity.get(identity) ?? byId.get(id),
    namedLike: (name: string): Label[] =>
      [...(idsByName.get(nameKey(name)) ?? [])].flatMap((id) => byId.get(id) ?? []),
  };
}

async function mergeList(
  list: BackedUpList,
  shelf: Shelf,
): Promise<Result<keyof MergedLists | 'kept', StorageFault>> {
  const here = shelf.find(list);
  if (here && editionOf(here) >= editionOf(list)) return ok('kept');

  const stored = here ? await readStoredList(here.id) : ok(undefined);
  if (!stored.ok) return stored;
  const others = shelf.namedLike(list.name).filter(({ id }) => id !== here?.id);
  const written = await writeList({
    ...list,
    name: freeName(list.name, others),
    id: here?.id ?? list.id,
    revision: here?.revision ?? 0,
    before: stored.value && stateOf(stored.value),
  });
  // A stale list has just been changed by another tab, which makes its edition the later one.
  if (!written.ok) return written.error === 'stale' ? ok('kept') : fail(written.error);
  shelf.add(written.value);
  return ok(here ? 'updated' : 'added');
}

/** Merges by identity, and the later edition wins. Each update can be undone. */
export async function mergeLists(
  lists: readonly BackedUpList[],
  onProgress?: (share: number) => void,
): Promise<Result<MergedLists, StorageFault>> {
  const summaries = await readSummaries();
  if (!summaries.ok) return summaries;
  const shelf = indexOf(summaries.value);
  const counts = { added: 0, updated: 0, kept: 0 };
  for (const [place, list] of lists.toReversed().entries()) {
    const merged = await mergeList(list, shelf);
    if (!merged.ok) return merged;
    counts[merged.value]++;
    onProgress?.((place + 1) / lists.length);
  }
  return ok({ added: counts.added, updated: counts.updated });
}

/** Maps a list's id in the backup to its id here, wherever the two differ. */
export async function otherIds(
  lists: readonly BackedUpList[],
): Promise<Result<Map<string, string>, StorageFault>> {
  const summaries = await readSummaries();
  if (!summaries.ok) return summaries;
  const shelf = indexOf(summaries.value);
  const pairs = lists.map((list) => [list.id, shelf.find(list)?.id ?? list.id] as const);
  return ok(new Map(pairs.filter(([theirs, ours]) => theirs !== ours)));
}
