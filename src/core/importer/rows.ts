import { hasGreek } from '@/core/words/alphabet';
import { withoutMarkup } from '@/core/words/markup';
import { most, SAMPLE_LENGTH, SAMPLE_ROWS, shareOf } from '@/core/words/sampling';
import { cellsOf, isBlank, isFilled, kindOf, wordCount } from './cells';
import { splitDelimited } from './delimited';
import { isHeader } from './labels';
import { COMMAS_OF_A_WORD, cut, GAP, MASK, masked } from './pieces';
import type { Content, Row } from './reading';

const NEXT_NUMBER = /(?<=\p{L}[,;]?)[ \t]{1,40}(?=\d{1,3}[.)]\s?\p{L})/gu;
/** A program puts no space after its delimiter, and a typist does. */
const DELIMITERS = {
  '\t': /\S\s*\t|\t.*\t/,
  ';': /;(?:[^\s»”)]| ")/,
  '|': /\|/,
  ',': /,(?:[^\s»”)]| ")/,
};

/** The first lines that hold anything but a heading. */
function sampleLines(text: string): string[] {
  const lines: string[] = [];
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    const start = line.slice(0, SAMPLE_LENGTH);
    if (/[\p{L}\d]/u.test(start) && !/^\s*#+ /.test(start) && lines.push(start) === SAMPLE_ROWS)
      break;
  }
  return lines;
}

/** A line may hold several entries: `1. γάτα 2. σκύλος`, or Quizlet's `γάτα,cat;σκύλος,dog`. */
function withEntriesOnLines(text: string): string {
  const lines = sampleLines(text);
  const hasNumbers = (line: string): boolean =>
    /^\s*\d+[.)]/.test(line) && line.search(NEXT_NUMBER) > 0;
  if (shareOf(lines, hasNumbers) >= 0.5) return text.replace(NEXT_NUMBER, '\n');
  const isCard = (card: string): boolean =>
    cut(card, [GAP, /,(?! )|, (?=[a-z])(?<=[ά-ώ], )/gu], true).pieces.length === 2;
  const between = [';;', ';', ','].find((mark) => {
    const cards = lines.length === 1 ? masked(lines[0]!).split(mark).filter(isFilled) : [];
    return cards.length > 1 && shareOf(cards, isCard) > 0.7;
  });
  return between ? text.replaceAll(between, '\n') : text;
}

function splitTable(text: string, delimiter: string): Row[] {
  // CSV lets no space stand before an opening quote, but people type one.
  const csv = delimiter === '\t' ? text : text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  const spared =
    delimiter === ',' ? csv.replace(COMMAS_OF_A_WORD, (part) => part.replaceAll(',', MASK)) : csv;
  const rows = splitDelimited(spared, delimiter);
  // The last row of a grid may be short.
  const last = rows.findLast((row) => !isBlank(row));
  if (last?.length === 1 && wordCount(last[0]!) === 1) last.push('');
  if (spared !== csv) return rows.map((row) => row.map((cell) => cell.replaceAll(MASK, ',')));
  // A spreadsheet writes as many tabs on every line; a typist, as many as line the clues up.
  const widths = new Set(rows.slice(0, SAMPLE_ROWS).map(({ length }) => length));
  widths.delete(1);
  return delimiter === '\t' && widths.size > 1 ? rows.map((row) => row.filter(isFilled)) : rows;
}

/** Parts a text into lines, and into cells if it is a table. */
export function contentOfText(typed: string, mayBeTable = true): Content {
  const text = withEntriesOnLines(withoutMarkup(typed));
  const lines = sampleLines(text).map((line) => masked(line.replace(/"[^"]*"/g, '"x"')));
  // A title may stand above the header.
  const top = lines.slice(0, 3);
  const [delimiter] =
    Object.entries(DELIMITERS).find(
      ([mark, pattern]) =>
        shareOf(lines, (line) => pattern.test(line)) >= 0.5 ||
        (lines.length > 1 &&
          top.some((line) => line.includes(mark) && isHeader(line.split(mark))) &&
          most(lines, (line) => line.includes(mark))),
    ) ?? [];
  if (delimiter && mayBeTable) return contentOfRows(splitTable(text, delimiter));
  return text.split('\n').map((line) => (line.startsWith('|') ? line.split('|') : line));
}

/** A line in brackets, or after a comma, goes on from the line above. */
const linesIn = (cell: string): string[] => cell.split(/(?<!,)\n(?![([/])/).filter(isFilled);

/** Words that are stacked in a cell each get a row. The lines of a lone definition stay together. */
function unstacked(row: Row): Row[] {
  const cells = row.map(linesIn);
  const [first, ...others] = cells.filter(([line]) => line && kindOf(line) !== 'code');
  const stack = cells.find((lines) => lines.length > 1);
  if (!first || !stack?.every((line) => wordCount(line) <= 3)) return [row];
  const isCard = ([front = '', back, more]: string[]): boolean =>
    !!back && !more && hasGreek(front) !== hasGreek(back);
  if ([first, ...others].every(isCard)) return [first, ...others];
  const isUnderCategory = stack.length > 2 && hasGreek(first[0]!) === hasGreek(stack[0]!);
  if (stack !== first && !isUnderCategory) return [row];
  const height = Math.max(...cells.map(({ length }) => length));
  return Array.from({ length: height }, (_, at) => cells.map((lines) => lines[at] ?? ''));
}

/** Undoes what was done to fit a table on a page: a pair in each cell, or words stacked in one. */
export function contentOfRows(rows: readonly Row[]): Content {
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => row.length > 1 && !isBlank(row));
  const cells = sample.flatMap((row) => row.slice(0, SAMPLE_ROWS)).filter(isFilled);
  if (shareOf(cells, (cell) => cut(cell.trim(), [GAP]).gaps.length) > 0.8)
    return rows.flatMap((row) => (isBlank(row) ? '' : cellsOf(row).flatMap(linesIn)));
  return cells.some((cell) => cell.includes('\n')) ? rows.flatMap(unstacked) : rows;
}
