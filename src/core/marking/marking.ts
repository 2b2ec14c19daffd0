import { genderOf } from '../memory/wordAnswer';
import { hasGreek } from '../words/alphabet';
import { ELLIPSIS } from '../words/alternatives';
import { isArticle, languageOfWord } from '../words/articles';
import type { Entry, Part } from '../words/entry';
import type { ListLanguage } from '../words/languages';
import { LONGEST_HEADWORD, LONGEST_SPELLING } from '../words/limits';
import { asGreek, withoutLookAlikes } from '../words/lookAlikes';
import { splitClue } from '../words/sentences';
import { parseEntry, withArticle, type Spelling } from '../words/word';
import { conventionsFor, type Conventions } from './conventions';
import { markDictation, type DictationMark } from './dictation';
import { monotonic, withoutMarks } from './letters';
import { sensesOf } from './senses';
import { align, type Alignment, type DiffSegment } from './slips';
import { variantsOf } from './variants';

/** A sentence may be typed with a few words too many. */
export const LONGEST_ANSWER = LONGEST_SPELLING + LONGEST_HEADWORD;
const LONGEST_WORD_ANSWER = 2 * LONGEST_HEADWORD;

export interface Mark {
  readonly isRight: boolean;
  /** All that was typed, in order, with the corrections. */
  readonly segments: readonly DiffSegment[];
  readonly dictation?: DictationMark;
}

/**
 * `accents` has every letter right, but is a miss. `punctuation` is a sentence with every word right
 * and a slip in its capitals or marks, and is no miss.
 */
export const VERDICTS = ['right', 'punctuation', 'accents', 'wrong'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const isPassed = (verdict: Verdict): boolean =>
  verdict === 'right' || verdict === 'punctuation';

export function verdictOf({ isRight, segments, dictation }: Mark): Verdict {
  const slips = segments.flatMap(({ slip }) => slip ?? []);
  if (isRight) return slips.length > 0 ? 'punctuation' : 'right';
  const apart = ['accent', 'diaeresis', ...(dictation ? ['capital', 'small', 'punctuation'] : [])];
  return slips.every((slip) => apart.includes(slip)) ? 'accents' : 'wrong';
}

const FIRST_WORD = /^([^ ']{1,9}(?:' ?| ))(.+)/;

/** Removes the differences that never count, such as the kind of apostrophe. */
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

const unmarked = (typed: string): Alignment => ({ segments: [{ typed, wanted: typed }], cost: 0 });

/** Lays an answer against one spelling. Typing one of `alsoRight` to the letter is right too. */
export function alignSpelling(
  answer: string,
  word: Spelling,
  list: Conventions,
  alsoRight: readonly string[],
): Alignment {
  const counted = conventionsFor(word.headword, list);
  const language = languageOfWord(withoutLookAlikes(word.headword), list.language);
  const isGreek = hasGreek(withoutLookAlikes(word.headword));
  const even = (text: string): string => evened(text, isGreek, counted);
  const typed = even(answer.slice(0, LONGEST_WORD_ANSWER));
  if (alsoRight.some((text) => typed === even(text))) return unmarked(typed);

  const headword = even(word.headword);
  const [article, body] = word.article
    ? [even(word.article), headword]
    : partsOf(headword, language);
  const bare = align(typed, body, counted);
  const lacking: DiffSegment = { typed: '', wanted: withArticle(article, ''), slip: 'article' };
  const readings = [
    asksArticle(word, list) ? { segments: [lacking, ...bare.segments], cost: bare.cost + 1 } : bare,
  ];
  const [, first = '', rest = ''] = FIRST_WORD.exec(typed) ?? [];
  // Where the list gives no article, none can be called wrong.
  if (rest && (article || isArticle(first.trim(), language))) {
    const { segments, cost } = align(rest, body, counted);
    const isRight = !article || isArticleRight(first, article, counted);
    const opening = isRight ? { typed: first, wanted: first } : { ...lacking, typed: first };
    readings.push({ segments: [opening, ...segments], cost: cost + (isRight ? 0 : 1) });
  }
  return readings.sort((a, b) => a.cost - b.cost)[0]!;
}

/** The gap in a clue's sentence takes the word alone, so no test asks for an article there. */
export const mayAskArticle = ({ clue }: Entry): boolean => !splitClue(clue).sentence;

export const asksArticle = (
  { article, headword }: Spelling,
  { articles, language }: Conventions,
): boolean => !!articles && !!genderOf(withArticle(article, headword), language);

/** Marks an answer for one form of an entry, as a teacher would. `docs/practice.md` has the rules. */
export function mark(answer: string, spelling: string, list: Conventions, form = 0): Mark {
  const { kind, forms } = parseEntry(spelling, list.language);
  const { shown, spellings } = forms[form] ?? forms[0];
  if (kind === 'sentence') {
    const [dictation] = variantsOf(shown, list.language)
      .map((sentence) =>
        markDictation(answer.slice(0, LONGEST_ANSWER), sentence, conventionsFor(shown, list)),
      )
      .sort((a, b) => a.mistakes - b.mistakes);
    return { isRight: dictation!.mistakes === 0, segments: dictation!.segments, dictation };
  }
  const typed = shown.search(ELLIPSIS) < 0 ? answer : answer.replace(ELLIPSIS, ' ');
  const alsoRight = form === 0 ? [shown, spelling] : [shown];
  const [{ segments }] = spellings
    .flatMap((each) =>
      variantsOf(each.headword, list.language).map((headword) =>
        alignSpelling(typed, { ...each, headword }, list, alsoRight),
      ),
    )
    .sort((a, b) => a.cost - b.cost) as [Alignment];
  return { isRight: segments.every(({ slip }) => !slip), segments };
}

/** A typed meaning is right if it gives only senses of the clue, whatever its accents and capitals. */
function markMeaning(typed: string, clue = ''): Mark {
  const wanted = splitClue(clue).meaning ?? '';
  const [given, senses] = [sensesOf(typed), sensesOf(wanted)];
  const isRight = given.length > 0 && given.every((sense) => senses.includes(sense));
  return {
    isRight,
    segments: [isRight ? { typed, wanted: typed } : { typed, wanted, slip: 'word' }],
  };
}

export const markPart = (
  typed: string,
  { spelling, clue }: Entry,
  part: Part,
  list: Conventions,
): Mark => (part === 'meaning' ? markMeaning(typed, clue) : mark(typed, spelling, list, part));

/** The keyboard is in another alphabet than the right answer, which is no fault of spelling. */
export function isInOtherAlphabet(answer: string, right: string): boolean {
  const isGreek = hasGreek(withoutLookAlikes(right));
  const own = isGreek ? /\p{Script=Greek}/u : /\p{Script=Latin}/u;
  const isLookAlike = asGreek(answer.toUpperCase()) === asGreek(right.toUpperCase());
  return /\p{L}/u.test(answer) && !own.test(answer) && !isLookAlike;
}
