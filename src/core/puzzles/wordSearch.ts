import { range, sum } from '@/core/lib/numbers';
import { sample, seededRandom, type Random } from '@/core/lib/random';
import { alphabetOf, LETTERS } from '@/core/words/alphabet';
import type { Extent } from './layout';

type Step = readonly [rows: number, cols: number];

/** A word, and the cell of each of its letters, counting along the rows. */
interface Hidden {
  readonly word: string;
  readonly cells: readonly number[];
}

export interface WordSearch extends Extent {
  readonly letters: readonly string[];
  readonly hidden: readonly Hidden[];
}

export interface Ways {
  readonly diagonals: boolean;
  readonly backwards: boolean;
}

const SMALLEST_SIDE = 8;
const CELLS_PER_LETTER = 1.9;

function stepsFor({ diagonals, backwards }: Ways): Step[] {
  const straight: Step[] = [
    [0, 1],
    [1, 0],
  ];
  const slanting: Step[] = [
    [1, 1],
    [-1, 1],
  ];
  const forwards = diagonals ? [...straight, ...slanting] : straight;
  return backwards ? [...forwards, ...forwards.map(([r, c]): Step => [-r, -c])] : forwards;
}

/** A chance copy misleads whichever way it runs. */
const EVERY_STEP = stepsFor({ diagonals: true, backwards: true });

/** The cells of a word whose letter number `at` lies in `cell`. None, if it would leave the grid. */
function runOf(
  { rows, cols }: Extent,
  length: number,
  cell: number,
  at: number,
  [down, right]: Step,
): number[] {
  const [row, col] = [Math.floor(cell / cols) - at * down, (cell % cols) - at * right];
  const isInside = (steps: number): boolean =>
    row + steps * down >= 0 &&
    row + steps * down < rows &&
    col + steps * right >= 0 &&
    col + steps * right < cols;
  if (!isInside(0) || !isInside(length - 1)) return [];
  return range(length).map((steps) => (row + steps * down) * cols + col + steps * right);
}

/** Whether one of the words runs through a cell, other than in its own place or inside another. */
function spellsStray(search: WordSearch, words: readonly string[], cell: number): boolean {
  const { letters, hidden } = search;
  const isStray = (word: string, run: number[]): boolean =>
    run.length > 0 &&
    run.every((each, at) => letters[each] === word[at]) &&
    !hidden.some(({ cells }) => run.every((each) => cells.includes(each)));
  return words.some((word) =>
    word
      .split('')
      .some(
        (letter, at) =>
          letter === letters[cell] &&
          EVERY_STEP.some((step) => isStray(word, runOf(search, word.length, cell, at, step))),
      ),
  );
}

/** Two words share one cell at most, so a word inside another gets a place of its own. */
function withWord(
  search: WordSearch,
  word: string,
  words: readonly string[],
  steps: readonly Step[],
  random: Random,
): WordSearch {
  const starts = sample(random, range(search.letters.length), Infinity);
  // The words take the directions in turn, or most would lie alongside the first.
  const turn = search.hidden.length % steps.length;
  for (const step of [...steps.slice(turn), ...steps.slice(0, turn)]) {
    for (const start of starts) {
      const cells = runOf(search, word.length, start, 0, step);
      const clashes = cells.some(
        (cell, at) => search.letters[cell] && search.letters[cell] !== word[at],
      );
      if (cells.length === 0 || clashes) continue;
      if (
        search.hidden.some((other) => other.cells.filter((cell) => cells.includes(cell)).length > 1)
      )
        continue;
      const letters = search.letters.map((letter, cell) => word[cells.indexOf(cell)] ?? letter);
      const next = { ...search, letters, hidden: [...search.hidden, { word, cells }] };
      if (!cells.some((cell) => spellsStray(next, words, cell))) return next;
    }
  }
  return search;
}

/** With the words' own letters. Only where each of those would spell a word does another stand in. */
function filled(search: WordSearch, words: readonly string[], random: Random): WordSearch {
  const own = words.join('').split('');
  const alphabet = LETTERS[alphabetOf(own[0] ?? '') ?? 'latin'].split('');
  const letters = [...search.letters];
  const full = { ...search, letters };
  for (const cell of range(letters.length).filter((each) => !letters[each])) {
    for (const letter of new Set([...sample(random, own, Infinity), ...alphabet, '·'])) {
      letters[cell] = letter;
      if (!spellsStray(full, words, cell)) break;
    }
  }
  return full;
}

/** Each word that fits `most` is in it exactly once. The grid grows until all have a place. */
export function hideWords(
  given: readonly string[],
  seed: number,
  ways: Ways,
  most: Extent,
): WordSearch {
  const words = [...new Set(given)]
    .filter(({ length }) => length <= most.cols)
    .sort((a, b) => b.length - a.length);
  const random = seededRandom(seed);
  const steps = stepsFor(ways);
  const area = CELLS_PER_LETTER * sum(words.map(({ length }) => length));
  const longest = words[0]?.length ?? 0;
  for (let side = Math.max(SMALLEST_SIDE, Math.ceil(Math.sqrt(area))); ; side++) {
    const [rows, cols] = [Math.min(side, most.rows), Math.min(Math.max(side, longest), most.cols)];
    const blank: WordSearch = {
      rows,
      cols,
      letters: new Array<string>(rows * cols).fill(''),
      hidden: [],
    };
    const search = words.reduce((next, word) => withWord(next, word, words, steps, random), blank);
    if (search.hidden.length === words.length || side >= Math.max(most.rows, most.cols))
      return filled(search, words, random);
  }
}
