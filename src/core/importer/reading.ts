import type { Flaw } from '@/core/words/admission';
import type { Entry, ListSettings } from '@/core/words/entry';
import type { ListLanguage } from '@/core/words/languages';
import type { ReadStamp } from '@/core/words/exportList';

export const ENCODINGS = [
  'utf-8',
  'windows-1253',
  'iso-8859-7',
  'windows-1252',
  'utf-16le',
  'utf-16be',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

export type Refusal =
  | 'empty'
  | 'noWords'
  | 'otherScript'
  | 'wrongEncoding'
  | 'pdf'
  | 'picture'
  | 'ankiDeck'
  | 'archive'
  | 'otherDocument'
  | 'notText'
  | 'damaged'
  | 'tooLarge'
  | 'unpacksTooLarge'
  | 'tooMany';

export type Row = readonly string[];

export interface Table {
  /** A blank line is a row too: it sets a title apart. */
  readonly rows: readonly Row[];
  /** What parted the cells of a text, if it might as well have parted a run of words. */
  readonly delimiter?: string;
  /** A program wrote it, so each row below the header is one entry. */
  readonly isExact?: boolean;
  readonly stamp?: ReadStamp;
  readonly settings?: ListSettings;
}

/** The ways to part a text that the player can pick by name. The reader knows a few more. */
export const SEPARATORS = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  mark: 'mark',
  spaces: ' ',
  lines: 'lines',
  none: 'none',
} as const;

/** How a table becomes entries. The reader guesses each, and the player may overrule it. */
export interface Layout {
  readonly wordColumn: number;
  readonly clueColumn: number | null;
  readonly isEveryCellAWord: boolean;
  readonly keepsFirstRow: boolean;
}

export interface Choices extends Partial<Layout> {
  readonly encoding?: Encoding;
  readonly sheet?: number;
  /** The characters between cells, or the name of a way to part them. */
  readonly separator?: string;
  readonly language?: ListLanguage;
}

export type SkipReason = Flaw | 'repeat' | 'merged' | 'heading' | 'aside' | 'noWord' | 'column';

export interface Skipped {
  readonly text: string;
  readonly reason: SkipReason;
}

/** Why a reading may not be the one that the file's author meant. */
export type Doubt =
  'script' | 'swapped' | 'mixed' | 'marks' | 'leftOut' | 'column' | 'grid' | 'firstRow';

/** One way to read a file, for the player to judge by its first entries. */
export interface Sample {
  readonly choices: Choices;
  readonly entries: readonly Entry[];
}

/** What a text or a sheet gives under some choices. */
export interface Interpretation {
  /** May be empty, when other choices could still find words. */
  readonly entries: readonly Entry[];
  readonly skipped: readonly Skipped[];
  readonly doubts: readonly Doubt[];
  readonly language: ListLanguage;
  readonly title: string | undefined;
  readonly stamp: ReadStamp | undefined;
  readonly settings: ListSettings | undefined;
  readonly layout: Layout;
  /** The row that `keepsFirstRow` is about. */
  readonly firstRow: string;
  /** The first few cells of each column. */
  readonly columns: readonly string[];
}

export interface Reading extends Interpretation {
  /** The player's, or those that the reader found better than its first guess. */
  readonly choices: Choices;
  /** The likeliest readings, this one first. None, unless it is in doubt and has a rival. */
  readonly samples: readonly Sample[];
  /** Why there are no entries, if there are none. */
  readonly lack: Refusal | undefined;
  /** The content, for the player to edit, unless it is too long for that. */
  readonly text: string | undefined;
  readonly isText: boolean;
  /** Office files have none. */
  readonly encoding: Encoding | undefined;
  readonly sheets: readonly string[];
  readonly sheet: number;
}
