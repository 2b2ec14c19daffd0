import { hasGreek } from '@/core/words/alphabet';
import type { Entry } from '@/core/words/entry';
import type { ListLanguage } from '@/core/words/languages';
import { SAMPLE_ROWS, shareOf } from '@/core/words/sampling';
import { wordOf } from '@/core/words/word';
import type { Doubt, Skipped, SkipReason } from './reading';

const HARMLESS: readonly SkipReason[] = ['heading', 'aside', 'column', 'repeat', 'merged'];

/** Whether a cell seems to hold more than one word with its notes. */
export function hasMarks({ spelling }: Entry, language: ListLanguage): boolean {
  const { headword, notes } = wordOf(spelling, language);
  const hasForeignForms = /^\p{L}/u.test(notes) && hasGreek(notes) !== hasGreek(headword);
  return hasForeignForms || /[^\p{L}\p{M}\p{Cf} '’,.!?-]| - |,.*,/u.test(headword);
}

/** The signs of a misreading that show in its result. */
export function doubtsOf(
  entries: readonly Entry[],
  skipped: readonly Skipped[],
  language: ListLanguage,
): Doubt[] {
  const sample = entries.slice(0, SAMPLE_ROWS);
  const headwords = sample.map(({ spelling }) => wordOf(spelling, language).headword);
  const greek = shareOf(headwords, hasGreek);
  const areAllJoined = sample.length > 3 && shareOf(headwords, (word) => word.includes('-')) > 0.8;
  const lost = skipped.filter(
    ({ reason, text }) => !HARMLESS.includes(reason) && /\p{L}/u.test(text),
  ).length;
  const signs: [Doubt, boolean][] = [
    ['mixed', Math.min(greek, 1 - greek) > 0.2],
    ['marks', areAllJoined || shareOf(sample, (entry) => hasMarks(entry, language)) > 0.15],
    ['leftOut', lost > 1 && lost > 0.25 * (lost + entries.length)],
  ];
  return signs.filter(([, isSeen]) => isSeen).map(([doubt]) => doubt);
}
