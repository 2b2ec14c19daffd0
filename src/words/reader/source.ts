import { fail, ok, type Result } from '@/lib/result';
import { MOST_BYTES, MOST_CELLS, MOST_ROWS } from '../limits';
import { isBlank, isFilled, kindOf, wordCount } from './cells';
import { decode, guessEncoding } from './decode';
import type { Sheet } from './office';
import type { Choices, Encoding, Refusal, Table } from './reading';
import { tableOfText } from './rows';
import { SAMPLE_ROWS, shareOf } from './sampling';
import { signatureOf } from './signatures';

export interface Source {
  readonly table: Table;
  readonly encoding?: Encoding;
  readonly sheets?: readonly string[];
  readonly sheet?: number;
}

function hasMoreThan(limit: number, pattern: RegExp, text: string): boolean {
  if (text.length <= limit) return false;
  let count = 0;
  while (count <= limit && pattern.test(text)) count++;
  return count > limit;
}

function fromText(text: string, encoding?: Encoding): Result<Source, Refusal> {
  if (!text.trim()) return fail('empty');
  if (
    hasMoreThan(MOST_ROWS, /\r\n?|[\n\v\f]/g, text) ||
    hasMoreThan(MOST_CELLS, /[\t,;| ]/g, text)
  ) {
    return fail('tooMany');
  }
  return ok({ table: tableOfText(text), encoding });
}

/** As against a cover or a page of notes. */
function looksLikeList({ rows }: Sheet): boolean {
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => !isBlank(row));
  const isWord = (cell: string): boolean => wordCount(cell) <= 2 && kindOf(cell) !== 'code';
  return (
    sample.length > 1 &&
    shareOf(sample, (row) => row.slice(0, 10).filter(isFilled).some(isWord)) > 0.5
  );
}

async function fromOffice(
  bytes: Uint8Array,
  chosenSheet?: number,
): Promise<Result<Source, Refusal>> {
  const { openOffice } = await import('./office');
  const opened = await openOffice(bytes);
  if (!opened.ok) return opened;
  if (typeof opened.value === 'string') return fromText(opened.value);
  const sheet = chosenSheet ?? Math.max(0, opened.value.findIndex(looksLikeList));
  const rows = opened.value[sheet]?.rows;
  if (!rows) return fail('empty');
  const sheets = opened.value.map(({ name }) => name);
  // Text pasted into a sheet stays in its first column, separators and all.
  const isPasted = rows[0]?.length === 1;
  return ok({ table: isPasted ? tableOfText(rows.join('\n')) : { rows }, sheets, sheet });
}

/** Stage one: bytes become text or a sheet, and so a table. */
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
  const isBinary = controls > 2 && controls * 50 > start.length;
  return isBinary && !choices.encoding ? fail('notText') : fromText(text, encoding);
}
