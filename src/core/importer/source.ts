import { fail, ok, type Result } from '@/core/lib/result';
import { MOST_BYTES, MOST_CELLS, MOST_ENTRIES, MOST_ROWS } from '@/core/words/limits';
import { withoutMarkup } from '@/core/words/markup';
import { most, SAMPLE_ROWS } from '@/core/words/sampling';
import { filledCount, isBlank, isFilled, kindOf, wordCount } from './cells';
import { decode, guessEncoding } from './decode';
import type { Content } from './interpret';
import { withPlainBreaks, withRowsOnLines } from './lineBreaks';
import { programTable } from './programFormats';
import type { Choices, Encoding, Refusal, Row } from './reading';
import type { Sheet } from './xlsx';

export interface Source {
  readonly content: Content;
  readonly encoding?: Encoding;
  readonly sheets?: readonly string[];
  readonly sheet?: number;
}

const SIGNATURES: readonly (readonly [RegExp, Refusal | 'zip'])[] = [
  [/^504b0[35]0[46]/, 'zip'],
  // gzip, RAR and 7-Zip.
  [/^(?:1f8b08|526172211a07|377abcaf)/, 'archive'],
  [/^255044462d/, 'pdf'],
  // PNG, JPEG, GIF, TIFF, WebP, and HEIC or AVIF.
  [/^(?:89504e47|ffd8ff|474946383[79]61|49492a00|4d4d002a|52494646.{8}57454250)/, 'picture'],
  [/^.{8}66747970(?:6865|6d69|6176)/, 'picture'],
  // Office before 2007 or under a password, and RTF.
  [/^(?:d0cf11e0|7b5c727466)/, 'otherDocument'],
];

/** A file's first bytes tell its kind. Its name proves nothing, and a paste has none. */
function signatureOf(bytes: Uint8Array): Refusal | 'zip' | undefined {
  const head = Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, '0'));
  return SIGNATURES.find(([pattern]) => pattern.test(head.join('')))?.[1];
}

function hasMoreThan(limit: number, pattern: RegExp, text: string): boolean {
  if (text.length <= limit) return false;
  let count = 0;
  while (count <= limit && pattern.test(text)) count++;
  return count > limit;
}

function contentOfText(rawText: string): Result<Content, Refusal> {
  if (!/\S/.test(rawText)) return fail('empty');
  if (hasMoreThan(MOST_ROWS, /\r\n?|[\n\v\f]/g, rawText)) return fail('tooMany');
  if (hasMoreThan(MOST_CELLS, /[\t,;| ]/g, rawText)) return fail('tooMany');
  const text = withPlainBreaks(rawText);
  const table = programTable(text);
  if (table) return ok(table);
  // A few lines with so many words are too many entries, even if every other word is a clue.
  const isRun = !hasMoreThan(SAMPLE_ROWS, /\n/g, text);
  if (isRun && hasMoreThan(2 * MOST_ENTRIES, /[^\p{L}\p{M}]\p{L}/gu, text)) return fail('tooMany');
  return ok(withRowsOnLines(text));
}

/** Text that was typed or pasted into a single column still has its separators in it. */
function contentOfRows(rows: readonly Row[]): Result<Content, Refusal> {
  if (rows.some((row) => filledCount(row) > 1))
    return ok({ rows: rows.map((row) => row.map(withoutMarkup)) });
  return contentOfText(rows.map((row) => row.find(isFilled) ?? '').join('\n'));
}

/** Tells a sheet of words from a cover or a page of notes. */
function looksLikeList({ rows }: Sheet): boolean {
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => !isBlank(row));
  const isWord = (cell: string): boolean => wordCount(cell) <= 2 && kindOf(cell) !== 'code';
  return sample.length > 1 && most(sample, (row) => row.slice(0, 10).filter(isFilled).some(isWord));
}

async function fromOffice(
  bytes: Uint8Array,
  chosenSheet?: number,
): Promise<Result<Source, Refusal>> {
  const { openOffice } = await import('./office');
  const opened = await openOffice(bytes);
  if (!opened.ok) return opened;
  const all = opened.value;
  const best = all.find(looksLikeList) ?? all[0];
  if (!best) return fail('empty');
  const sheet = chosenSheet ?? all.indexOf(best);
  const content = contentOfRows(all[sheet]?.rows ?? []);
  const sheets = all.map(({ name }) => name).filter(Boolean);
  return content.ok ? ok({ content: content.value, sheets, sheet }) : content;
}

/** Turns a file's bytes into a text, or into rows of cells. */
export async function openSource(
  bytes: Uint8Array,
  choices: Choices,
): Promise<Result<Source, Refusal>> {
  if (bytes.length > MOST_BYTES) return fail('tooLarge');
  const signature = signatureOf(bytes);
  if (signature === 'zip') return fromOffice(bytes, choices.sheet);
  if (signature) return fail(signature);

  const encoding = choices.encoding ?? guessEncoding(bytes);
  const text = decode(bytes, encoding);
  const start = text.slice(0, 2000);
  if (/^\s*<(?:!doctype|html|\?xml|svg)/i.test(start)) return fail('otherDocument');
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > 2 && controls * 50 > start.length && !choices.encoding) return fail('notText');
  const content = contentOfText(text);
  return content.ok ? ok({ content: content.value, encoding }) : content;
}
