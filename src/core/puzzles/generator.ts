import { range, sum } from '@/core/lib/numbers';
import { pick, randomInteger, sample, seededRandom, type Random } from '@/core/lib/random';
import {
  CROSSING_WORTH,
  GridBuilder,
  codedWordOf,
  placedOf,
  type CodedWord,
  type Spot,
} from './gridBuilder';
import { extentOf, lettersOf, rowsOf, type Extent, type Placed } from './layout';
import { chanceRun } from './wordSearch';

/** The time that one grid takes grows with the square of its words. */
export const MOST_JOINED = 5000;

const FIRST_RIVALS = 64;
const FINALISTS = 4;
/** Steps are counted, not timed, so that a seed gives one grid on every device. */
const STEPS_A_ROUND = 3000;
/** More words than this get fewer rivals and steps, since each costs more. */
const WORDS_AT_FULL_EFFORT = 36;
const MOST_LIFTED = 3;
/** How much merit a step may lose and still be taken. */
const SLACK = 25;
const WORD_WORTH = 1000;

interface Grid {
  readonly spots: readonly Spot[];
  readonly loose: readonly CodedWord[];
  readonly sizePenalty: number;
  readonly crossings: number;
}

/** The better grid has more words, or else is smaller and squarer, or else has more crossings. */
const bestFirst = (one: Grid, other: Grid): number =>
  one.loose.length - other.loose.length ||
  one.sizePenalty - other.sizePenalty ||
  other.crossings - one.crossings;

/** The search maximises this. By size alone it would end in a small grid with few crossings. */
const meritOf = ({ loose, sizePenalty, crossings }: Grid): number =>
  CROSSING_WORTH * crossings - sizePenalty - WORD_WORTH * loose.length;

/** Offers each item, and again for as long as any is taken. Gives those that were not. */
function offer<Item>(items: readonly Item[], take: (item: Item) => boolean): readonly Item[] {
  const refused = items.filter((item) => !take(item));
  return refused.length > 0 && refused.length < items.length ? offer(refused, take) : refused;
}

function complete(
  builder: GridBuilder,
  codedWords: readonly CodedWord[],
  random: Random,
  barred: readonly Spot[] = [],
): Grid {
  const loose = offer(codedWords, (coded) => {
    const spot = builder.findSpot(coded, random, barred);
    if (spot) builder.write(spot);
    return spot !== undefined;
  });
  return {
    spots: builder.spots,
    loose,
    sizePenalty: builder.sizePenalty,
    crossings: builder.crossings,
  };
}

/**
 * Starts again from the first of the `drawn` words. The others, and any that hung on them, are put
 * back where they fit best.
 */
function rearrange(
  builder: GridBuilder,
  grid: Grid,
  drawn: readonly Spot[],
  random: Random,
  barred?: readonly Spot[],
): Grid {
  const [first, ...lifted] = drawn;
  builder.restart(first!);
  const cutOff = offer(
    grid.spots.filter((spot) => !drawn.includes(spot)),
    (spot) => {
      const joins = builder.stillJoins(spot);
      if (joins) builder.write(spot);
      return joins;
    },
  );
  const loose = [...grid.loose, ...[...lifted, ...cutOff].map(({ coded }) => coded)];
  return complete(builder, sample(random, loose, loose.length), random, barred);
}

/** Where words happen to spell a rude one along a diagonal, this names the last of them. */
function rudeSpots(spots: readonly Spot[]): Spot[] {
  const placed = placedOf(spots);
  const { rows, cols } = extentOf(placed);
  const letters = Array.from(rowsOf(placed).join(''), (letter) => letter.replace('.', ''));
  const hidden = placed.map((each) => ({
    word: each.word,
    cells: lettersOf(each).map(({ row, col }) => row * cols + col),
  }));
  const firstUser = new Map(
    hidden.flatMap(({ cells }, at) => cells.map((cell) => [cell, at] as const)).reverse(),
  );
  const culprits = [...firstUser.keys()].flatMap((cell) => {
    const run = chanceRun({ rows, cols, letters, hidden }, cell);
    return run ? spots[Math.max(...run.map((each) => firstUser.get(each)!))]! : [];
  });
  return [...new Set(culprits)];
}

/** A word never returns to a spot where it spelt something rude, so the search comes to an end. */
function withoutRudeWords(
  builder: GridBuilder,
  grid: Grid,
  random: Random,
  barred: readonly Spot[] = [],
): Grid {
  const culprits = rudeSpots(grid.spots);
  if (culprits.length === 0) return grid;
  const allBarred = [...barred, ...culprits];
  const next = rearrange(builder, grid, [grid.spots[0]!, ...culprits], random, allBarred);
  return withoutRudeWords(builder, next, random, allBarred);
}

function improve(builder: GridBuilder, start: Grid, steps: number, random: Random): Grid {
  let [grid, peak] = [start, start];
  for (let step = 0; step < steps; step++) {
    const drawn = sample(random, grid.spots, 1 + randomInteger(random, 1, MOST_LIFTED));
    const next = rearrange(builder, grid, drawn, random);
    if (meritOf(next) >= meritOf(grid) - SLACK * random()) grid = next;
    if (meritOf(next) > meritOf(peak)) peak = next;
  }
  return peak;
}

function roomFor(words: readonly string[]): Extent {
  const lengths = words.map(({ length }) => length);
  const side = Math.max(0, ...lengths) + 3 * Math.ceil(Math.sqrt(sum(lengths)));
  return { rows: side, cols: side };
}

/**
 * One connected crossword of as many of the words as will join, each once. Rival grids are improved
 * side by side, and after each round the worse half drops out. `effort` is a share of the usual.
 */
export function joinWords(
  words: readonly string[],
  seed: number,
  { most = roomFor(words), effort = 1 } = {},
): Placed[] {
  const codedWords = [...new Set(words)]
    .filter(({ length }) => length <= Math.max(most.rows, most.cols))
    .sort((a, b) => b.length - a.length)
    .map(codedWordOf);
  if (codedWords.length === 0) return [];
  const random = seededRandom(seed);
  const builder = new GridBuilder(most);
  const share = effort * Math.min(1, (WORDS_AT_FULL_EFFORT / codedWords.length) ** 2);

  let rivals = range(FINALISTS + Math.ceil(share * (FIRST_RIVALS - FINALISTS))).map(() => {
    const coded = pick(random, codedWords);
    builder.restart({ coded, row: 0, col: 0, isDown: coded.word.length > most.cols });
    return complete(builder, codedWords.toSpliced(codedWords.indexOf(coded), 1), random);
  });
  while (rivals.length > FINALISTS) {
    const steps = Math.floor((share * STEPS_A_ROUND) / rivals.length);
    rivals = rivals
      .map((grid) => improve(builder, grid, steps, random))
      .sort((a, b) => meritOf(b) - meritOf(a))
      .slice(0, Math.ceil(rivals.length / 2));
  }
  const finalists = rivals.map((grid) => withoutRudeWords(builder, grid, random));
  return placedOf(finalists.sort(bestFirst)[0]!.spots);
}
