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

async function mergeList(
  list: BackedUpList,
): Promise<Result<keyof MergedLists | 'kept', StorageFault>> {
  const shelf = await readSummaries();
  if (!shelf.ok) return shelf;
  // A list from before identities may have taken its author's since, on either side.
  const here =
    shelf.value.find(({ identity }) => identity === list.identity) ??
    shelf.value.find(({ id }) => id === list.id);
  if (here && editionOf(here) >= editionOf(list)) return ok('kept');
  const stored = here ? await readStoredList(here.id) : ok(undefined);
  if (!stored.ok) return stored;

  const name = freeName(
    list.name,
    shelf.value.filter((other) => other !== here),
  );
  const before = stored.value && stateOf(stored.value);
  const merged: PackedList = {
    ...list,
    name,
    id: here?.id ?? list.id,
    revision: here?.revision ?? 0,
    before,
  };
  const written = await writeList(merged);
  if (written.ok) return ok(here ? 'updated' : 'added');
  // Another tab has just changed it, which makes its edition the later one.
  return written.error === 'stale' ? ok('kept') : fail(written.error);
}

/** A union by identity, in which the later edition wins. Each update can be undone. */
export async function mergeLists(
  lists: readonly BackedUpList[],
): Promise<Result<MergedLists, StorageFault>> {
  const counts = { added: 0, updated: 0, kept: 0 };
  for (const list of lists.toReversed()) {
    const merged = await mergeList(list);
    if (!merged.ok) return merged;
    counts[merged.value]++;
  }
  return ok({ added: counts.added, updated: counts.updated });
}

/** By the backup's id, that of each merged list which this device had under an id of its own. */
export async function otherIds(
  lists: readonly BackedUpList[],
): Promise<Result<Map<string, string>, StorageFault>> {
  const shelf = await readSummaries();
  if (!shelf.ok) return shelf;
  const pairs = lists.flatMap(({ id, identity }) => {
    const here = shelf.value.find((list) => list.identity === identity);
    return here && here.id !== id ? [[id, here.id] as const] : [];
  });
  return ok(new Map(pairs));
}
