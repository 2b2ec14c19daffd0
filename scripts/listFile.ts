import {
  LONGEST_HEADWORD,
  MOST_BYTES,
  MOST_ENTRIES,
  MOST_MEGABYTES,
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
  pdf: 'This is a PDF. Copy its words into a text file.',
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
  script: 'the first column is in another script, so it was not taken for the words',
  swapped: 'the first column looks like definitions, so it was not taken for the words',
  mixed: 'the words mix Greek and Latin letters',
  marks: 'many words have marks inside them',
  leftOut: 'many entries were left out',
  column: 'a filled column is not used',
  grid: 'every cell was taken for a word, but the columns may be words and clues',
  firstRow: 'the first row may be a title or an entry',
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
