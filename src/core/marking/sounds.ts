import { hasGreek } from '@/core/words/alphabet';
import type { ListLanguage } from '@/core/words/languages';
import { withoutMarks } from './letters';

/** The ways in which Greek writes one sound. They are what a spelling lesson is about. */
export const GREEK_SOUNDS: readonly (readonly string[])[] = [
  ['ι', 'η', 'υ', 'ει', 'οι'],
  ['ο', 'ω'],
  ['ε', 'αι'],
  ['αυ', 'αφ', 'αβ'],
  ['ευ', 'εφ', 'εβ'],
  ['γγ', 'γκ'],
];

type Rewrite = readonly [RegExp, string];

const GREEK: readonly Rewrite[] = [
  [/ου/g, 'u'],
  [/αι/g, 'ε'],
  [/(?<=[αε])[υβ]/g, 'φ'],
  [/[εου]ι|[ηυ]/g, 'ι'],
  [/ω/g, 'ο'],
  [/γκ/g, 'γγ'],
  [/ς/g, 'σ'],
];

/** Vowels are spelt too freely to compare, so these rules keep only the consonants that are heard. */
const LATIN: readonly Rewrite[] = [
  [/ph|v/g, 'f'],
  [/^k(?=n)|gh|g(?=n)|(?<=m)b$|(?<=ou)l(?=d)/g, ''],
  [/c(?=[eiy])|[zß]/g, 's'],
  [/[cq]/g, 'k'],
  [/x(?!$)/g, 'ks'],
  [/e?d$/g, 't'],
  [/[aeiouyhw]/g, ''],
];

const OWN: Partial<Record<ListLanguage, readonly Rewrite[]>> = {
  fr: [[/[stxdp]+$/g, '']],
  es: [
    [/b/g, 'v'],
    [/ll/g, 'y'],
  ],
};

/**
 * Gives words that sound alike the same key. Some that don't also share one, which is the safe
 * error.
 */
export function soundOf(word: string, language: ListLanguage): string {
  const rewrites = hasGreek(word) ? GREEK : [...(OWN[language] ?? []), ...LATIN];
  const letters = withoutMarks(word.toLowerCase()).replace(/\P{L}/gu, '');
  return rewrites
    .reduce((text, [pattern, sound]) => text.replace(pattern, sound), letters)
    .replace(/(.)\1+/g, '$1');
}
