import { range, sum } from '@/core/lib/numbers';
import { sample, seededRandom, type Random } from '@/core/lib/random';
import { alphabetOf, LETTERS } from '@/core/words/alphabet';
import type { Extent } from './layout';
import { RUDE_WORDS } from './rudeWords';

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

/** A word that is spelt by chance is seen whichever way it runs. */
const EVERY_STEP = stepsFor({ diagonals: true, backwards: true });

/** Lists the cells from `start` in one direction, for as long as the grid lasts and they pass. */
function walk(
  { rows, cols }: Extent,
  start: number,
  [down, right]: Step,
  passes: (cell: number) => unknown = () => true,
): number[] {
  const cells: number[] = [];
  let [row, col] = [Math.floor(start / cols), start % cols];
  while (row >= 0 && row < rows && col >= 0 && col < cols && passes(row * cols + col)) {
    cells.push(row * cols + col);
    [row, col] = [row + down, col + right];
  }
  return cells;
}

/**
 * Finds cells that run through this one and spell a rude word or one of `words` by chance, which is
 * to say not within a word that was placed.
 */
export function chanceRun(
  grid: WordSearch,
  cell: number,
  words: readonly string[] = [],
): number[] | undefined {
  const letterAt = (each: number): string | undefined => grid.letters[each];
  for (const [down, right] of EVERY_STEP) {
    const behind = walk(grid, cell, [-down, -right], letterAt);
    const line = walk(grid, behind.at(-1) ?? cell, [down, right], letterAt);
    const text = line.map(letterAt).join('');
    for (let start = 0; start < behind.length; start++) {
      for (let end = behind.length; end <= line.length; end++) {
        const spelt = text.slice(start, end);
        if (!RUDE_WORDS.has(spelt) && !words.includes(spelt)) continue;
        const run = line.slice(start, end);
        if (!grid.hidden.some(({ cells }) => run.every((each) => cells.includes(each)))) return run;
      }
    }
  }
  return undefined;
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
      const cells = walk(search, start, step).slice(0, word.length);
      const clashes = cells.some(
        (cell, at) => search.letters[cell] && search.letters[cell] !== word[at],
      );
      if (cells.length < word.length || clashes) continue;
      if (
        search.hidden.some((other) => other.cells.filter((cell) => cells.includes(cell)).length > 1)
      )
        continue;
      const letters = search.letters.map((letter, cell) => word[cells.indexOf(cell)] ?? letter);
      const next = { ...search, letters, hidden: [...search.hidden, { word, cells }] };
      if (!cells.some((cell) => chanceRun(next, cell, words))) return next;
    }
  }
  return search;
}

/** Fills the empty cells with the words' own letters, or with another where each would spell a word. */
function filled(search: WordSearch, words: readonly string[], random: Random): WordSearch {
  const own = words.join('').split('');
  const alphabet = LETTERS[alphabetOf(own[0] ?? '') ?? 'latin'].split('');
  const letters = [...search.letters];
  const full = { ...search, letters };
  for (const cell of range(letters.length).filter((each) => !letters[each])) {
    for (const letter of new Set([...sample(random, own, Infinity), ...alphabet, '·'])) {
      letters[cell] = letter;
      if (!chanceRun(full, cell, words)) break;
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
