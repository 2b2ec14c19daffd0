import { most, SAMPLE_ROWS } from '@/core/words/sampling';
import { isFormField } from './asides';
import { filledCount, firstCell, isBlank, isContent, isHeading, isRule, wordCount } from './cells';
import { isHeader } from './labels';
import { sampleLines } from './lineBreaks';
import type { Row, Table } from './reading';
import { reshaped } from './reshape';
import { tableOfText } from './rows';
import { commonSeparator } from './separators';

/** A file with more is one long list with gaps in it, and no collection of tables. */
const MOST_PARAGRAPHS = 200;

/** The rows from one gap or heading up to the next, each with what stands above it. */
function paragraphsOf(rows: readonly Row[]): (readonly Row[])[] {
  const starts = [0];
  let hasContent = false;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!;
    if (!isBlank(row) && !isHeading(row)) hasContent = true;
    else if (hasContent && !isRule(row)) {
      if (starts.push(index) > MOST_PARAGRAPHS) return [rows];
      hasContent = false;
    }
  }
  return starts.map((start, at) => rows.slice(start, starts[at + 1]));
}

/** A paragraph that the file's separator left whole may have one of its own. */
function splitAnew(
  rows: readonly Row[],
  content: readonly Row[],
  delimiter = '\t',
): Table | undefined {
  if (content.length < 2 || !most(content, (row) => row.length === 1)) return undefined;
  const text = rows.map((row) => row.join(delimiter)).join('\n');
  const separator = commonSeparator(sampleLines(text));
  // Instructions have commas too.
  const isProse = most(content, (row) => /[.!]$/.test(row.join())) && separator === ',';
  return separator && separator !== delimiter && !isProse
    ? tableOfText(text, separator)
    : undefined;
}

/** The number of cells in each row, if the rows are regular enough to be a table or a list. */
function widthOf(content: readonly Row[]): number | undefined {
  const widths = new Set(content.map(filledCount));
  if (content.length < 2 || widths.size > 1) return undefined;
  const isList = content.length > 2 && most(content, (row) => wordCount(firstCell(row)) === 1);
  return widths.has(1) && !isList ? undefined : [...widths][0];
}

function hasOwnHeader(rows: readonly Row[], content: readonly Row[]): boolean {
  const row = content.slice(0, 3).find((each) => filledCount(each) > 1);
  return !!row && (isHeader(row) || isRule(rows[rows.indexOf(row) + 1]));
}

/** Stage three: a file may hold several tables, each with its own header, columns and separator. */
export function blocksOf(table: Table, maySplitAnew: boolean): Table[] {
  const { delimiter } = table;
  if (table.isExact) return [table];
  const paragraphs = paragraphsOf(table.rows);
  const blocks: { parts: (readonly Row[])[]; delimiter?: string }[] = [];
  let width: number | undefined;
  let isOpen = false;
  let wideRows = 0;
  for (const rows of paragraphs) {
    const content = rows.slice(0, SAMPLE_ROWS).filter((row) => isContent(row) && !isFormField(row));
    const own =
      maySplitAnew && paragraphs.length > 1 ? splitAnew(rows, content, delimiter) : undefined;
    const ownWidth = delimiter === ' ' ? undefined : widthOf(content);
    const isOtherShape = !!width && !!ownWidth && ownWidth !== width;
    // A title stays with the table below it.
    const isTable = !!width || wideRows > 1;
    if (own) blocks.push({ parts: [own.rows], delimiter: own.delimiter });
    else if (!isOpen || isOtherShape || (isTable && hasOwnHeader(rows, content))) {
      blocks.push({ parts: [rows], delimiter });
      width = undefined;
    } else blocks.at(-1)!.parts.push(rows);
    isOpen = !own;
    wideRows += content.filter((row) => filledCount(row) > 1).length;
    width ??= ownWidth;
  }
  return blocks.map((block) => reshaped({ rows: block.parts.flat(), delimiter: block.delimiter }));
}
