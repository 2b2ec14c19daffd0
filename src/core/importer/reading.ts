import type { Flaw } from '@/core/words/admission';
import type { Entry, ListSettings } from '@/core/words/entry';
import type { ReadStamp } from '@/core/words/exportList';
import type { ListLanguage } from '@/core/words/languages';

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
  | 'pdfScanned'
  | 'pdfDamaged'
  | 'pdfLocked'
  | 'pdfTooLong'
  | 'pdfOffline'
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

/** A file's lines in order. Each is a text, or the cells of a table's row. */
export type Content = readonly (string | Row)[];

/** What a piece of a line is to the list. A `form` is anything that joins its word's spelling. */
export const ROLES = ['word', 'meaning', 'sentence', 'form', 'heading', 'rule', 'none'] as const;
export type Role = (typeof ROLES)[number];

/** A line of the file, cut into pieces. */
export interface Line {
  readonly number: number;
  readonly kind:
    | 'title'
    | 'heading'
    | 'header'
    | 'rule'
    | 'field'
    | 'row'
    | 'pair'
    | 'labelled'
    | 'definition'
    | 'prose'
    | 'standout'
    | 'run'
    | 'word';
  /** Lines that look alike share this key, and are read alike. */
  readonly shape: string;
  readonly pieces: Row;
  /** What was typed after each piece but the last. A table's cells have none. */
  readonly gaps?: Row;
  /** Lines of one piece that follow each other take turns, 0 and 1. */
  readonly turn?: number;
  /** The header that a row stands under. */
  readonly header?: Row;
}

export interface PageLine extends Line {
  readonly roles: readonly Role[];
}

/** Gives a piece its role in every line of a shape, or only in one `line` or on one `turn`. */
export interface Correction {
  readonly shape: string;
  readonly piece: number;
  readonly role: Role;
  readonly line?: number;
  readonly turn?: number;
}

/** A text is read line by line, or it is running text, of which words or sentences are taken. */
export const MODES = ['lines', 'words', 'sentences'] as const;
type Mode = (typeof MODES)[number];

/** The gaps that can be chosen, for lines in which the reader finds none or the wrong one. */
export const SEPARATORS = ['none', 'comma', 'dash', 'space'] as const;
export type Separator = (typeof SEPARATORS)[number];

/** All that a person has said about a file. The reader guesses the rest. */
export interface Choices {
  readonly encoding?: Encoding;
  readonly sheet?: number;
  readonly separator?: Separator;
  readonly language?: ListLanguage;
  readonly mode?: Mode;
  readonly corrections?: readonly Correction[];
  /** The words of a running text, in small letters. */
  readonly picked?: readonly string[];
  /** Pairs of a misspelt word and its right spelling. */
  readonly respellings?: readonly (readonly [string, string])[];
}

export type SkipReason = Flaw | 'repeat' | 'merged' | 'heading' | 'aside' | 'noWord' | 'column';

export interface Skipped {
  readonly text: string;
  readonly reason: SkipReason;
}

/** Why a reading may not be the one that the file's author meant. */
export type Doubt =
  'shapes' | 'leftOut' | 'columns' | 'run' | 'firstLine' | 'turns' | 'marks' | 'text' | 'pdf';

/** The entries under one heading. Those before any heading have an empty name. */
export interface Section {
  readonly name: string;
  readonly entries: readonly Entry[];
}

/** What a file's lines give, before repeats and flawed entries are taken out. */
export interface Findings {
  readonly sections: readonly Section[];
  readonly skipped?: readonly Skipped[];
  readonly doubts?: readonly Doubt[];
  /** The first lines, and a few of each shape that comes later. */
  readonly page?: readonly PageLine[];
  readonly hiddenLines?: number;
  readonly title?: string;
  /** The language that a header or a stamp names. */
  readonly language?: ListLanguage;
  readonly settings?: ListSettings;
  readonly stamp?: ReadStamp;
}

export interface Reading extends Pick<Findings, 'title' | 'settings' | 'stamp'> {
  /** May be empty, when other choices could still find words. */
  readonly entries: readonly Entry[];
  /** The lists that the file's headings would split it into, if there are several. */
  readonly sections: readonly Section[];
  readonly skipped: readonly Skipped[];
  readonly doubts: readonly Doubt[];
  readonly page: readonly PageLine[];
  readonly hiddenLines: number;
  readonly language: ListLanguage;
  readonly mode: Mode;
  /** Why there are no entries, if there are none. */
  readonly lack: Refusal | undefined;
  /** The content, for the player to edit, unless it is too long for that. */
  readonly text: string | undefined;
  /** Office files and PDFs have none. */
  readonly encoding: Encoding | undefined;
  readonly sheets: readonly string[];
  readonly sheet: number;
}

/** Hears how much of the work is done, from 0 to 1. */
export type OnProgress = (done: number) => void;
