import type { Alphabet } from '@/core/words/alphabet';
import { guessLanguage } from '@/core/words/guessLanguage';
import { commonest, most, shareOf } from '@/core/words/sampling';
import { filledCount, isFilled, isOtherScript } from './cells';
import { formsOf, holdsPhrases, holdsText, holdsWords, type Column } from './columns';
import { roleOf, type Role } from './labels';
import type { Doubt, Row, Table } from './reading';
import type { HeaderInfo } from './header';

export interface Guess {
  readonly wordColumn: number;
  readonly clueColumn: number | null;
  readonly isEveryCellAWord: boolean;
  readonly doubts: readonly Doubt[];
}

/** So many words a cell make a definition, where fewer may be a phrase to learn. */
const DEFINITION_LENGTH = 2.8;
/** So many columns of words are plainly a grid. Fewer may be synonyms or translations. */
const GRID_WIDTH = 5;

const languageOf = ({ cells }: Column): string => guessLanguage(cells);

/** Words that run on over rows, as against columns that each mean something. */
function isRunOfWords({ delimiter }: Table, rows: readonly Row[], columns: Column[]): boolean {
  const [first, ...others] = columns.filter(
    (column) => holdsText(column) && !column.isLabels && !column.isGrammar,
  );
  if (delimiter === ' ') return true;
  if (!first || !others[0]) return false;
  if (rows.length === 1) return others.length > 1 || (!!delimiter && others[0].kind === first.kind);

  const differs = (column: Column): boolean =>
    column.kind !== first.kind ||
    holdsPhrases(column) !== holdsPhrases(first) ||
    (column.cells.length > 3 && languageOf(column) !== languageOf(first) && others.length < 3);
  const isFull = ({ cells }: Column): boolean => cells.length > 1 && cells.length * 2 > rows.length;
  const isNumbered = columns.some((column) => column.kind === 'code' && isFull(column));
  if (differs(others[0]) && (isFull(others[0]) || others.length === 1)) return false;
  if (isNumbered || others.some((column) => isFull(column) && differs(column))) return false;

  // A spreadsheet pads every row alike and puts no space after a separator. A typist does neither.
  const isPadded =
    new Set(rows.map(({ length }) => length)).size === 1 && !rows[0]![1]?.startsWith(' ');
  const isWrapped =
    !isPadded && rows.slice(0, -1).every((row) => isFilled(row[0]) && !isFilled(row.at(-1)));
  const arePairs = shareOf(rows, (row) => filledCount(row) === 2) > 0.6;
  if (arePairs || others.length === 1)
    return !!delimiter && (isWrapped || (!arePairs && !isPadded));
  return isWrapped || formsOf(first, columns, rows).length === 0;
}

function chooseWords(usable: Column[], alphabet: Alphabet | undefined): Column | undefined {
  const fullest = Math.max(...usable.map(({ cells }) => cells.length));
  // A category is written once, beside the first of its words.
  const candidates = usable.filter(
    (each) => holdsWords(each) && each.cells.length * 3 > fullest * 2,
  );
  const isDefinition = (column: Column): boolean =>
    column.length >= DEFINITION_LENGTH &&
    candidates.some((other) => other.kind === column.kind && !holdsPhrases(other));
  const words = candidates.filter((column) => !isDefinition(column));
  return words.find(({ kind }) => kind === alphabet) ?? words[0];
}

/**
 * Stage four: which column holds the words, and which their clues. A later table of a file takes
 * its words in the `alphabet` of the first.
 */
export function guessLayout(
  table: Table,
  { header, sample }: HeaderInfo,
  columns: Column[],
  alphabet?: Alphabet,
): Guess {
  const roles = (header ?? []).slice(0, columns.length).map(roleOf);
  const named = (role: Role): Column[] => columns.filter(({ index }) => roles[index] === role);
  const texts = columns.filter((column) => holdsText(column) && roles[column.index] !== 'other');
  const varied = texts.filter((column) => !column.isLabels && !column.isGrammar);
  const word =
    named('word').find((column) => table.isExact ?? column.kind !== 'code') ??
    chooseWords(
      varied.filter(({ index }) => roles[index] !== 'clue'),
      alphabet,
    ) ??
    varied[0] ??
    columns.find(holdsText) ??
    columns.find((column) => column.kind) ??
    columns[0];
  if (!word) return { wordColumn: 0, clueColumn: null, isEveryCellAWord: false, doubts: [] };

  const others = (word.isLabels || word.isGrammar ? texts : varied).filter(
    (column) => column !== word,
  );
  const later = others.filter(({ index }) => index > word.index);
  const earlier = others.filter(
    (column) => column.index < word.index && column.cells.length * 3 > word.cells.length * 2,
  );
  const forms = formsOf(word, columns, sample);
  const isForm = (column: Column): boolean => forms.includes(column);
  const clue = [
    ...named('clue'),
    ...named('language'),
    ...later
      .filter((column) => column.kind !== word.kind || (holdsPhrases(column) && !isForm(column)))
      .filter((column) => holdsWords(column) || column === later[0]),
    ...later.filter((column) => !isForm(column)),
    ...(later.length > 1 && later.every(isForm) ? [] : later),
    ...earlier,
  ].find((column) => column !== word);

  const namesColumns =
    roles.includes('clue') || roles.includes('language') || named('word').length === 1;
  const isEveryCellAWord = !table.isExact && !namesColumns && isRunOfWords(table, sample, columns);
  const width = commonest(sample.map(filledCount)) ?? 0;
  const isEven = sample.length > 1 && sample.every((row) => row.length === width);
  const passed = earlier.find(({ index }) => !roles[index]);
  const isScript = texts.some(
    ({ index, cells }) => index < word.index && most(cells, isOtherScript),
  );
  const signs: [Doubt, unknown][] = isEveryCellAWord
    ? [['grid', isEven && width < GRID_WIDTH && table.delimiter !== ' ']]
    : [
        ['script', isScript],
        [
          'swapped',
          !isScript &&
            !alphabet &&
            !roles[word.index] &&
            passed &&
            /\p{L}/u.test(passed.cells.join()),
        ],
      ];
  return {
    wordColumn: word.index,
    clueColumn: clue?.index ?? null,
    isEveryCellAWord,
    doubts: signs.filter(([, isSeen]) => isSeen).map(([doubt]) => doubt),
  };
}
