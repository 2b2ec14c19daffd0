import { hasGreek } from '@/core/words/alphabet';
import { isArticle, languageOfWord } from '@/core/words/articles';
import type { ListLanguage } from '@/core/words/languages';
import { LONGEST_HEADWORD } from '@/core/words/limits';
import { asGreek, withoutLookAlikes } from '@/core/words/lookAlikes';
import { wordOf } from '@/core/words/word';
import { conventionsFor, type Conventions } from './conventions';
import { monotonic, withoutMarks } from './letters';
import { align, type Alignment, type DiffSegment } from './slips';

export const LONGEST_ANSWER = 2 * LONGEST_HEADWORD;

export interface Mark {
  readonly isRight: boolean;
  /** All that was typed, in order, with the corrections. */
  readonly pieces: readonly DiffSegment[];
}

const FIRST_WORD = /^([^ ']{1,9}(?:' ?| ))(.+)/;

export const withArticle = (article: string, text: string): string =>
  article + (/^$|['’]$/.test(article) ? '' : ' ') + text;

/** The word as a pupil writes it: with its article, and without its notes. */
export function writtenForm(spelling: string, language: ListLanguage): string {
  const { article, headword } = wordOf(spelling, language);
  return withArticle(article, headword);
}

/** Without the differences that never count. */
function evened(text: string, isGreek: boolean, { accents }: Conventions): string {
  const even = text
    .replace(/[‘’‚‛ʼ´`᾽᾿′΄]/g, "'")
    .replace(/[‐‑‒–—―−]/g, '-')
    .replace(/\p{Cf}/gu, '')
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/^[ ¿¡]+|[ .?!;]+$/g, '')
    .replaceAll('∆', 'Δ')
    .replaceAll('ß', accents ? 'ß' : 'ss');
  return isGreek ? asGreek(even) : withoutLookAlikes(even);
}

/** `ο/η` takes either, or both. */
function isArticleRight(typed: string, wanted: string, { accents }: Conventions): boolean {
  const key = (text: string): string => monotonic(text.trim().toLowerCase());
  const given = accents ? key(typed) : withoutMarks(key(typed));
  return [wanted, ...wanted.split(/[/,]/)].some((one) =>
    [key(one), withoutMarks(key(one))].includes(given),
  );
}

/** A phrase keeps its article in its headword, and "give up" will do for "to give up" too. */
function partsOf(written: string, language: ListLanguage): [article: string, rest: string] {
  const [, first = '', rest = ''] = FIRST_WORD.exec(written) ?? [];
  return rest && isArticle(first.trim(), language) ? [first.trim(), rest] : ['', written];
}

/** Marks an answer as a teacher would. `docs/practice.md` has the rules. */
export function mark(answer: string, spelling: string, list: Conventions): Mark {
  const word = wordOf(spelling, list.language);
  const counted = conventionsFor(word.headword, list);
  const language = languageOfWord(withoutLookAlikes(word.headword), list.language);
  const isGreek = hasGreek(withoutLookAlikes(word.headword));
  const even = (text: string): string => evened(text, isGreek, counted);
  const typed = even(answer.slice(0, LONGEST_ANSWER));
  if (typed === even(spelling)) return { isRight: true, pieces: [{ typed, wanted: typed }] };

  const headword = even(word.headword);
  const [article, body] = word.article
    ? [even(word.article), headword]
    : partsOf(headword, language);
  const readings: Alignment[] = [align(typed, body, counted)];
  const [, first = '', rest = ''] = FIRST_WORD.exec(typed) ?? [];
  // Where the list gives no article, none can be called wrong.
  if (rest && (article || isArticle(first.trim(), language))) {
    const { pieces, cost } = align(rest, body, counted);
    const isRight = !article || isArticleRight(first, article, counted);
    const opening: DiffSegment = isRight
      ? { typed: first, wanted: first }
      : { typed: first, wanted: withArticle(article, ''), slip: 'article' };
    readings.push({ pieces: [opening, ...pieces], cost: cost + (isRight ? 0 : 1) });
  }
  const { pieces } = readings.sort((a, b) => a.cost - b.cost)[0]!;
  return { isRight: pieces.every(({ slip }) => !slip), pieces };
}

/** The keyboard is in another alphabet, which is no fault of spelling. */
export function isInOtherAlphabet(answer: string, spelling: string, list: Conventions): boolean {
  const { headword } = wordOf(spelling, list.language);
  const own = hasGreek(withoutLookAlikes(headword)) ? /\p{Script=Greek}/u : /\p{Script=Latin}/u;
  return /\p{L}/u.test(answer) && !own.test(answer) && !mark(answer, spelling, list).isRight;
}
