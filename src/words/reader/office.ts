import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { fail, ok, type Result } from '@/lib/result';
import { MOST_CELLS, MOST_ROWS, MOST_UNPACKED_BYTES } from '../limits';
import { docxText } from './docx';
import type { Refusal, Row } from './reading';

export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
}

type Parts = Record<string, Uint8Array>;

const WANTED_PART = /^(?:word\/document\d?\.xml|xl\/.*\.(?:xml|rels))$/;
/** Deflate grows at most a thousandfold, so the limit is checked every 16 MB or sooner. */
const SLICE_BYTES = 16_384;

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/** Counts what really comes out, since the sizes that an archive declares can lie. */
function unzipWithinLimit(bytes: Uint8Array): Parts | undefined {
  const parts: Parts = {};
  let unpacked = 0;
  const archive = new Unzip((file) => {
    if (!WANTED_PART.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      chunks.push(chunk);
      if (isLast) parts[file.name] = joined(chunks.splice(0));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    const end = start + SLICE_BYTES;
    archive.push(bytes.subarray(start, end), end >= bytes.length);
    if (unpacked > MOST_UNPACKED_BYTES) return undefined;
  }
  return parts;
}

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

async function readSheets(parts: Parts): Promise<Result<Sheet[], Refusal>> {
  const cells = Object.entries(parts)
    .filter(([path]) => path.startsWith('xl/worksheets/'))
    .reduce((total, [, xml]) => total + spannedCells(strFromU8(xml)), 0);
  if (cells > MOST_CELLS) return fail('tooMany');
  const workbook = await readWorkbook(zipSync(parts, { level: 0 }).buffer);
  return ok(
    workbook
      .map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellText)) }))
      .filter(({ rows }) => rows.length > 0),
  );
}

/** The text of a Word document, or the sheets of an Excel workbook that hold anything. */
export async function openOffice(bytes: Uint8Array): Promise<Result<string | Sheet[], Refusal>> {
  try {
    const parts = unzipWithinLimit(bytes);
    if (!parts) return fail('tooLarge');
    const wordPart = parts['word/document.xml'] ?? parts['word/document2.xml'];
    if (wordPart) return ok(docxText(strFromU8(wordPart)));
    return 'xl/workbook.xml' in parts ? await readSheets(parts) : fail('otherDocument');
  } catch {
    return fail('damaged');
  }
}
