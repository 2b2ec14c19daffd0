import {
  LONGEST_HEADWORD,
  MOST_BYTES,
  MOST_ENTRIES,
  MOST_MEGABYTES,
  MOST_PDF_PAGES,
  MOST_UNPACKED_MEGABYTES,
} from '@/core/words/limits';
import type { Doubt, Reading, Refusal, SkipReason } from '@/core/importer/reading';
import { readList } from '@/core/importer/readList';

const REFUSALS: Record<Refusal, string> = {
  empty: 'The file is empty. Write a word on each line.',
  noWords: 'The file has no words in Greek or Latin letters. Write a word on each line.',
  otherScript: 'The words are in another script. A list is in Greek or Latin letters.',
  wrongEncoding:
    'The encoding is not UTF-8 or Greek, and may be Windows-1252. Save the file as UTF-8, or pick the encoding in the app.',
  ankiDeck: 'This is an Anki deck. In Anki, export it as "Notes in Plain Text".',
  archive: 'This is an archive. Unpack it, and give the file that is inside.',
  pdfScanned: 'This PDF holds pictures of its pages, and no text. Type its words into a text file.',
  pdfDamaged: 'This PDF is damaged or cut short. Save or download it again.',
  pdfLocked: 'This PDF has a password. Save a copy without one.',
  pdfTooLong: `This PDF is past the limit of ${MOST_PDF_PAGES} pages. Save the pages that you need.`,
  pdfOffline: 'The library that reads PDFs could not be loaded. Run bun install.',
  picture: 'This is a picture. Type its words into a text file.',
  otherDocument:
    'This kind of document is not read, or has a password. Save it as a plain .docx, .xlsx, .csv or .txt.',
  notText: 'This is not a text file. Save the words as .docx, .xlsx, .csv or UTF-8 .txt.',
  damaged: 'This Office file is damaged or cut short. Save it again.',
  tooLarge: `The file is past the limit of ${MOST_MEGABYTES} MB. Split it.`,
  unpacksTooLarge: `This Office file unpacks past the limit of ${MOST_UNPACKED_MEGABYTES} MB. Save it as .csv or .txt.`,
  tooMany: `The file is past the limit of ${MOST_ENTRIES.toLocaleString('en')} entries. Split it.`,
};

const REASONS: Record<SkipReason, string> = {
  digits: 'has digits',
  script: 'has letters of another script, or of two',
  start: 'does not begin with a letter',
  short: 'has fewer than 2 letters',
  long: `has more than ${LONGEST_HEADWORD} characters`,
  repeat: 'is in the list already',
  heading: 'is a title or a header',
  merged: 'is in the list already, and its meaning was added there',
  aside: 'is a subheading or a remark',
  noWord: 'has nothing in the word column',
  column: 'is a column that is not used',
};

const DOUBTS: Record<Doubt, string> = {
  shapes: 'the lines do not all have the same shape',
  leftOut: 'something that could be a word was left out',
  columns: 'the columns may be words, forms or meanings',
  run: 'what follows a label may be its meaning or more words',
  firstLine: 'the first line may be a title, a header or an entry',
  turns: 'every other line was taken for the meaning of the line above',
  marks: 'some words have marks inside them, or are in another alphabet',
  text: 'this is running text, of which the hardest words were picked',
  pdf: 'a PDF does not say where its lines and columns end',
};

export const asLines = (lines: readonly string[]): string =>
  lines.map((line) => `${line}\n`).join('');

export function refuse(cause: string): never {
  console.error(cause);
  process.exit(1);
}

/** The reader's default reading of a file. What it skipped or doubts goes to standard error. */
export async function readListFile(path: string): Promise<Reading> {
  const file = Bun.file(path);
  if (file.size > MOST_BYTES) refuse(REFUSALS.tooLarge);
  const bytes = await file.bytes().catch(() => refuse(`${path} is not a file that can be read.`));
  const reading = await readList(bytes);
  if (!reading.ok) refuse(REFUSALS[reading.error]);
  const { skipped, doubts, lack, sheets, sheet } = reading.value;
  await Bun.write(
    Bun.stderr,
    asLines([
      ...skipped.map(({ text, reason }) => `Skipped ${JSON.stringify(text)}: ${REASONS[reason]}`),
      ...sheets.toSpliced(sheet, 1).map((name) => `Skipped the sheet "${name}": only one is read`),
      ...(lack ? [] : doubts).map((doubt) => `Unsure: ${DOUBTS[doubt]}`),
    ]),
  );
  return lack ? refuse(REFUSALS[lack]) : reading.value;
}
