import * as v from 'valibot';
import { pick, sample, type Random } from '@/lib/random';
import type { Entry } from '@/words/entry';

/** How far a player has come through one list. Words go by spelling, so the list may be edited. */
export const studySchema = v.object({
  /** How many words have been dealt. */
  round: v.number(),
  /** In the order in which they were found. */
  found: v.array(v.string()),
  /** Dealt and not found, the soonest due first. */
  owed: v.array(v.object({ spelling: v.string(), dueRound: v.number() })),
});

export type Study = v.InferOutput<typeof studySchema>;

export const NEW_STUDY: Study = { round: 0, found: [], owed: [] };

const ROUNDS_BETWEEN = 3;

function without({ round, found, owed }: Study, spelling: string): Study {
  return {
    round,
    found: found.filter((other) => other !== spelling),
    owed: owed.filter((other) => other.spelling !== spelling),
  };
}

export function withFound(study: Study, spelling: string): Study {
  const rest = without(study, spelling);
  return { ...rest, found: [...rest.found, spelling] };
}

export function withOwed(study: Study, spelling: string): Study {
  const rest = without(study, spelling);
  return {
    ...rest,
    owed: [...rest.owed, { spelling, dueRound: study.round + ROUNDS_BETWEEN + 1 }],
  };
}

export function countFound(entries: readonly Entry[], study: Study): number {
  const found = new Set(study.found);
  return entries.filter(({ spelling }) => found.has(spelling)).length;
}

function nextUnfound(entries: readonly Entry[], study: Study, random: Random): Entry | undefined {
  const dealt = new Set([...study.found, ...study.owed.map(({ spelling }) => spelling)]);
  const fresh = entries.filter(({ spelling }) => !dealt.has(spelling));
  for (const { spelling, dueRound } of study.owed) {
    if (dueRound > study.round + 1 && fresh.length > 0) break;
    const entry = entries.find((each) => each.spelling === spelling);
    if (entry) return entry;
  }
  // Short words are the hardest to guess, so they tend to be left for later.
  return sample(random, fresh, 3).sort((a, b) => b.spelling.length - a.spelling.length)[0];
}

/**
 * A word that is due again, or else one not yet seen; when all are found, the list starts over.
 * The word is owed from this moment, so that one left unfinished comes back as a missed one does.
 */
export function deal(
  entries: readonly Entry[],
  study: Study,
  random: Random,
): { entry: Entry; study: Study } {
  const unfound = nextUnfound(entries, study, random);
  const notLast = (): Entry[] => entries.filter(({ spelling }) => spelling !== study.found.at(-1));
  const entry = unfound ?? pick(random, entries.length > 1 ? notLast() : entries);
  const current = unfound ? study : NEW_STUDY;
  return { entry, study: withOwed({ ...current, round: current.round + 1 }, entry.spelling) };
}
