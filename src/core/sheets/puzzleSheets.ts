import { makeCrossword, startersOf, type Crossword } from '@/core/puzzles/crossword';
import {
  byLength,
  FEWEST_CLUES,
  gridWordOf,
  lengthsText,
  type GridWord,
} from '@/core/puzzles/gridWord';
import { extentOf, numbered } from '@/core/puzzles/layout';
import { hideWords } from '@/core/puzzles/wordSearch';
import { clamp, sum } from '@/core/lib/numbers';
import { sample, seededRandom } from '@/core/lib/random';
import { playedWords } from '@/core/words/played';
import { wordOf } from '@/core/words/word';
import {
  BODY_HEIGHT,
  CELL,
  GUTTER,
  heightOf,
  intoPages,
  inTwoColumns,
  MOST_COLS,
  PAGE,
  TYPE,
} from './paper';
import {
  pagesOf,
  type CrosswordBody,
  type Omission,
  type Page,
  type SearchBody,
  type Sheet,
  type SheetRequest,
} from './sheet';

/** More make a puzzle too long for one lesson. */
const MOST_WORDS = 25;
/** With fewer cells than this, words begin to be left out. */
const CELLS_PER_LETTER = { crossword: 1.8, search: 1.9 };
/** A grid may be this much wider than it is tall. */
const WIDEST = 1.5;
const CLUE = { width: (PAGE.width - GUTTER) / 2 - 7, space: 1, heading: 8 };
const LISTED = { height: 6.5, mostColumns: 4 };

const lettersIn = (words: readonly GridWord[]): number => sum(words.map(({ word }) => word.length));
const rowsAbove = (height: number): number =>
  Math.floor((BODY_HEIGHT - GUTTER - height) / CELL.least);

const holds = (rows: number, words: readonly GridWord[], cellsPerLetter: number): boolean =>
  words.length <= MOST_WORDS &&
  Math.max(0, rows) * Math.min(MOST_COLS, WIDEST * rows) >= cellsPerLetter * lettersIn(words);

const clueHeights = (words: readonly GridWord[]): number[] =>
  words.map((word) => heightOf(`${word.clue ?? ''} ${lengthsText(word)}`, CLUE.width) + CLUE.space);

function heightBelow(words: readonly GridWord[], isFillIn: boolean): number {
  if (!isFillIn) return inTwoColumns([CLUE.heading, CLUE.heading, ...clueHeights(words)]);
  const lines = byLength(words).map((group) => group.words.map(({ word }) => word).join(' --- '));
  return sum(lines.map((line) => heightOf(line, PAGE.width - 30) + 2));
}

/** Across and Down have a column each if there is room. Otherwise the columns are of equal height. */
function leftCluesOf(words: Crossword['words']): number {
  const heights = clueHeights(numbered(words));
  const across = words.filter(({ dir }) => dir === 'across').length;
  const tallerAt = (split: number): number =>
    CLUE.heading +
    Math.max(
      sum(heights.slice(0, split)) + (split > across ? CLUE.heading : 0),
      sum(heights.slice(split)) - (split > across ? CLUE.heading : 0),
    );
  if (rowsAbove(tallerAt(across)) >= extentOf(words).rows) return across;
  return [...heights.keys()].sort((a, b) => tallerAt(a) - tallerAt(b))[0] ?? 0;
}

function crosswordBody({ words }: Crossword, isFillIn: boolean): CrosswordBody {
  return {
    type: isFillIn ? 'fillIn' : 'crossword',
    words,
    starters: isFillIn ? startersOf(words) : [],
    leftClues: leftCluesOf(words),
  };
}

const gridWordsOf = ({ entries, language }: SheetRequest): GridWord[] =>
  playedWords(entries, language).map((entry) => gridWordOf(entry, language));

/** Every word that is on no page is named, with the reason. */
function sheetOf(
  { entries, language }: SheetRequest,
  bodies: readonly Page['body'][],
  words: readonly GridWord[],
  printed: readonly GridWord[],
  needsClues = false,
): Sheet {
  const reasonFor = ({ word, clue }: GridWord): Omission['reason'] => {
    if (needsClues && !clue) return 'noClue';
    return word.length > MOST_COLS ? 'tooLong' : 'noPlace';
  };
  const missing = words.filter(
    (word) => !printed.some(({ spelling }) => spelling === word.spelling),
  );
  const unplayed = entries.filter((entry) => playedWords([entry], language).length === 0);
  const left = [
    ...missing.map((word) => ({ ...word, reason: reasonFor(word) })),
    ...unplayed.map((entry) => ({ ...entry, reason: 'number' as const })),
  ];
  return {
    pages: [...pagesOf(bodies, false), ...pagesOf(bodies, true)],
    omissions: [...new Set(left.map(({ reason }) => reason))].map((reason) => ({
      reason,
      spellings: left.filter((word) => word.reason === reason).map(({ spelling }) => spelling),
    })),
  };
}

const usable = (words: readonly GridWord[], seed: number): GridWord[] =>
  sample(seededRandom(seed), words, Infinity).filter(({ word }) => word.length <= MOST_COLS);

export function crosswordSheet(request: SheetRequest): Sheet {
  const { seed } = request;
  const words = gridWordsOf(request);
  const clued = words.filter(({ clue }) => clue);
  const isFillIn = !!request.wantsFillIn || clued.length < Math.max(FEWEST_CLUES, words.length / 2);
  const rowsFor = (some: readonly GridWord[]): number => rowsAbove(heightBelow(some, isFillIn));
  const fits = (some: readonly GridWord[]): boolean =>
    holds(rowsFor(some), some, CELLS_PER_LETTER.crossword);

  const bodies: CrosswordBody[] = [];
  let waiting: GridWord[] = [];
  for (const own of intoPages(usable(isFillIn ? words : clued, seed), fits)) {
    // A word that found no place has another chance on the next page.
    const drawn = fits([...own, ...waiting]) ? [...own, ...waiting] : own;
    const crossword = makeCrossword(drawn, seed, { rows: rowsFor(drawn), cols: MOST_COLS });
    waiting = crossword.leftOut;
    if (crossword.words.length > 1) bodies.push(crosswordBody(crossword, isFillIn));
  }
  return sheetOf(
    request,
    bodies,
    words,
    bodies.flatMap((body) => body.words),
    !isFillIn,
  );
}

export function searchSheet(request: SheetRequest): Sheet {
  const { language, seed, diagonals, backwards } = request;
  const words = gridWordsOf(request);
  const shownAs = ({ spelling }: GridWord): string => wordOf(spelling, language).headword;
  const columnsFor = (some: readonly GridWord[]): number => {
    const widest = 0.7 * TYPE.size * Math.max(...some.map((word) => shownAs(word).length));
    return clamp(Math.floor(PAGE.width / (widest + 2 * GUTTER)), 1, LISTED.mostColumns);
  };
  const rowsFor = (some: readonly GridWord[]): number =>
    rowsAbove(LISTED.height * Math.ceil(some.length / columnsFor(some)));
  const fits = (some: readonly GridWord[]): boolean =>
    holds(rowsFor(some), some, CELLS_PER_LETTER.search);

  const ways = { diagonals, backwards };
  const printed: GridWord[] = [];
  const bodies = intoPages(usable(words, seed), fits).map((some): SearchBody => {
    const forms = some.map(({ word }) => word);
    const search = hideWords(forms, seed, ways, { rows: rowsFor(some), cols: MOST_COLS });
    const found = search.hidden.flatMap(
      ({ word }) => some.find((each) => each.word === word) ?? [],
    );
    printed.push(...found);
    const listed = found.map(shownAs).sort((a, b) => a.localeCompare(b, 'el'));
    return { type: 'search', search, words: listed, columns: columnsFor(some), ways };
  });
  return sheetOf(request, bodies, words, printed);
}
