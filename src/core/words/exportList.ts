import { checksum } from '@/core/lib/seal';
import { delimited, guardFormulas } from './csv';
import type { Entry, ListSettings } from './entry';
import { LIST_LANGUAGES, type ListLanguage } from './languages';
import { settingLines } from './settings';

/** Which list this is, wherever it travels, and which edition of it. */
interface Origin {
  readonly identity: string;
  readonly edition: number;
}

export interface ReadStamp {
  readonly language: ListLanguage;
  readonly origin?: Origin;
  /** Someone has changed the entries since the file was written, so they are not that edition. */
  readonly isEdited?: boolean;
}

type Rows = readonly (readonly string[])[];

const STAMP = /^# tetradio (\w+)(?: (\w{1,8}) ([\da-z]{1,7}) ([\da-z]{1,4}))? *$/;
const FINGERPRINTS = 36 ** 4;

/** It covers the cells and not the text, since a spreadsheet saves the same cells in its own way. */
function fingerprint(rows: Rows): string {
  const text = rows
    .map((row) => row.join('\t').trimEnd())
    .filter(Boolean)
    .join('\n');
  return (checksum(new TextEncoder().encode(text)) % FINGERPRINTS).toString(36);
}

/** The line of an exported list that says what it is: `# tetradio de k3f9a1x7 10x2ab 7qz1`. */
function stampLine(language: ListLanguage, origin: Origin | undefined, rows: Rows): string {
  const rest = origin ? [origin.identity, origin.edition.toString(36), fingerprint(rows)] : [];
  return ['# tetradio', language, ...rest].join(' ');
}

export function readStamp(line: string, rows: Rows): ReadStamp | undefined {
  const [, code, identity, edition = '', print] = STAMP.exec(line) ?? [];
  const language = LIST_LANGUAGES.find((each) => each === code);
  if (!language || !identity) return language && { language };
  const origin = { identity, edition: parseInt(edition, 36) };
  return { language, origin, isEdited: print !== fingerprint(rows) };
}

export interface Label {
  readonly name: string;
  readonly language: ListLanguage;
  readonly settings?: ListSettings;
  /** A built-in list has none: its file is a copy for whoever brings it in. */
  readonly origin?: Origin;
}

export interface ExportedList {
  readonly text: string;
  readonly extension: 'txt' | 'csv';
}

/** The lines above the entries spare the reader every guess, so it gives the same list back. */
export function exportList(
  { name, language, settings, origin }: Label,
  entries: readonly Entry[],
): ExportedList {
  const hasClues = entries.some((entry) => entry.clue);
  const body = entries.map(({ spelling, clue = '' }) =>
    (hasClues ? [spelling, clue] : [spelling]).map(guardFormulas),
  );
  const set = settingLines(settings).map((line) => [guardFormulas(line)]);
  const rows = [
    [guardFormulas(`# ${name}`)],
    [stampLine(language, origin, [...set, ...body])],
    ...set,
    hasClues ? ['word', 'clue'] : ['word'],
    ...body,
  ];
  return hasClues
    ? { text: delimited(rows), extension: 'csv' }
    : { text: `${rows.join('\n')}\n`, extension: 'txt' };
}
