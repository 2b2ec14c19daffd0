import { boardForm } from '../boardForm';
import { LIST_MARKER } from '../tidy';
import { columnsOf, isBlank, isFilled, isHeading, kindOf, wordCount } from './cells';
import { hasTitleWord, isHeader, roleOf } from './labels';
import type { Row, Table } from './reading';
import { commonest, SAMPLE_LENGTH, SAMPLE_ROWS, shareOf } from './sampling';

/** What stands above a table's entries. */
export interface Top {
  /** The index of the first row of entries. */
  readonly start: number;
  readonly header?: Row;
  /** The first rows of entries. */
  readonly sample: readonly Row[];
}

const MOST_TOP_ROWS = 8;

const filledCount = (row: Row): number => row.filter(isFilled).length;
const firstCell = (row: Row): string => row.find(isFilled)?.slice(0, SAMPLE_LENGTH).trim() ?? '';
const isCapitalised = (text: string): boolean => /^\P{L}*\p{Lu}/u.test(text);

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

/** A title reads as one, or differs from the rows below in two ways. One way is not enough. */
function isTitle(row: Row, body: readonly Row[], isSetApart: boolean, delimiter?: string): boolean {
  const most = (test: (row: Row) => boolean): boolean => shareOf(body, test) > 0.75;
  const isMarked = (each: Row): boolean => LIST_MARKER.test(firstCell(each));
  const isSpaced = delimiter === ' ';
  const text = isSpaced ? row.join(' ').slice(0, SAMPLE_LENGTH) : firstCell(row);
  if (isMarked(row) && body.some(isMarked)) return false;
  if (most(isMarked) && body.length > 1 && (filledCount(row) === 1 || isSetApart)) return true;
  const isPhrase = text.includes(' ');
  if (isPhrase && ((hasTitleWord(text) && isCapitalised(text)) || /\p{L} \d|:/u.test(text)))
    return true;
  const isNarrow = isSpaced
    ? most((each) => each.length > row.length)
    : filledCount(row) === 1 && most((each) => filledCount(each) > 1);
  const hasSingleWords = !isSpaced && most((each) => wordCount(firstCell(each)) === 1);
  const signs = [
    isSetApart,
    isNarrow,
    hasTitleWord(text),
    isCapitalised(text) && most((each) => !isCapitalised(firstCell(each))),
    isPhrase && !isSpaced && most((each) => !firstCell(each).includes(' ')),
    hasSingleWords && wordCount(text) > 3,
  ];
  return signs.filter(Boolean).length >= 2;
}

/** Stage three, first half: where the titles and the header end. */
export function findTop({ rows, delimiter }: Table): Top {
  const places: number[] = [];
  for (let index = 0; index < rows.length && places.length < SAMPLE_ROWS; index++) {
    const row = rows[index]!;
    if (!isBlank(row) && (!isHeading(row) || isHeader(row))) places.push(index);
  }
  const content = places.map((index) => rows[index]!);
  const from = (place: number, header?: Row): Top => ({
    start: places[place] ?? rows.length,
    header,
    sample: content.slice(place),
  });
  const isFollowedByGap = (place: number): boolean => places[place + 1] !== places[place]! + 1;
  const isDoubleSpaced = shareOf([...places.keys()].slice(1, -1), isFollowedByGap) > 0.5;

  const named = content.slice(0, MOST_TOP_ROWS).findIndex(isHeader);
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
    if (isLabel || isTitle(row, below, isSetApart, delimiter)) continue;
    return delimiter !== ' ' && standsOutAsHeader(row, body) ? from(place + 1, row) : from(place);
  }
  return from(Math.max(0, Math.min(MOST_TOP_ROWS, content.length - 1)));
}
