import type { Answer } from '@/core/lib/answer';
import { sample, type Random } from '@/core/lib/random';
import { conventionsOf } from '@/core/marking/conventions';
import type { AskedEntry } from '@/core/questions/question';
import { alphabetOf } from '@/core/words/alphabet';
import type { Entry, ListWords } from '@/core/words/entry';
import { USUAL_LANGUAGE } from '@/core/words/languages';
import { withoutAnswers } from '@/core/words/withoutAnswer';
import type { RecordOf } from './record';
import { subjectOf } from '@/core/memory/wordAnswer';

/** How far a player has come through one list. */
export interface Study {
  readonly found: readonly Entry[];
  readonly fresh: readonly Entry[];
  /** These words were missed and must come back, the longest ago first. */
  readonly owed: readonly { entry: Entry; roundsSince: number }[];
  /** The word of the last round, even if the list has been started over since. */
  readonly last: Entry | undefined;
}

const ROUNDS_BETWEEN = 3;

export const sourceOf = (listId: string): string => `hangman/${listId}`;

/** The entry in the log after which a list's words count as new again. */
export const startOver = (listId: string): Answer => ({
  source: sourceOf(listId),
  subject: '',
  step: 'guess',
  result: 'reset',
});

/** Reads a list's progress from its events. Words are matched by subject, so the list may be edited. */
export function studyOf({ language, entries }: ListWords, log: readonly Answer[]): Study {
  const latest = new Map<string, { isFound: boolean; round: number }>();
  let rounds = 0;
  for (const { subject, step, result } of log) {
    if (step === 'guess') rounds++;
    if (result === 'reset') latest.clear();
    else if (step === 'guess' || result === 'wrong')
      latest.set(subject, { isFound: result === 'right', round: rounds });
  }

  const words = entries.map((entry) => ({ entry, subject: subjectOf(entry.spelling, language) }));
  const lastSubject = log.findLast(({ subject }) => subject)?.subject;
  const entriesWhere = (isFound?: boolean): Entry[] =>
    words.flatMap(({ entry, subject }) => (latest.get(subject)?.isFound === isFound ? entry : []));
  return {
    found: entriesWhere(true),
    fresh: entriesWhere(undefined),
    owed: words
      .flatMap(({ entry, subject }) => {
        const met = latest.get(subject);
        return met && !met.isFound ? { entry, roundsSince: rounds - met.round } : [];
      })
      .sort((a, b) => b.roundsSince - a.roundsSince),
    last: words.find(({ subject }) => subject === lastSubject)?.entry,
  };
}

/**
 * A missed word whose turn has come, or else one not yet seen: of those, first any that word memory
 * has as `due`. Nothing, once all are found.
 */
export function nextEntry(
  { fresh, owed, last }: Study,
  due: readonly Entry[],
  random: Random,
): Entry | undefined {
  const [longestOwed] = owed;
  if (longestOwed && (longestOwed.roundsSince >= ROUNDS_BETWEEN || fresh.length === 0))
    return longestOwed.entry;
  const others = fresh.length > 1 ? fresh.filter((entry) => entry !== last) : fresh;
  const unseen = new Set(others);
  const urgent = due.find((entry) => unseen.has(entry));
  if (urgent) return urgent;
  // Short words are the hardest to guess, so they tend to be left for later.
  return sample(random, others, 3).sort((a, b) => b.spelling.length - a.spelling.length)[0];
}

/** The round's word as it is asked from memory. Without its list's conventions, it is marked by its own. */
export function askedWord({ word, listId, language, conventions }: RecordOf<'solo'>): AskedEntry {
  const own = language ?? USUAL_LANGUAGE[alphabetOf(word.secret) ?? 'latin'];
  return {
    spelling: word.spelling,
    clue: word.clue,
    list: { id: listId },
    conventions: conventions ?? conventionsOf([word.spelling], own),
    meaning: withoutAnswers(word, own),
    // The player has just seen the word.
    toldBy: 'meaning',
    isAskedOnce: true,
    questions: [{ step: 'write', parts: [0] }],
  };
}
