import type { Entry, ListWords, Part } from '../words/entry';
import { splitClue } from '../words/sentences';
import { withoutAnswers } from '../words/withoutAnswer';
import { parseEntry } from '../words/word';
import { genderOf, subjectOf } from './wordAnswer';

/** What a word climbs in Practice. An answer with any other step comes from another game. */
export const STEPS = ['meet', 'choose', 'fill', 'write'] as const;
export const DAYS_TO_KNOW = 2;

/** All that follows from a player's answers to one word. Days are local, and count from 1970. */
export interface WordMemory {
  readonly stability: number;
  readonly difficulty: number;
  /** When it was last written or missed. */
  readonly reviewed: number;
  readonly due: number;
  /** The place in `STEPS` that it has reached. */
  readonly step: number;
  /** The latest days on which it was written rightly, since it was missed. */
  readonly writtenOn: readonly number[];
  readonly misses: number;
  /** The last day on which it was missed. */
  readonly missedOn?: number;
  /** The day on which Practice first taught it. */
  readonly since?: number;
  /** The ids of the lists from which it was taught or missed. */
  readonly lists?: readonly string[];
  /** This is the gender of the article with which it was first answered. */
  readonly gender?: string;
  /** Its line of the list in which it was last missed, and that list's id. */
  readonly origin?: { readonly entry: string; readonly list: string };
}

/** The key is a `memoryKey`. A word that is not here is new. */
export type Memory = ReadonlyMap<string, WordMemory>;

/**
 * Each form of a word, and its meaning, is remembered apart. So is a word that is spelt like one in
 * the memory but has another gender. A word with no article shares the first one's memory.
 */
export function memoryKey(
  memory: Memory,
  { subject, part, gender }: { subject: string; part?: Part; gender?: string },
): string {
  const key = part ? `${subject}\t${part}` : subject;
  const known = memory.get(key)?.gender;
  return gender && known && gender !== known ? `${subject}\t${part ?? 0}\t${gender}` : key;
}

/** Whether a key is that of a later form or of a meaning, which is no word of its own. */
export const isKeyOfPart = (key: string): boolean => /^[^\t]*\t[^0]/.test(key);

/** What a pupil must write for an entry. With no meaning to ask by, the first of several forms is given. */
export function partsAsked(
  entry: Entry,
  { language, settings = {} }: Omit<ListWords, 'entries'>,
): Part[] {
  const { direction = 'word', ignoresForms } = settings;
  const count =
    ignoresForms || !/[,/]/.test(entry.spelling)
      ? 1
      : parseEntry(entry.spelling, language).forms.length;
  const forms = Array.from({ length: count }, (_, form) => form);
  if (count > 1 && !withoutAnswers(entry, language)) return forms.slice(1);
  const canTypeMeaning = direction !== 'word' && /\p{L}/u.test(splitClue(entry.clue).meaning ?? '');
  if (!canTypeMeaning) return forms;
  return direction === 'both' ? [...forms, 'meaning'] : ['meaning'];
}

/** An entry is as well known as its weakest part. It is new until any part has been answered. */
export function recall(
  entry: Entry,
  list: Omit<ListWords, 'entries'>,
  memory: Memory,
): WordMemory | undefined {
  const subject = subjectOf(entry.spelling, list.language);
  const gender = memory.size > 0 ? genderOf(entry.spelling, list.language) : undefined;
  const memoryOf = (part: Part): WordMemory | undefined =>
    memory.get(memoryKey(memory, { subject, part, gender }));
  const parts = partsAsked(entry, list).map(memoryOf);
  // What was learnt of the word itself is a start, even if only its other parts are asked now.
  const met = (parts.some(Boolean) ? parts : [memoryOf(0)]).filter((part) => part !== undefined);
  const [weakest] = met.toSorted(
    (a, b) => a.writtenOn.length - b.writtenOn.length || a.stability - b.stability,
  );
  const isWhole = parts.every(Boolean);
  if (!weakest || (isWhole && parts.length === 1)) return weakest;
  return {
    ...weakest,
    step: Math.max(...met.map(({ step }) => step)),
    misses: Math.max(...met.map(({ misses }) => misses)),
    due: isWhole ? Math.min(...met.map(({ due }) => due)) : weakest.reviewed,
    writtenOn: isWhole ? weakest.writtenOn : [],
  };
}

/** A word that has only been found in another game has yet to be taught. */
const isMet = (word: WordMemory | undefined): word is WordMemory =>
  !!word && (word.step > 0 || word.misses > 0);

export type Standing = 'new' | 'learning' | 'known';

export function standingOf(word: WordMemory | undefined): Standing {
  if (!isMet(word)) return 'new';
  return word.writtenOn.length >= DAYS_TO_KNOW ? 'known' : 'learning';
}

/** A word that was reviewed in the future, by a clock that was wrong, is due. */
export const isDue = (word: WordMemory | undefined, today: number): boolean =>
  isMet(word) && (word.due <= today || word.reviewed > today);

export interface Recalled {
  readonly entry: Entry;
  readonly word: WordMemory | undefined;
}

/** Each of a list's words is in one of these. */
export interface Agenda {
  /** The weakest comes first. */
  readonly due: readonly Recalled[];
  /** These keep the list's order. */
  readonly fresh: readonly Recalled[];
  /** The soonest comes first. */
  readonly later: readonly Recalled[];
}

export function agendaOf(list: ListWords, memory: Memory, today: number): Agenda {
  const words = list.entries.map((entry) => ({ entry, word: recall(entry, list, memory) }));
  const waiting = words.filter(({ word }) => !isDue(word, today));
  const strength = ({ word }: Recalled): number => word?.stability ?? 0;
  const misses = ({ word }: Recalled): number => word?.misses ?? 0;
  const dueDay = ({ word }: Recalled): number => word?.due ?? 0;
  return {
    due: words
      .filter(({ word }) => isDue(word, today))
      .sort((a, b) => strength(a) - strength(b) || misses(b) - misses(a)),
    fresh: waiting.filter(({ word }) => !word?.step),
    later: waiting
      .filter(({ word }) => word?.step)
      .sort((a, b) => dueDay(a) - dueDay(b) || strength(a) - strength(b)),
  };
}
