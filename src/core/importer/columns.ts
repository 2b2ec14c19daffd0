import { sum } from '@/core/lib/numbers';
import { hasGreek } from '@/core/words/alphabet';
import { capitals } from '@/core/words/capitals';
import { isGrammar } from '@/core/words/grammar';
import { guessLanguage } from '@/core/words/guessLanguage';
import { commonest, most, SAMPLE_LENGTH, shareOf } from '@/core/words/sampling';
import { headwordOf, isFilled, kindOf, wordCount, type Kind } from './cells';
import { isHeader, isSectionName, labelOf, type Label } from './labels';
import type { Doubt, Role, Row } from './reading';

/** The role of each piece. The last one holds for any further pieces. */
export interface Guess {
  readonly roles: readonly Role[];
  readonly doubt?: Doubt;
}

interface Column {
  readonly index: number;
  readonly cells: readonly string[];
  readonly label: Label | undefined;
  /** The commonest kind of its cells. */
  readonly kind: Kind | undefined;
  /** The words in a cell, on average, without articles and notes. */
  readonly length: number;
}

const MOST_COLUMNS = 30;
/** So many words a cell make a definition, where fewer may be a phrase to learn. */
const DEFINITION_LENGTH = 2.8;
/** So many columns of words are plainly a grid. Fewer may be synonyms, forms or translations. */
const GRID_WIDTH = 5;
const FILE_NAME = /^https?:|^\S+\.[a-z]\w{2}$/;
const TICK = /^\s*(?:true|false|yes|no|ναι|όχι|[xyn✓✔✗])\s*$/i;
/** A past tense may begin with one of these: `hat gesungen`, `έγραψα`. */
const PREFIX = /^(?:HAT |IST )?GE|^Ε/;

function columnsOf(rows: readonly Row[], header: Row): Column[] {
  const width = Math.min(MOST_COLUMNS, Math.max(...rows.map((row) => row.length)));
  return Array.from({ length: width }, (_, index) => {
    const cells = rows.map((row) => row[index]?.slice(0, SAMPLE_LENGTH)).filter(isFilled);
    const length = sum(cells.map(wordCount)) / Math.max(1, cells.length);
    return {
      index,
      cells,
      length,
      label: labelOf(header[index] ?? ''),
      kind: commonest(cells.map(kindOf)),
    };
  });
}

const holdsWords = ({ kind }: Column): boolean => kind === 'greek' || kind === 'latin';
const holdsGrammar = ({ cells }: Column): boolean => shareOf(cells, isGrammar) > 0.7;
/** A category or a tick is a few values, over and over. */
const holdsLabels = ({ cells }: Column): boolean =>
  cells.length > 2 &&
  (new Set(cells).size <= 0.6 * cells.length || cells.every((cell) => TICK.test(cell)));

/** Whether the second of each pair is another form of the first: `sing` and `sung`, `Hund` and `Hunde`. */
export function areForms(pairs: readonly (readonly [string, string])[]): boolean {
  const forms = pairs.map((pair) => pair.map((cell) => capitals(headwordOf(cell))));
  const beginsAlike = ([word = '', other = '']: string[]): boolean =>
    [other, other.replace(PREFIX, '')].some((each) => each.startsWith(word.charAt(0)));
  // Words in alphabetical order share their initials too, and `to sing` translates `singen`.
  const all = forms.flat();
  const isInOrder =
    all.length > 4 && shareOf([...all.keys()], (at) => all[at]! >= (all[at - 1] ?? '')) > 0.9;
  return (
    shareOf(forms, beginsAlike) > 0.6 &&
    !isInOrder &&
    !most(pairs, ([, other]) => /^ ?to /.test(other))
  );
}

/** Guesses which columns hold the words, and what the others are to them. */
export function guessColumns(rows: readonly Row[], header: Row = [], isGreek?: boolean): Guess {
  const columns = columnsOf(rows, header);
  const fullest = Math.max(...columns.map(({ cells }) => cells.length));
  const isFull = ({ cells }: Column): boolean => cells.length * 3 > fullest * 2;
  const isSection = ({ cells }: Column): boolean => most(cells, isSectionName);
  const texts = columns.filter(
    (column) =>
      (holdsWords(column) || column.kind === 'text') &&
      !most(column.cells, (cell) => FILE_NAME.test(cell)) &&
      column.label !== 'other' &&
      !isSection(column) &&
      !holdsGrammar(column) &&
      (!holdsLabels(column) || columns.length === 1),
  );
  const candidates = texts.filter(
    (column) => holdsWords(column) && isFull(column) && column.label !== 'clue',
  );
  const isDefinition = (column: Column): boolean =>
    column.length >= DEFINITION_LENGTH &&
    candidates.some(({ kind, length }) => kind === column.kind && length < 1.5);
  const words = candidates.filter((column) => !isDefinition(column));
  const word =
    columns.find(({ label, kind }) => label === 'word' && kind && kind !== 'code') ??
    words.find(({ kind }) => isGreek !== undefined && (kind === 'greek') === isGreek) ??
    words[0] ??
    texts[0] ??
    columns.find(holdsWords) ??
    columns.find(({ kind }) => kind) ??
    columns[0]!;

  const later = texts.filter(({ index }) => index > word.index);
  const isAlike = (column: Column): boolean =>
    column.kind === word.kind && column.length <= Math.max(2, word.length);
  const isForm = ({ index, label }: Column): boolean =>
    label === 'form' ||
    (!label &&
      areForms(
        rows
          .filter((row) => isFilled(row[index]))
          .map((row) => [row[word.index] ?? '', row[index]!]),
      ));
  const alike = later.slice(0, 3).filter((column) => isAlike(column) || column.label === 'form');
  const forms =
    later.length > 1 || alike[0]?.label ? alike.slice(0, alike.findLastIndex(isForm) + 1) : [];
  const others = [
    ...later.filter((column) => !forms.includes(column)),
    ...texts.filter((column) => column.index < word.index && isFull(column)),
  ];
  const meaning =
    others.find(({ label }) => label === 'language') ??
    columns.find(
      (column) =>
        column.label === 'clue' &&
        column !== word &&
        !most(column.cells, (cell) => FILE_NAME.test(cell)),
    ) ??
    others.find((column) => holdsWords(column) && column.kind !== word.kind) ??
    others[0];

  const isNamed = isHeader(header);
  const isSame = (column: Column): boolean =>
    isAlike(column) &&
    column.length < 1.5 &&
    (later.length > 1 || guessLanguage(column.cells) === guessLanguage(word.cells));
  const isEven = rows.every((row) => row.filter(isFilled).length === later.length + 1);
  const isAllWords = !isNamed && forms.length === 0 && later.length > 0 && later.every(isSame);
  const isRagged = !isEven && rows.slice(0, -1).every((row) => isFilled(row[meaning?.index ?? 0]));
  const isNumbered =
    columns[(meaning?.index ?? 0) - 1]?.kind === 'code' && columns[word.index - 1]?.kind === 'code';
  // A page may print its table in parts, side by side, with an empty column or a change of alphabet between.
  const period =
    meaning &&
    columns.find(
      (column) =>
        column.index > Math.max(word.index, meaning.index) &&
        isAlike(column) &&
        column.label === word.label &&
        columns[column.index + meaning.index - word.index]?.kind === meaning.kind &&
        (meaning.kind !== word.kind || !!column.label || !columns[column.index - 1]!.kind),
    );
  const areWeeks = header.filter(isSectionName).length > 1;
  const isGrid =
    areWeeks || (isAllWords && !period && (later.length > 1 || isRagged || isNumbered));

  const roleOf = (column: Column): Role => {
    const { index, cells, kind } = column;
    const twin =
      period &&
      index >= period.index - word.index &&
      index > Math.max(word.index, meaning.index) &&
      columns[index - period.index + word.index];
    if (twin) return roleOf(twin);
    if (column === word || (isGrid && later.includes(column))) return 'word';
    if (column === meaning) return 'meaning';
    const isBeside = Math.abs(index - word.index) === 1;
    if (forms.includes(column) || (kind === 'article' && isBeside) || holdsGrammar(column))
      return 'form';
    // A category is written once, beside the first of its words.
    if (index < word.index && (isSection(column) || (texts.includes(column) && !isFull(column))))
      return 'heading';
    // A comma in a clue that nobody quoted leaves cells beyond the last column.
    const isTail =
      header.length > 0
        ? index >= header.length
        : cells.every((cell) => cell.startsWith(' ')) && !isFull(column);
    return isTail && cells.length > 0 && roleOf(columns[index - 1] ?? word) === 'meaning'
      ? 'meaning'
      : 'none';
  };
  const roles = columns.map(roleOf);

  const isLost = texts.some(
    ({ index, label }) =>
      roles[index] === 'none' && (!label || label === 'clue' || label === 'language'),
  );
  const isTurned =
    !word.label && !!meaning && meaning.index < word.index && /\p{L}/u.test(meaning.cells.join());
  const isPlainGrid = areWeeks || rows.length === 1 || later.length + 1 >= GRID_WIDTH;
  const hasGuessedForms =
    forms.some(({ label }) => !label) &&
    (!meaning || hasGreek(meaning.cells.join()) === (word.kind === 'greek'));
  const isUnsure =
    isTurned || hasGuessedForms || (isAllWords && !period && !(isGrid && isPlainGrid));
  return {
    roles: [...roles, isGrid ? 'word' : 'none'],
    doubt: isLost ? 'leftOut' : isUnsure ? 'columns' : undefined,
  };
}
