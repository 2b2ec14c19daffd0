import { hasGreek } from './alphabet';
import type { ListLanguage } from './languages';

/** A span runs from `start` up to `end`, counted in the characters of a text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Letters in brackets that touch the rest of their word: `απλ[ώ]νω`, `neighbo(u)r`. */
const IN_A_WORD = /(?<!\p{L})(\p{L}*)(?:\[(\p{L}+)\]|\((\p{L}+)\))(?=(\p{L}*))/gu;
/** The letters by which two right spellings of a word differ, with a bar for each bracket. */
const OPTIONAL_IN_GREEK = /\|γ\|.|\|[νε]\|$/;
const OPTIONAL_IN_ENGLISH =
  /o\|u\|[rl]|l\|l\||\|l\|l|\|[ao]\|e|\|e\|(?:ment|ing|able)|g\|h\|u|\|i\|um/;
const hasAccent = (text: string): boolean => text.normalize('NFD').includes('\u0301');

/** Round brackets mark letters where the rest is no word, as far as its shape can tell. */
function areRoundMarks(
  before: string,
  inner: string,
  after: string,
  language: ListLanguage,
): boolean {
  const barred = `${before}|${inner}|${after}`;
  if (!hasGreek(inner))
    return after !== '' && !(language === 'en' && OPTIONAL_IN_ENGLISH.test(barred));
  // A Greek word has one accent, so a second one belongs to a note or a meaning.
  const isAnotherWord = hasAccent(inner) && hasAccent(before + after);
  const isArticle = before.endsWith('ς');
  return !isAnotherWord && !isArticle && !OPTIONAL_IN_GREEK.test(barred);
}

/** A spelling without the brackets that mark its hard letters, and where those letters lie in it. */
export function withoutMarkers(
  spelling: string,
  language: ListLanguage,
): { text: string; marked: Span[] } {
  const marked: Span[] = [];
  if (!/[[(]/.test(spelling)) return { text: spelling, marked };
  let text = '';
  let from = 0;
  for (const match of spelling.matchAll(IN_A_WORD)) {
    const [whole, before = '', square, round, after = ''] = match;
    const inner = square ?? round ?? '';
    const rest = before + after;
    // `advice[U]` has a note, and `γάτα(cat)` a meaning.
    const isNote =
      (/^\p{Lu}+$/u.test(inner) && /\p{Ll}/u.test(before)) || hasGreek(inner) !== hasGreek(rest);
    if (!rest || isNote || (round && !areRoundMarks(before, round, after, language))) continue;
    text += spelling.slice(from, match.index) + before + inner;
    marked.push({ start: text.length - inner.length, end: text.length });
    from = match.index + whole.length;
  }
  return { text: text + spelling.slice(from), marked };
}
