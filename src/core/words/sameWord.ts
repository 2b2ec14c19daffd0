import { hasGreek } from './alphabet';
import { capitals } from './capitals';
import type { ListLanguage } from './languages';
import { withoutLookAlikes } from './lookAlikes';
import { wordOf } from './word';

/** An ι or a υ before another vowel glides into it, as in μια and δυο. */
const SYLLABLE = /(?:[ΕΟ]?Ι|Υ)?(?:[ΑΕΟΥ]Ι|[ΑΕΟ]Υ|[ΑΕΗΙΟΥΩ])/g;

/** Each accent with its letter's place. Greek has one stress, however old spelling draws it. */
function accentsOf(word: string): string[] {
  const letters = word.normalize('NFD').match(/\p{L}\p{M}*/gu) ?? [];
  return letters.flatMap((letter, place) =>
    Array.from(letter.slice(1).replace(/[\u0300\u0342]/g, '\u0301'), (mark) => `${place}${mark}`),
  );
}

/** A Greek word may lack accents, unless it has one syllable: there the accent makes another word. */
function isSameGreek(one: string, other: string): boolean {
  const [fewer, more] = [accentsOf(one), accentsOf(other)].sort((a, b) => a.length - b.length);
  if (!fewer!.every((accent) => more!.includes(accent))) return false;
  const isInCapitals = [one, other].some((word) => word === capitals(word));
  return (
    fewer!.length === more!.length || isInCapitals || capitals(one).match(SYLLABLE)?.length !== 1
  );
}

const lettersOf = (word: string): string => word.toLowerCase().normalize().replace(/\P{L}/gu, '');

/** Compares two spellings of one board form. θεός and ΘΕΟΣ are one word, but πως and πώς are two. */
export function isSameWord(one: string, other: string, language: ListLanguage): boolean {
  if (one === other) return true;
  const [first, second] = [wordOf(one, language), wordOf(other, language)];
  // der See is a lake, and die See the sea.
  const articles = [first.article, second.article].filter(Boolean).map(capitals);
  if (new Set(articles).size > 1) return false;
  const [a, b] = [withoutLookAlikes(first.headword), withoutLookAlikes(second.headword)];
  return hasGreek(a) ? isSameGreek(a, b) : lettersOf(a) === lettersOf(b);
}
