import { LIST_MARKER } from '../tidy';
import { splitDelimited } from './delimited';
import { sampleLines, withRowsOnLines } from './lineBreaks';
import { withoutHtml } from './markup';
import { programTable } from './programFormats';
import type { Row, Table } from './reading';
import { commonest, SAMPLE_ROWS } from './sampling';
import { chooseSeparator } from './separators';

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
  const text = withRowsOnLines(rawText);
  const known = programTable(text);
  if (known) return known;

  const lines = sampleLines(text);
  const separator = chooseSeparator(lines);

  if (separator === null) return { rows: text.split('\n').map((line) => [line]) };
  if (separator === ' ') return { rows: splitLines(text, splitAtSpaces), delimiter: ' ' };
  if (separator === '\t') return { rows: splitAtTabs(text) };
  if (typeof separator === 'string') {
    // CSV lets no space stand before an opening quote, but people type one.
    const csv = text.replace(new RegExp(`(?<=[${separator}]) (?="[^"])`, 'g'), '');
    return { rows: splitDelimited(csv, separator), delimiter: separator };
  }
  const widths = lines.map((line) => splitAtPattern(line, separator, Infinity).length);
  const width = Math.max(2, commonest(widths) ?? 0);
  return { rows: splitLines(text, (line) => splitAtPattern(line, separator, width)) };
}
