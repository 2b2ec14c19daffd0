import type { PlacedWord } from '@/core/puzzles/crossword';
import type { Letter } from '@/core/puzzles/layout';
import type { Ways, WordSearch } from '@/core/puzzles/wordSearch';
import type { ListWords } from '@/core/words/entry';

export const SHEET_KINDS = ['crossword', 'search', 'gaps', 'test', 'list'] as const;
export type SheetKind = (typeof SHEET_KINDS)[number];

/** The teacher picks the words from a list that is longer than this. */
export const MOST_PRINTED = 200;

export interface SheetRequest extends ListWords, Ways {
  readonly kind: SheetKind;
  readonly seed: number;
  /** A crossword gives its words, even if the list has clues. */
  readonly wantsFillIn?: boolean;
}

export interface CrosswordBody {
  readonly type: 'crossword' | 'fillIn';
  readonly words: readonly PlacedWord[];
  readonly starters: readonly Letter[];
  /** So many clues stand in the left column. WebKit would print CSS columns as one. */
  readonly leftClues: number;
}

export interface SearchBody {
  readonly type: 'search';
  readonly search: WordSearch;
  readonly words: readonly string[];
  readonly columns: number;
  readonly ways: Ways;
}

export interface Text {
  readonly text: string;
  /** It follows the text: blank on the sheet, and filled in on the key. */
  readonly gap?: { readonly hidden: string; readonly after: string };
  /** It is printed below, in small type. */
  readonly note?: string;
  /** The page prints this instruction after the text. */
  readonly prompt?: 'dictated' | 'accent' | 'meaning';
  /** The cell is a line to write on, and its text the answer's first letters. */
  readonly isLine?: boolean;
}

export interface Column {
  readonly name:
    | 'word'
    | 'meaning'
    | 'question'
    | 'gapped'
    | 'choices'
    | 'write'
    | 'look'
    | 'copy'
    | 'cover'
    | 'a'
    | 'b';
  readonly width: number;
  /** The list's own heading stands in place of the name. */
  readonly heading?: string;
}

export interface TableRow {
  readonly number: number;
  readonly cells: readonly Text[];
  /** The row has one cell across the page, with so many lines below it. */
  readonly ruledLines?: number;
}

export interface TableBody {
  readonly type: 'gaps' | 'test' | 'list';
  readonly columns: readonly Column[];
  readonly rows: readonly TableRow[];
  readonly rule?: string;
  readonly wantsArticles?: boolean;
}

export interface Page {
  readonly body: CrosswordBody | SearchBody | TableBody;
  readonly isKey: boolean;
  /** A test that is not dictated comes in two orders. */
  readonly order?: 'a' | 'b';
  /** Its place among the pages that are like it, from 1. */
  readonly part: number;
  readonly parts: number;
}

export interface Omission {
  readonly reason: 'noClue' | 'number' | 'tooLong' | 'noPlace';
  readonly spellings: readonly string[];
}

export interface Sheet {
  /** The keys come last. */
  readonly pages: readonly Page[];
  readonly omissions: readonly Omission[];
}

/** A list's QR code shows its words, so only a page that prints them anyway may carry it. */
export const mayCarryCode = ({ body, isKey }: Page): boolean =>
  !isKey && ['list', 'search', 'fillIn'].includes(body.type);

export const pagesOf = (
  bodies: readonly Page['body'][],
  isKey: boolean,
  order?: Page['order'],
): Page[] => bodies.map((body, at) => ({ body, isKey, order, part: at + 1, parts: bodies.length }));
