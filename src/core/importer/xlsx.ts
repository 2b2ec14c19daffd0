import { strFromU8, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { fail, ok, type Result } from '@/core/lib/result';
import { MOST_CELLS, MOST_ROWS } from '@/core/words/limits';
import type { Refusal, Row } from './reading';

export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
  readonly isHidden?: boolean;
}

/** The files inside an Office file, by their paths. */
export type Parts = Record<string, Uint8Array>;

/** The library fills in every cell up to the farthest, so one stray value can cost gigabytes. */
function spannedCells(sheetXml: string): number {
  let [height, usedHeight, width] = [0, 0, 0];
  const places = sheetXml.matchAll(/\sr=["']([A-Z]*)(\d+)["'][^<>]{0,200}?(\/?)>/g);
  for (const [, column, row, isEmpty] of places) {
    height = Math.max(height, Number(row));
    if (!column || isEmpty) continue;
    usedHeight = Math.max(usedHeight, Number(row));
    let place = 0;
    for (const letter of column) place = place * 26 + parseInt(letter, 36) - 9;
    width = Math.max(width, place);
  }
  return height > MOST_ROWS ? Infinity : usedHeight * width;
}

/** Excel makes a truth value of the words "true" and "false", and a date of `1/2`. */
function cellText(cell: unknown): string {
  if (typeof cell === 'string') return cell;
  return cell === null ? '' : JSON.stringify(cell);
}

/** The sheets that hold anything. */
export async function readSheets(parts: Parts): Promise<Result<Sheet[], Refusal>> {
  const cells = Object.entries(parts)
    .filter(([path]) => path.startsWith('xl/worksheets/'))
    .reduce((total, [, xml]) => total + spannedCells(strFromU8(xml)), 0);
  if (cells > MOST_CELLS) return fail('tooMany');
  const workbook = await readWorkbook(zipSync(parts, { level: 0 }).buffer);
  // The library says nothing of hidden sheets, and gives a chart's sheet no data at all.
  const tags = strFromU8(parts['xl/workbook.xml']!).match(/<(?:\w+:)?sheet\s[^<>]*>/g) ?? [];
  const sheets = workbook.map(({ sheet, data }, at) => ({
    name: sheet,
    rows: Array.isArray(data) ? data.map((row) => row.map(cellText)) : [],
    isHidden: /state=["'](?:hidden|veryHidden)/.test(tags[at] ?? ''),
  }));
  return ok(sheets.filter(({ rows }) => rows.length > 0));
}
