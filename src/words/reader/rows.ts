import { LIST_MARKER } from '../tidy';
import { splitDelimited } from './delimited';
import { withoutHtml } from './markup';
import { programTable } from './programFormats';
import type { Row, Table } from './reading';
import { commonest, SAMPLE_LENGTH, SAMPLE_ROWS, shareOf } from './sampling';
import { chooseSeparator } from './separators';

/** How an exported list without clues begins. Each of its lines is one word, commas and all. */
const EXPORTED_WORDS = /^# .*\nword\n/;

function sampleLines(text: string): string[] {
  const lines: string[] = [];
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    const start = line.slice(0, SAMPLE_LENGTH);
    const isHeading = /^\s*"?#(?![\t,;])/.test(start) || /^[^\t,;]*:\s*$/.test(start);
    if (/[\p{L}\d]/u.test(start) && !isHeading && lines.push(start) === SAMPLE_ROWS) break;
  }
  return lines;
}

/** Quizlet can put every card on one line: `γάτα,cat;σκύλος,dog`. */
function withCardsOnLines(text: string, line: string): string {
  const between = [';', ','].find((each) => {
    const cards = line.split(each).filter((card) => card.trim());
    const isPair = (card: string): boolean => card.split(/[\t,=:]| [–-] /, 3).length === 2;
    return cards.length > 1 && shareOf(cards, isPair) > 0.7;
  });
  return between ? text.replaceAll(between, '\n') : text;
}

/** An article stays with the word after it. */
function splitAtSpaces(line: string): Row {
  const cells: string[] = [];
  let article = '';
  for (const word of line.trim().split(/\s+/)) {
    if (!article && /^(?:ο|η|το|οι|τα)$/.test(word)) article = `${word} `;
    else {
      cells.push(article + word);
      article = '';
    }
  }
  return article ? [...cells, article] : cells;
}

/** Splits into `width` cells at most, so that a dash inside a clue stays there. */
function splitAtPattern(line: string, pattern: RegExp, width: number): Row {
  const marker = LIST_MARKER.exec(line)?.[0] ?? '';
  const cells: string[] = [];
  let rest = line.slice(marker.length);
  for (let gap; cells.length < width - 1 && (gap = pattern.exec(rest));) {
    cells.push(rest.slice(0, gap.index));
    rest = rest.slice(gap.index + gap[0].length);
  }
  cells.push(rest);
  cells[0] = marker + cells[0]!;
  return cells;
}

function splitAtTabs(text: string): Row[] {
  // Anki wrote no settings above its notes before 2022.
  const isHtml = /<\/(?:b|i|u|div|span)>|<br ?\/?>|&nbsp;/.test(text);
  const rows = splitDelimited(text, '\t').map((row) => (isHtml ? row.map(withoutHtml) : row));
  // A spreadsheet writes as many tabs on every line; a typist, as many as line the clues up.
  const widths = rows.slice(0, SAMPLE_ROWS).map((row) => row.length);
  const isTyped = new Set(widths.filter((width) => width > 1)).size > 1;
  return isTyped ? rows.map((row) => row.filter((cell) => cell.trim())) : rows;
}

function splitLines(text: string, split: (line: string) => Row): Row[] {
  return text.split('\n').map((line) => (/^\s*#/.test(line) ? [line] : split(line)));
}

/** Stage two: text becomes rows of cells. */
export function tableOfText(rawText: string): Table {
  let text = rawText.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n').replace(/^"?sep=.*\n/, '');
  if (EXPORTED_WORDS.test(text)) return { rows: splitLines(text, (line) => [line]) };
  const known = programTable(text);
  if (known) return known;

  const [first, second] = sampleLines(text);
  if (first && !second) text = withCardsOnLines(text, first);
  const lines = sampleLines(text);
  const separator = chooseSeparator(lines);

  if (separator === null) return { rows: text.split('\n').map((line) => [line]) };
  if (separator === ' ') return { rows: splitLines(text, splitAtSpaces), delimiter: ' ' };
  if (separator === '\t') return { rows: splitAtTabs(text) };
  if (typeof separator === 'string') {
    return { rows: splitDelimited(text, separator), delimiter: separator };
  }
  const widths = lines.map((line) => splitAtPattern(line, separator, Infinity).length);
  const width = Math.max(2, commonest(widths) ?? 0);
  return { rows: splitLines(text, (line) => splitAtPattern(line, separator, width)) };
}
