import { commonest, most, SAMPLE_LENGTH, SAMPLE_ROWS } from '@/core/words/sampling';
import { isFilled, wordCount } from './cells';
import { splitDelimited } from './delimited';
import { sampleLines } from './lineBreaks';
import { masked, sparingCommas } from './masking';
import type { Row, Table } from './reading';
import { chooseSeparator, GAPS } from './separators';
import { pairLines } from './twoLines';

const ARTICLE_BEFORE = /^(?:ο|η|το|οι|τα|der|die|das)$/;

/** An article stays with the word after it. */
function splitAtSpaces(line: string): Row {
  const cells: string[] = [];
  let article = '';
  for (const word of line.trim().split(/\s+/)) {
    if (!article && ARTICLE_BEFORE.test(word)) article = `${word} `;
    else {
      cells.push(article + word);
      article = '';
    }
  }
  return article ? [...cells, article] : cells;
}

/** Splits into `width` cells at most, so that a dash inside a clue stays there. */
function splitAtGaps(line: string, gaps: RegExp, width: number): Row {
  const cells: string[] = [];
  let start = 0;
  for (const gap of masked(width === Infinity ? line : line.slice(0, SAMPLE_LENGTH)).matchAll(
    gaps,
  )) {
    cells.push(line.slice(start, gap.index));
    start = gap.index + gap[0].length;
    if (cells.length === width - 1) break;
  }
  cells.push(line.slice(start));
  return cells;
}

function splitAtTabs(text: string): Row[] {
  const rows = splitDelimited(text, '\t');
  // A spreadsheet writes as many tabs on every line; a typist, as many as line the clues up.
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => row.length > 1);
  const isTyped = new Set(sample.map((row) => row.length)).size > 1;
  return isTyped ? rows.map((row) => row.filter(isFilled)) : rows;
}

function splitLines(text: string, split: (line: string) => Row): Row[] {
  return text.split('\n').map((line) => (/^\s*#/.test(line) ? [line] : split(line)));
}

function splitCsv(text: string, delimiter: string): Row[] {
  // CSV lets no space stand before an opening quote, but people type one.
  const csv = text.replaceAll(`${delimiter} "`, () => `${delimiter}"`);
  const split = (each: string): string[][] => splitDelimited(each, delimiter);
  return delimiter === ',' ? sparingCommas(csv, split) : split(csv);
}

/** Stage two: text becomes rows of cells. */
export function tableOfText(text: string, chosenSeparator?: string): Table {
  const lines = sampleLines(text);
  const separator = chosenSeparator ?? chooseSeparator(text, lines);
  if (separator === 'none') return { rows: text.split('\n').map((line) => [line]) };
  if (separator === 'lines') return { rows: pairLines(text, lines) };
  if (separator === ' ') return { rows: splitLines(text, splitAtSpaces), delimiter: ' ' };
  if (separator === '\t') return { rows: splitAtTabs(text) };
  const gap = GAPS[separator];
  if (!gap) return { rows: splitCsv(text, separator), delimiter: separator };

  const gaps = new RegExp(gap, `g${gap.flags}`);
  const sample = lines.map((line) => splitAtGaps(line, gaps, Infinity));
  const usual = Math.max(2, commonest(sample.map(({ length }) => length)) ?? 0);
  const isRun = most(sample, (row) => row.length > 2 && row.every((cell) => wordCount(cell) === 1));
  const width = separator === 'note' ? 2 : isRun ? Infinity : usual;
  return { rows: splitLines(text, (line) => splitAtGaps(line, gaps, width)) };
}
