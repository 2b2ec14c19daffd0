import { fail, ok, type Result } from '@/core/lib/result';
import { MOST_BYTES, MOST_CELLS, MOST_ENTRIES, MOST_ROWS } from '@/core/words/limits';
import { withoutMarkup } from '@/core/words/markup';
import { most, SAMPLE_ROWS } from '@/core/words/sampling';
import { isBlank, isFilled, kindOf, wordCount } from './cells';
import { decode, guessEncoding } from './decode';
import { textOfPdf } from './pdf';
import { programRows, readExported } from './programFormats';
import type { Choices, Content, Findings, Encoding, OnProgress, Refusal, Row } from './reading';
import { contentOfRows, contentOfText } from './rows';
import type { Sheet } from './xlsx';

interface Source {
  readonly content?: Content;
  /** An exported list leaves nothing to guess, and has no content to guess from. */
  readonly exported?: Findings;
  readonly encoding?: Encoding;
  readonly isPdf?: boolean;
  readonly sheets?: readonly string[];
  readonly sheet?: number;
}

/** Excel's hint at the separator, and the fence that a chat puts around its answer. */
const WRAPPING = /^(?:"?sep=[,;\t|]"?|```\w*)$\n?/gm;
const GREEK_QUESTION_MARK = '\u037e';

const SIGNATURES: readonly (readonly [RegExp, Refusal | 'zip' | 'pdf'])[] = [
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
function signatureOf(bytes: Uint8Array): Refusal | 'zip' | 'pdf' | undefined {
  const head = Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, '0'));
  return SIGNATURES.find(([pattern]) => pattern.test(head.join('')))?.[1];
}

function hasMoreThan(limit: number, pattern: RegExp, text: string): boolean {
  if (text.length <= limit) return false;
  let count = 0;
  while (count <= limit && pattern.test(text)) count++;
  return count > limit;
}

function fromText(rawText: string, choices: Choices): Result<Source, Refusal> {
  if (!/\S/.test(rawText)) return fail('empty');
  if (hasMoreThan(MOST_ROWS, /\r\n?|[\n\v\f]/g, rawText)) return fail('tooMany');
  if (hasMoreThan(MOST_CELLS, /[\t,;| ]/g, rawText)) return fail('tooMany');
  const text = rawText
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replaceAll(GREEK_QUESTION_MARK, ';')
    .replace(WRAPPING, '');
  const exported = readExported(text);
  if (exported) return ok({ exported });
  const content = programRows(text);
  if (content) return ok({ content });
  // A few lines with so many words are too many entries, even if every other word is a clue.
  const isRun = !hasMoreThan(SAMPLE_ROWS, /\n/g, text);
  if (isRun && hasMoreThan(2 * MOST_ENTRIES, /[^\p{L}\p{M}]\p{L}/gu, text)) return fail('tooMany');
  return ok({ content: contentOfText(text, !choices.separator) });
}

/** Text that was typed or pasted into a single column still has its separators in it. */
function fromRows(rows: readonly Row[], choices: Choices): Result<Source, Refusal> {
  if (rows.some((row) => row.filter(isFilled).length > 1))
    return ok({ content: contentOfRows(rows.map((row) => row.map(withoutMarkup))) });
  return fromText(rows.map((row) => row.find(isFilled) ?? '').join('\n'), choices);
}

async function fromPdf(
  bytes: Uint8Array,
  choices: Choices,
  onProgress?: OnProgress,
): Promise<Result<Source, Refusal>> {
  const text = await textOfPdf(bytes, onProgress);
  const source = text.ok ? fromText(text.value, choices) : text;
  return source.ok ? ok({ ...source.value, isPdf: true }) : source;
}

/** Tells a sheet of words from a cover or a page of notes. */
function looksLikeList({ rows }: Sheet): boolean {
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => !isBlank(row));
  const isWord = (cell: string): boolean => wordCount(cell) <= 2 && kindOf(cell) !== 'code';
  return sample.length > 1 && most(sample, (row) => row.slice(0, 10).filter(isFilled).some(isWord));
}

async function fromOffice(bytes: Uint8Array, choices: Choices): Promise<Result<Source, Refusal>> {
  const { openOffice } = await import('./office');
  const opened = await openOffice(bytes);
  if (!opened.ok) return opened;
  const all = opened.value;
  const best = all.find(looksLikeList) ?? all[0];
  if (!best) return fail('empty');
  const sheet = choices.sheet ?? all.indexOf(best);
  const source = fromRows(all[sheet]?.rows ?? [], choices);
  const sheets = all.map(({ name }) => name).filter(Boolean);
  return source.ok ? ok({ ...source.value, sheets, sheet }) : source;
}

/** Turns a file's bytes into its lines. */
export async function openSource(
  bytes: Uint8Array,
  choices: Choices,
  onProgress?: OnProgress,
): Promise<Result<Source, Refusal>> {
  if (bytes.length > MOST_BYTES) return fail('tooLarge');
  const signature = signatureOf(bytes);
  if (signature === 'zip') return fromOffice(bytes, choices);
  if (signature === 'pdf') return fromPdf(bytes, choices, onProgress);
  if (signature) return fail(signature);

  const encoding = choices.encoding ?? guessEncoding(bytes);
  const text = decode(bytes, encoding);
  const start = text.slice(0, 2000);
  if (/^\s*<(?:!doctype|html|\?xml|svg)/i.test(start)) return fail('otherDocument');
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > 2 && controls * 50 > start.length && !choices.encoding) return fail('notText');
  const source = fromText(text, choices);
  return source.ok ? ok({ ...source.value, encoding }) : source;
}
