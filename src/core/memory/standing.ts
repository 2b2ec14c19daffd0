import type { Entry, ListWords } from '@/core/words/entry';
import { subjectOf } from '@/core/words/subject';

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
  /** Its line of the list in which it was last missed, and that list's id. */
  readonly origin?: { readonly entry: string; readonly list: string };
}

/** By subject. A word that is not here is new. */
export type Memory = ReadonlyMap<string, WordMemory>;

export type Standing = 'new' | 'learning' | 'known';

export function standingOf(word: WordMemory | undefined): Standing {
  if (!word) return 'new';
  return word.writtenOn.length >= DAYS_TO_KNOW ? 'known' : 'learning';
}

/**
 * A word that has only been found in another game waits its turn among the new. One that was
 * reviewed in the future, by a clock that was wrong, is due.
 */
export const isDue = (word: WordMemory | undefined, today: number): boolean =>
  !!word && (word.step > 0 || word.misses > 0) && (word.due <= today || word.reviewed > today);

export interface Recalled {
  readonly entry: Entry;
  readonly word: WordMemory | undefined;
}

const recall = ({ language, entries }: ListWords, memory: Memory): Recalled[] =>
  entries.map((entry) => ({ entry, word: memory.get(subjectOf(entry.spelling, language)) }));

/** Each of a list's words is in one of these. */
export interface Agenda {
  /** The weakest first. */
  readonly due: readonly Recalled[];
  /** In the list's order. */
  readonly fresh: readonly Recalled[];
  /** The soonest first. */
  readonly later: readonly Recalled[];
}

export function agendaOf(list: ListWords, memory: Memory, today: number): Agenda {
  const words = recall(list, memory);
  const waiting = words.filter(({ word }) => !isDue(word, today));
  const strength = ({ word }: Recalled): number => word?.stability ?? 0;
  const dueDay = ({ word }: Recalled): number => word?.due ?? 0;
  return {
    due: words.filter(({ word }) => isDue(word, today)).sort((a, b) => strength(a) - strength(b)),
    fresh: waiting.filter(({ word }) => !word?.step),
    later: waiting
      .filter(({ word }) => word?.step)
      .sort((a, b) => dueDay(a) - dueDay(b) || strength(a) - strength(b)),
  };
}
