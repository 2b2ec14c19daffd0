import { hasGreek } from '@/core/words/alphabet';

export const ACUTE = '\u0301';

export const withoutMarks = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

export const isInCapitals = (text: string): boolean => !/[^\P{Ll}ß]/u.test(text);

/** Splits a text into characters, each with its accents. */
export const lettersOf = (text: string): string[] =>
  (text.normalize('NFD').match(/\P{M}\p{M}*/gu) ?? []).map((letter) => letter.normalize());

/** Writes Greek as a modern keyboard types it, with one kind of accent and no breathings. */
export const monotonic = (text: string): string =>
  hasGreek(text)
    ? text
        .normalize('NFD')
        .replace(/[\u0300\u0342]/g, ACUTE)
        .replace(/[\u0313\u0314\u0345]/g, '')
        .normalize()
    : text;

/** Cuts a text where `pattern` cuts its plain lower-case letters, which keeps ει or λλ together. */
export function unitsOf(text: string, pattern: RegExp): string[] {
  const letters = lettersOf(text);
  const plain = letters.map((letter) => withoutMarks(letter.toLowerCase()).charAt(0)).join('');
  return Array.from(plain.matchAll(pattern), ({ index, 0: { length } }) =>
    letters.slice(index, index + length).join(''),
  );
}
