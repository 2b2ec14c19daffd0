import { capitals } from '@/core/words/capitals';
import { most, shareOf } from '@/core/words/sampling';
import { headwordOf, isFilled } from './cells';
import type { Column } from './columns';
import type { Row } from './reading';

/** A verb has up to so many forms after its first. */
const MOST_FORMS = 3;
/** What a past tense puts in front: `hat gesungen`, `έγραψα`. */
const PREFIX = /^(?:HAT |IST )?GE|^Ε/;

const formOf = (cell: string | undefined): string => capitals(headwordOf(cell ?? ''));

/** Words in alphabetical order share their initials too. */
function isInOrder(rows: readonly Row[]): boolean {
  const words = rows.flatMap((row) => row.slice(0, 10).filter(isFilled).map(formOf));
  return shareOf([...words.keys()], (at) => words[at]! >= (words[at - 1] ?? '')) > 0.9;
}

/** The columns that hold other forms of the words: `sang` and `sung`, or `Hunde` beside `Hund`. */
export function formsOf(word: Column, columns: readonly Column[], rows: readonly Row[]): Column[] {
  const beginsAlike = (row: Row, index: number): boolean => {
    const [initial, other] = [formOf(row[word.index]).charAt(0), formOf(row[index])];
    return other.startsWith(initial) || other.replace(PREFIX, '').startsWith(initial);
  };
  const isOfWord = ({ index }: Column): boolean =>
    shareOf(
      rows.filter((row) => isFilled(row[index])),
      (row) => beginsAlike(row, index),
    ) > 0.6;
  // `to sing` translates `singen`, however alike they are.
  const isTranslation = ({ cells }: Column): boolean => most(cells, (cell) => /^ ?to /.test(cell));
  const next = columns.filter(
    ({ index, kind, length }) => index > word.index && kind === word.kind && length <= 2,
  );
  const forms = next.slice(
    0,
    next.findLastIndex((each) => isOfWord(each) && !isTranslation(each)) + 1,
  );
  const initials = new Set(word.cells.map((cell) => formOf(cell).charAt(0)));
  return forms.length > MOST_FORMS || initials.size < 2 || isInOrder(rows) ? [] : forms;
}
