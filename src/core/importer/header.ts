import { boardForm } from '@/core/words/boardForm';
import { commonest, SAMPLE_LENGTH, SAMPLE_ROWS, shareOf } from '@/core/words/sampling';
import { isFormField } from './asides';
import {
  filledCount,
  firstCell,
  headwordOf,
  isBlank,
  isCapitalised,
  isFilled,
  isHeading,
  isMarked,
  isRule,
  kindOf,
  wordCount,
} from './cells';
import { columnsOf } from './columns';
import { hasTitleWord, isHeader, roleOf } from './labels';
import type { Row, Table } from './reading';

/** What stands above a table's entries. */
export interface HeaderInfo {
  /** The index of the first row of entries. */
  readonly start: number;
  readonly header?: Row;
  /** The first rows of entries. */
  readonly sample: readonly Row[];
  /** Whether the first row could as well be an entry as a title or a header. */
  readonly isUnsure?: boolean;
}

const MOST_TOP_ROWS = 8;

/** "Words" above a list is a label. So is "Term", unless it looks like the words below it. */
function isLoneLabel(text: string, body: readonly Row[]): boolean {
  if (/^(?:WORDS?|VOCABULARY|ΛΕΞΗ|ΛΕΞΕΙΣ|ΛΕΞΙΛΟΓΙΟ)$/.test(boardForm(text))) return true;
  const standsOut = isCapitalised(text) && !body.some((row) => isCapitalised(firstCell(row)));
  return standsOut && !text.includes(' ') && roleOf(text) !== undefined;
}

/** A header in words that we don't know still differs from its columns: `Ζώο` above English. */
function standsOutAsHeader(row: Row, body: readonly Row[]): boolean {
  const columns = columnsOf(body).filter(({ cells }) => cells.length > 1);
  if (columns.length < 2 || filledCount(row) < 2) return false;
  const isWordy = row.filter(isFilled).every((cell) => roleOf(cell) ?? kindOf(cell) !== 'code');
  const isNamed = row.some((cell) => roleOf(cell) === 'word');
  const differs = columns.some(({ index, cells, kind }) => {
    const cell = row[index];
    if (!isFilled(cell)) return false;
    if (isNamed && isCapitalised(cell) && !cells.some(isCapitalised)) return true;
    const isUniform = kind !== 'text' && cells.every((each) => kindOf(each) === kind);
    const isOdd = isUniform && kindOf(cell) !== kind && kindOf(cell) !== 'text';
    return isOdd && (kind === 'code' || isNamed || isCapitalised(cell));
  });
  return isWordy && differs;
}

const standsOutByCase = (row: Row, body: readonly Row[]): boolean =>
  body.length > 2 &&
  row.filter(isFilled).every(isCapitalised) &&
  body.every((each) => !each.slice(0, 30).every((cell) => !isFilled(cell) || isCapitalised(cell)));

/** `Άγιος Βασίλης` has its capitals because it is a name. */
const isName = (text: string): boolean => /^\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+$/u.test(text);

/** How many things set a row apart as a title: 2 are enough, and 3 leave no doubt. */
function titleSigns(
  row: Row,
  body: readonly Row[],
  isSetApart: boolean,
  delimiter?: string,
): number {
  const most = (test: (row: Row) => boolean): boolean => shareOf(body, test) > 0.75;
  const isSpaced = delimiter === ' ';
  const text = isSpaced ? row.slice(0, 30).join(' ').slice(0, SAMPLE_LENGTH) : firstCell(row);
  if (isMarked(row) && body.some(isMarked)) return 0;
  if (isFormField(row) && !most(isFormField)) return 3;
  if (most(isMarked) && body.length > 1 && (filledCount(row) === 1 || isSetApart)) return 3;
  const hasSpace = text.includes(' ');
  const hasLabel = /\p{L} \d|:/u.test(headwordOf(text));
  if (hasSpace && ((hasTitleWord(text) && isCapitalised(text)) || hasLabel)) return 3;
  const isNarrow = isSpaced
    ? most((each) => each.length > row.length)
    : filledCount(row) === 1 && most((each) => filledCount(each) > 1);
  const hasCapital = isCapitalised(text) && most((each) => !isCapitalised(firstCell(each)));
  // A phrase with a clue beside it is an entry like any other.
  const isPhrase = hasSpace && !isSpaced && !isName(text) && (filledCount(row) === 1 || isSetApart);
  const signs = [
    isSetApart,
    isSetApart && hasCapital,
    isNarrow,
    isNarrow && hasCapital,
    hasTitleWord(text),
    hasCapital,
    isPhrase &&
      (hasCapital || wordCount(text) > 1) &&
      most((each) => !firstCell(each).includes(' ')),
    !isSpaced && wordCount(text) > 3 && most((each) => wordCount(firstCell(each)) === 1),
  ];
  return signs.filter(Boolean).length;
}

/** Where the titles and the header end. */
export function findHeader({ rows, delimiter }: Table): HeaderInfo {
  const places: number[] = [];
  for (let index = 0; index < rows.length && places.length < SAMPLE_ROWS; index++) {
    const row = rows[index]!;
    if (!isBlank(row) && (!isHeading(row) || isHeader(row))) places.push(index);
  }
  const content = places.map((index) => rows[index]!);
  let isUnsure = false;
  const from = (place: number, header?: Row): HeaderInfo => ({
    start: places[place] ?? rows.length,
    header,
    sample: content.slice(place),
    isUnsure,
  });
  const isFollowedByGap = (place: number): boolean => places[place + 1] !== places[place]! + 1;
  const isDoubleSpaced = shareOf([...places.keys()].slice(1, -1), isFollowedByGap) > 0.5;

  const isRuledOff = (row: Row, place: number): boolean =>
    filledCount(row) > 1 &&
    isRule(rows[places[place]! + 1]) &&
    !isRule(rows[places[place + 1]! + 1]) &&
    row.some((cell) => isCapitalised(cell) || roleOf(cell));
  const named = content
    .slice(0, MOST_TOP_ROWS)
    .findIndex((row, place) => isHeader(row) || isRuledOff(row, place));
  const usualWidth = commonest(content.slice(named).map(filledCount)) ?? 0;
  const isBelowTitles =
    named === 0 ||
    (named > 0 && isFollowedByGap(named - 1) && !isDoubleSpaced) ||
    (named > 0 && content.slice(0, named).every((row) => filledCount(row) < usualWidth));
  const isRunOfWords =
    content.length === 1 && usualWidth > 2 && !content[0]!.filter(isFilled).every(roleOf);
  if (isBelowTitles && !isRunOfWords) return from(named + 1, content[named]);

  for (let place = 0; place < Math.min(MOST_TOP_ROWS, content.length - 1); place++) {
    const [row = [], ...body] = content.slice(place);
    const isLabel = filledCount(row) === 1 && isLoneLabel(firstCell(row), body);
    if (isLabel && body.every((each) => filledCount(each) === 1)) {
      return from(place + 1, row);
    }
    if (isHeader(row)) return from(place + 1, row);
    // A title may run to a second line before the gap.
    const gap = [place, place + 1, place + 2].find(isFollowedByGap) ?? Infinity;
    const isSetApart = gap === place && !isDoubleSpaced;
    const below = gap < content.length - 2 && !isDoubleSpaced ? content.slice(gap + 1) : body;
    const signs = isLabel ? 3 : titleSigns(row, below, isSetApart, delimiter);
    isUnsure ||= signs === 2;
    if (signs >= 2) continue;
    if (delimiter === ' ') return from(place);
    if (standsOutAsHeader(row, body)) return from(place + 1, row);
    if (!standsOutByCase(row, body)) return from(place);
    // Three capitals in a row are no accident, but `Αθήνα, Athens` is an entry.
    const isOneAlphabet = new Set(row.filter(isFilled).map(kindOf)).size === 1;
    if (filledCount(row) === 2 && isOneAlphabet && !body.flat().some(isCapitalised)) {
      isUnsure = true;
      return from(place + 1, row);
    }
    const isShouted = row.every((cell) => cell === cell.toUpperCase());
    if (
      filledCount(row) > 1 &&
      (isShouted || (filledCount(row) > 2 && row.length === body[0]!.length))
    )
      return from(place + 1, row);
    isUnsure ||= filledCount(row) > 1 || firstCell(row).includes(' ');
    return from(place);
  }
  return from(Math.max(0, Math.min(MOST_TOP_ROWS, content.length - 1)));
}
