import type { Flaw } from '../admission';
import type { Entry } from '../entry';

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
  | 'pdf'
  | 'picture'
  | 'otherDocument'
  | 'notText'
  | 'damaged'
  | 'tooLarge'
  | 'tooMany';

export type Row = readonly string[];

export interface Table {
  /** A blank line is a row too: it sets a title apart. */
  readonly rows: readonly Row[];
  /** What parted the cells of a text. */
  readonly delimiter?: string;
}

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
}

export type SkipReason = Flaw | 'repeat' | 'heading' | 'noWord';

export interface Skipped {
  readonly text: string;
  readonly reason: SkipReason;
}

export interface Reading {
  /** May be empty, when other choices could still find words. */
  readonly entries: readonly Entry[];
  readonly skipped: readonly Skipped[];
  readonly title: string | undefined;
  readonly layout: Layout;
  /** The row that `keepsFirstRow` is about. */
  readonly firstRow: string;
  /** The first few cells of each column. */
  readonly columns: readonly string[];
  /** Office files have none. */
  readonly encoding: Encoding | undefined;
  readonly sheets: readonly string[];
  readonly sheet: number;
}
