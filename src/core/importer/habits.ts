import { hasGreek } from '@/core/words/alphabet';
import { most, SAMPLE_LENGTH, SAMPLE_ROWS, shareOf } from '@/core/words/sampling';
import { LIST_MARKER } from '@/core/words/tidy';
import { cellsOf, headwordOf, isBlank, isCapitalised, isFilled, wordCount } from './cells';
import { isHeading, labelOf } from './labels';
import {
  CHANGE,
  cut,
  GAP,
  isLittleWord,
  isProse,
  itemsOf,
  WEAK_GAPS,
  withoutMarker,
} from './pieces';
import type { Content, Separator } from './reading';

/** How most lines of a file are typed. A line's shape is how it differs from that. */
export interface Habits {
  readonly gaps: readonly RegExp[];
  /** Lines are cut at every gap, and not only at the first. */
  readonly hasColumns: boolean;
  readonly arePairs: boolean;
  readonly areMarked: boolean;
  readonly areLowerCase: boolean;
  readonly areShort: boolean;
  readonly areSentences: boolean;
  readonly areRuns: boolean;
  /** Words run on with only spaces between them. */
  readonly areSpaced: boolean;
  /** What opens many lines, such as `Example`. */
  readonly labels: ReadonlySet<string>;
}

/** Two items a line are a word and its clue, and so is a word before a phrase. */
function isPairedBy(line: string, gap: RegExp): boolean {
  const [word = '', clue] = cut(line, [gap]).pieces;
  if (!clue || /[,;]\s*$/.test(line) || (isProse(line) && !isCapitalised(clue))) return false;
  const items = itemsOf(clue);
  const isPhrase =
    items.some((item) => wordCount(item) > 2) || wordCount(items[0]!) > wordCount(word);
  return items.length === 1 || isPhrase;
}

function weakGapOf(lines: readonly string[]): RegExp | undefined {
  const { number, note, semicolon, comma, dash } = WEAK_GAPS;
  const usual = (test: (line: string) => unknown): boolean =>
    lines.length > 1 && shareOf(lines, test) > 0.6;
  return (
    [number, note].find((gap) => usual((line) => cut(line, [gap]).gaps.length)) ??
    [semicolon, comma].find((gap) => usual((line) => isPairedBy(line, gap))) ??
    // A list of compounds has a dash in each line too, but no phrase after it.
    (usual((line) => /\p{L}-\p{L}+ \p{L}/u.test(line)) ? dash : undefined)
  );
}

function areSpacedWords(lines: readonly string[]): boolean {
  const rows = lines.map((line) => line.trim().split(/\s+/));
  // The last line of a paragraph may be as short as it likes.
  const full = rows.slice(0, Math.max(1, rows.length - 1));
  const isFew = shareOf(rows.flat(), isLittleWord) < 0.15;
  const hasArticles = most(
    rows,
    (row) => row.length > 3 && row.every((word, at) => at % 2 || isLittleWord(word)),
  );
  const areLong = shareOf(full, (row) => row.length > 2) >= 0.5;
  return areLong && (isFew || hasArticles) && !most(lines, (line) => /[,;·/([_.!?]|\d/.test(line));
}

export function habitsOf(content: Content, separator?: Separator): Habits {
  const sample = content
    .slice(0, 3 * SAMPLE_ROWS)
    .filter((line) => !isBlank(line))
    .map((line) =>
      cellsOf(line).slice(0, SAMPLE_ROWS).filter(isFilled).join('\t').slice(0, SAMPLE_LENGTH),
    )
    .filter((line) => !isHeading(line))
    .slice(0, SAMPLE_ROWS);
  const plain = sample.filter((line) => cut(line, [GAP, CHANGE]).gaps.length === 0);
  const weak = plain.length * 2 > sample.length ? weakGapOf(plain) : undefined;
  const chosen = separator && (separator === 'none' ? [] : [WEAK_GAPS[separator]]);
  const gaps = chosen ?? [...(weak ? [weak] : []), GAP, CHANGE];
  const cuts = sample.map((line) => cut(line, gaps, true).pieces);
  const pairs = cuts.filter(({ length }) => length > 1);
  const firsts = cuts.map(([first = '']) => withoutMarker(first));
  const openings = pairs.map(([first = '']) => withoutMarker(first));
  const isLabel = (text: string): boolean =>
    isCapitalised(text) &&
    openings.filter((each) => each === text).length >
      Math.max(labelOf(text) ? 1 : 2, sample.length / 8);
  const arePairs = pairs.length * 2 > sample.length;
  const areMarked = most(sample, (line) => LIST_MARKER.test(line));
  return {
    gaps,
    hasColumns: most(
      pairs,
      (row) => row.length > 2 && wordCount(row[1]!) < 3 && hasGreek(row[0]!) === hasGreek(row[1]!),
    ),
    arePairs,
    areMarked,
    areLowerCase: shareOf(firsts.slice(1), (first) => isCapitalised(headwordOf(first))) < 0.4,
    areShort: shareOf(firsts, (first) => wordCount(first) < 3) >= 0.7,
    areSentences:
      most(sample, isProse) && !(arePairs && most(firsts, (first) => wordCount(first) < 3)),
    areRuns: !arePairs && !separator && shareOf(plain, (line) => itemsOf(line).length > 1) >= 0.5,
    areSpaced: !arePairs && !separator && areSpacedWords(plain),
    labels: new Set(openings.filter(isLabel)),
  };
}
