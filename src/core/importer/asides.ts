import { shareOf } from '@/core/words/sampling';
import { BLANK } from '@/core/words/tidy';
import {
  filledCount,
  firstCell,
  headwordOf,
  isCapitalised,
  isMarked,
  rowText,
  wordCount,
} from './cells';
import { hasTitleWord } from './labels';
import type { Row } from './reading';

/** `Name: ______`, perhaps with `Date: __/__` after it. */
const FORM_FIELDS = new RegExp(
  String.raw`^\p{Lu}[\p{L} /]{1,30}[:,]? ?(?:${BLANK.source}|__/)(?:$|[^\p{L}]| ?\p{Lu})(?! \p{Ll})`,
  'u',
);

export const isFormField = (row: Row): boolean =>
  row.some((cell) => BLANK.test(cell)) && FORM_FIELDS.test(rowText(row));

/** Gives a test for what stands among the entries and is none: a subheading, an instruction. */
export function asideTest(body: readonly Row[]): (row: Row) => boolean {
  const mostly = (test: (row: Row) => boolean): boolean => shareOf(body, test) > 0.6;
  const areMarked = mostly(isMarked);
  const areForms = mostly(isFormField);
  const haveClues = mostly((row) => filledCount(row) > 1);
  const areSingle = mostly((row) => filledCount(row) === 1 && wordCount(firstCell(row)) === 1);
  const entries = body.filter((row) => (areMarked ? isMarked(row) : filledCount(row) > 1));
  const areLowerCase = shareOf(entries, (row) => isCapitalised(headwordOf(firstCell(row)))) < 0.2;

  return (row) => {
    const first = firstCell(row);
    if (!isCapitalised(first))
      return areMarked && !haveClues && !isMarked(row) && wordCount(first) > 3;
    if (isMarked(row)) return false;
    if (!areForms && isFormField(row)) return true;
    const isLone = filledCount(row) === 1;
    if ((areMarked && (isLone || !haveClues)) || (haveClues && isLone)) {
      return areLowerCase || wordCount(first) > 2 || hasTitleWord(first) || /\d|[.!]$/.test(first);
    }
    if (!areSingle || !first.includes(' ')) return false;
    return row.some((cell) => wordCount(cell) > 3) || hasTitleWord(first);
  };
}
