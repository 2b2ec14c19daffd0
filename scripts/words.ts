import { boardForm } from '@/words/boardForm';
import { LONGEST_SPELLING, MOST_BYTES, MOST_ENTRIES, MOST_MEGABYTES } from '@/words/limits';
import { entryLine } from '@/words/packedEntries';
import type { Refusal, SkipReason } from '@/words/reader/reading';
import { readList } from '@/words/reader/readList';

const REFUSALS: Record<Refusal, string> = {
  empty: 'The file is empty. Write a word on each line.',
  noWords: 'The file has no words in Greek or Latin letters. Write a word on each line.',
  pdf: 'This is a PDF. Copy its words into a text file.',
  picture: 'This is a picture. Type its words into a text file.',
  otherDocument: 'This kind of document is not read. Save it as .docx, .xlsx, .csv or .txt.',
  notText: 'This is not a text file. Save the words as .docx, .xlsx, .csv or UTF-8 .txt.',
  damaged: 'This Office file is damaged or cut short. Save it again.',
  tooLarge: `The file is, or unpacks to, more than the limit of ${MOST_MEGABYTES} MB. Split it.`,
  tooMany: `The file is past the limit of ${MOST_ENTRIES.toLocaleString('en')} entries. Split it.`,
};

const REASONS: Record<SkipReason, string> = {
  digits: 'has digits',
  script: 'has letters of another script, or of two',
  start: 'does not begin with a letter',
  short: 'has fewer than 2 letters',
  long: `has more than ${LONGEST_SPELLING} characters`,
  repeat: 'is in the list already',
  heading: 'is a title or a header',
  noWord: 'has nothing in the word column',
};

const asLines = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');

/** Prints the reader's default reading of a file. Gives the cause if there is none. */
async function printWords(path: string | undefined): Promise<string | undefined> {
  if (!path) return 'Usage: bun run words FILE';
  const file = Bun.file(path);
  if (file.size > MOST_BYTES) return REFUSALS.tooLarge;
  const bytes = await file.bytes().catch(() => undefined);
  if (!bytes) return `${path} is not a file that can be read.`;

  const reading = await readList(bytes);
  if (!reading.ok) return REFUSALS[reading.error];
  const { entries, skipped, sheets, sheet } = reading.value;
  process.stderr.write(
    asLines([
      ...skipped.map(({ text, reason }) => `Skipped ${JSON.stringify(text)}: ${REASONS[reason]}`),
      ...sheets.toSpliced(sheet, 1).map((name) => `Skipped the sheet "${name}": only one is read`),
    ]),
  );
  if (entries.length === 0) return REFUSALS.noWords;
  process.stdout.write(
    asLines(
      entries.map(({ spelling, clue }) => entryLine({ spelling: boardForm(spelling), clue })),
    ),
  );
  return undefined;
}

const refusal = await printWords(process.argv[2]);
if (refusal) {
  console.error(refusal);
  process.exitCode = 1;
}
