import { sum } from '@/lib/numbers';
import { isAnyArticle } from '../articles';
import { boardForm } from '../boardForm';
import { ENDINGS, LIST_MARKER } from '../tidy';
import { isHeader } from './labels';
import { commonest, shareOf } from './sampling';

/** A character as in CSV; a pattern as people type; spaces between words; or nothing to split. */
export type Separator = string | RegExp | null;

const DELIMITERS = ['\t', ';', ',', '|'];

/** ` - `, ` = `, `: ` and arrows, which one list may mix. */
const MARK =
  /(?<=\S)(?: {0,9}(?:[=-]>|[=→–—]|:(?!\d|\/)) {0,9}| {1,9}-+ {1,9}|- | -(?=[a-z]|\S{5}))(?=\S)/;

/** Gaps that part two columns only if most lines have one. */
const GAPS = [
  /(?<=\S) {2,99}(?=\S)/,
  /(?<=\D) (?=\d[\d.,% ]{0,60}$)/,
  /(?<=[Ά-ώ]{2}|[Ά-ώ]\))[ -](?=[a-z]{2}|a )|(?<=[a-z]{3})[ -](?=[Ά-ώ])/i,
  /(?<=\p{L}) (?=\p{Extended_Pictographic})|(?<=\p{Extended_Pictographic}\ufe0f?) (?=\p{L})/u,
];

const LABELLED_RUN = /^[^:,]+:[^,]+,[^,]+,/;

const LITTLE_WORD =
  /^(?:TO|OF|IN|ON|AT|UP|FOR|AND|IS|ARE|IT|I|YOU|MY|YOUR|ΝΑ|ΚΑΙ|ΜΕ|ΣΕ|ΔΕΝ|[ΜΣΤ]ΟΥ|Σ?Τ[ΟΗ]Ν?|ΤΗΣ)$/;

/** A line without the punctuation that belongs to a word: `1.`, `"…"`, `δρόμος, ο`, `καλός, -ή`. */
function skeleton(line: string): string {
  return line
    .replace(LIST_MARKER, '')
    .replace(/"[^"]*"|\([^()]*\)/g, 'x')
    .replace(
      /, ?(?:ο|η|το|οι|τα|the)(?=\s*$|\s*[\t;=:–—-])|(?:, ?| )-[α-ωά-ώ]{1,4}(?!\p{L})/giu,
      '',
    )
    .replace(ENDINGS, '')
    .trim();
}

function firstSeparator(line: string): Separator {
  if (line.includes('\t')) return '\t';
  const [first] = [MARK, ...DELIMITERS]
    .map((each) => ({ each, at: each === MARK ? line.search(MARK) : line.indexOf(String(each)) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  // A semicolon outranks commas, unless it ends the line as a Greek question mark.
  return first?.each === ',' && /;./.test(line) ? ';' : (first?.each ?? null);
}

/** Phrases lean on little words, and words that merely stand side by side do not. */
function areSpacedWords(lines: readonly string[]): boolean {
  if (shareOf(lines, (line) => LIST_MARKER.test(line)) > 0.5) return false;
  const words = lines.flatMap((line) => line.trim().split(/\s+/));
  // The last line of a paragraph may be as short as it likes.
  const widths = lines.map(
    (line) =>
      line
        .trim()
        .split(/\s+/)
        .filter((word) => !isAnyArticle(word)).length,
  );
  const perLine =
    sum(widths.slice(0, Math.max(1, lines.length - 1))) / Math.max(1, lines.length - 1);
  const little = shareOf(words, (word) => isAnyArticle(word) || LITTLE_WORD.test(boardForm(word)));
  return perLine > 7 || (perLine > 2.2 && (little < 0.15 || lines.length === 1));
}

/** What parts the cells of a text, judged from its first lines that are not blank or headings. */
export function chooseSeparator(lines: readonly string[]): Separator {
  if (lines.length === 1 && LABELLED_RUN.test(lines[0]!)) return ',';
  const top = lines.slice(0, 10);
  const skeletons = lines.map(skeleton);
  const votes = skeletons.map(firstSeparator).filter((vote) => vote !== null);
  const winner = commonest(votes.toReversed()) ?? null;
  const declared = DELIMITERS.find((each) => top.some((line) => isHeader(line.split(each))));
  if (declared && lines.filter((line) => line.includes(declared)).length * 2 >= votes.length) {
    return declared;
  }
  if (votes.length * 2 > lines.length) return winner;
  const gap = GAPS.find((each) => shareOf(skeletons, (line) => each.test(line)) > 0.6);
  return gap ?? (areSpacedWords(lines) ? ' ' : winner);
}
