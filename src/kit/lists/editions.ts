import type { ListSettings } from '@/core/words/entry';
import type { ListLanguage } from '@/core/words/languages';
import type { PackedEntries, PackedWords } from '@/core/words/packedEntries';
import type { ReadStamp } from '@/core/words/exportList';
import { isSameSettings, tidySettings } from '@/core/words/settings';

/** A list as it stands at one time. */
export interface ListState {
  readonly name: string;
  readonly language: ListLanguage;
  readonly packed: PackedEntries;
  readonly settings?: ListSettings;
  /** The same on every device that has the list. */
  readonly identity: string;
  /** The edition that was received or first made, then one for each change made here. */
  readonly editions: readonly number[];
  /** The player has named it, so an update leaves its name alone. */
  readonly hasOwnName: boolean;
  /** Its identity was made up here, when lists had none. Its author's copy will have another. */
  readonly predatesIdentity: boolean;
}

export interface PackedList extends ListState {
  /** It holds on this device only. Games and routes name the list by it. */
  readonly id: string;
  /** It counts the writes of the stored list, and is 0 before the first. */
  readonly revision: number;
  /** The state that the last update replaced is kept until the words are next changed. */
  readonly before?: ListState;
}

/** A list arrives like this from a file, a link or a paste. */
export interface Arrival extends Pick<ListState, 'name' | 'hasOwnName' | keyof PackedWords> {
  readonly stamp?: ReadStamp;
}

/** `parallel` is a later edition of a list that has also been changed here. */
export type EditionRelation = 'same' | 'earlier' | 'later' | 'parallel';

export const IDENTITY_LENGTH = 8;
export const MOST_EDITIONS = 200;
const START_OF_2025 = 1_735_689_600_000;

/** An edition is the second of its making. Counting changes would give two editors one number. */
export const editionAt = (time: number): number =>
  Math.max(1, Math.floor((time - START_OF_2025) / 1000));

export const editionOf = ({ editions }: Pick<ListState, 'editions'>): number =>
  editions.at(-1) ?? 0;

/** It rises even when the clock has been set back. */
const withNextEdition = (editions: readonly number[], now: number): number[] =>
  [...editions, Math.max(editionOf({ editions }) + 1, editionAt(now))].slice(-MOST_EDITIONS);

/** A pupil's own changes never hide the teacher's, whichever were made first. */
export function relationOf(
  { editions }: Pick<ListState, 'editions'>,
  edition: number,
): EditionRelation {
  if (edition === editionOf({ editions })) return 'same';
  if (edition < (editions[0] ?? 0) || editions.includes(edition)) return 'earlier';
  return editions.length > 1 ? 'parallel' : 'later';
}

function originOf(
  { origin, isEdited }: ReadStamp,
  now: number,
): Pick<ListState, 'identity' | 'editions' | 'predatesIdentity'> | undefined {
  if (!origin) return undefined;
  const editions = isEdited ? withNextEdition([origin.edition], now) : [origin.edition];
  return { identity: origin.identity, editions, predatesIdentity: false };
}

export function newList(id: string, { stamp, ...content }: Arrival, now: number): PackedList {
  const own = {
    identity: id.slice(-IDENTITY_LENGTH),
    editions: [editionAt(now)],
    predatesIdentity: false,
  };
  return { id, revision: 0, ...content, ...own, ...(stamp && originOf(stamp, now)) };
}

export type Edit = Partial<Pick<ListState, 'name' | keyof PackedWords>>;

/** Whether two lists ask the same things in the same way. */
export const asksAlike = (one: PackedWords, other: PackedWords): boolean =>
  one.packed === other.packed &&
  one.language === other.language &&
  isSameSettings(one.settings, other.settings);

/** An exported list says how it is asked. Any other file leaves alone what it does not mention. */
export const settingsAfter = (
  list: PackedWords,
  { stamp, settings }: Pick<Arrival, 'stamp' | 'settings'>,
): ListSettings | undefined => (stamp ? settings : tidySettings({ ...list.settings, ...settings }));

/** The author's new name makes an edition, so that it travels. On a copy it is a private label. */
export function edited(list: PackedList, edit: Edit, now: number): PackedList {
  const next = { ...list, ...edit, hasOwnName: list.hasOwnName || edit.name !== undefined };
  const editions = withNextEdition(list.editions, now);
  if (!asksAlike(next, list)) return { ...next, editions, before: undefined };
  const isAuthor = list.id.endsWith(list.identity);
  return isAuthor && next.name !== list.name ? { ...next, editions } : next;
}

export function stateOf(list: ListState): ListState {
  const { name, language, packed, settings, identity, editions, hasOwnName, predatesIdentity } =
    list;
  return { name, language, packed, settings, identity, editions, hasOwnName, predatesIdentity };
}

/** An arrival with no edition, such as a corrected workbook, counts as a change made here. */
export function updated(list: PackedList, arrival: Arrival, now: number): PackedList {
  const { stamp, language, packed } = arrival;
  const words = { language, packed, settings: settingsAfter(list, arrival) };
  const isOwnChange = stamp?.isEdited && stamp.origin?.identity === list.identity;
  const origin = stamp && !isOwnChange ? originOf(stamp, now) : undefined;
  const takesName = arrival.hasOwnName || (!!stamp?.origin && !list.hasOwnName);
  const keepsIdentity = !origin || origin.identity === list.identity || list.predatesIdentity;
  const isUnchanged = keepsIdentity && asksAlike(words, list);
  return {
    ...edited(list, words, now),
    ...origin,
    name: takesName ? arrival.name : list.name,
    hasOwnName: list.hasOwnName || arrival.hasOwnName,
    before: isUnchanged ? list.before : stateOf(list),
  };
}

/**
 * A received edition is forgotten, so that it can be taken again. One that was made here may have
 * been sent out already, so going back makes a later one still.
 */
export function withUpdateUndone(list: PackedList, now: number): PackedList {
  const { before, identity } = list;
  if (!before) return list;
  const wasMadeHere = list.editions.length > 1 && identity === before.identity;
  const editions = wasMadeHere ? withNextEdition(list.editions, now) : before.editions;
  const { name, hasOwnName } = list.hasOwnName ? list : before;
  return { ...list, ...stateOf(before), name, hasOwnName, editions, before: undefined };
}
