import { alphabetOf } from '@/core/words/alphabet';
import { capitals } from '@/core/words/capitals';
import { withoutMarkup } from '@/core/words/markup';
import { SAMPLE_LENGTH, SAMPLE_ROWS, shareOf } from '@/core/words/sampling';
import { masked } from './masking';

/** Excel's hint at the separator, and the fence that a chat puts around its answer. */
const WRAPPING = /^(?:"?sep=[,;\t|]"?|```\w*)$\n?/gm;
const GREEK_QUESTION_MARK = '\u037e';
const UNDERLINED_TITLE = /^(?=[^\n,;\t|]{1,200}\n[=_-]{3,} *\n)/;
const NEXT_NUMBER = /(?<=\p{L}[,;]?)[ \t]{1,40}(?=\d{1,3}[.)]\s?\p{L})/gu;

/** The first lines that are neither blank nor headings. */
export function sampleLines(text: string): string[] {
  const lines: string[] = [];
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    const start = line.slice(0, SAMPLE_LENGTH);
    const isHeading =
      /^\s*"?#(?![\t,;])/.test(start) || /^[^\t,;]*:\s*$|^(?:rule|κανόνας):/i.test(start);
    if (/[\p{L}\d]/u.test(start) && !isHeading && lines.push(start) === SAMPLE_ROWS) break;
  }
  return lines;
}

function isCard(text: string): boolean {
  const hasTwoSides = text.split(/[\t,=]|:+|[|/#*~]{2,}| [–-] /, 3).length === 2;
  return hasTwoSides && (!text.includes(', ') || !alphabetOf(capitals(text)));
}

/** Quizlet can put every card on one line: `γάτα,cat;σκύλος,dog`. */
function breakAtCards(text: string, line: string): string {
  const own = line.match(/[;|/#*~]{2,9}/g) ?? [];
  const between = [...new Set(own.slice(1, 2)), ';', ','].find((each) => {
    const cards = masked(line)
      .split(each)
      .filter((card) => card.trim());
    return cards.length > 1 && shareOf(cards, isCard) > 0.7;
  });
  return between ? text.replaceAll(between, '\n') : text;
}

/** A text with `\n` at the end of each line, and nothing around the lines. */
export const withPlainBreaks = (text: string): string =>
  text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replaceAll(GREEK_QUESTION_MARK, ';')
    .replace(WRAPPING, '');

/** A text without markup, and with a line for each row. */
export function withRowsOnLines(rawText: string): string {
  const text = withoutMarkup(rawText).replace(UNDERLINED_TITLE, '# ');
  const lines = sampleLines(text);
  // A handout saves paper: `1. γάτα   2. σκύλος`.
  const hasNumbersAcross = (line: string): boolean =>
    /^\s*\d+[.)]/.test(line) && line.search(NEXT_NUMBER) > 0;
  if (shareOf(lines, hasNumbersAcross) >= 0.5) return text.replace(NEXT_NUMBER, '\n');
  return lines.length === 1 ? breakAtCards(text, lines[0]!) : text;
}
