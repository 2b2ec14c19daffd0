import * as v from 'valibot';
import { ALL_LETTERS } from '@/core/words/alphabet';
import { cellAt, fixedDoubles, isOnBoard } from './grid';

export const DEFAULT_BOARD = 11;
export const DEFAULT_DEAL = 32;
export const SMALLEST_DEAL = 16;
export const LARGEST_DEAL = 256;

export const SMALLEST_BOARD = 5;
export const LARGEST_BOARD = 21;

/**
 * A stored or sent game has at most this many words. No deal comes near it, and a link can name no
 * more.
 */
export const MOST_WORDS = 648;

const CAPITALS = new RegExp(`^[${ALL_LETTERS}]{2,}$`);

const integer = v.pipe(v.number(), v.safeInteger());

const wordSchema = v.pipe(
  v.string(),
  v.regex(CAPITALS, 'A word is two or more plain capitals, Α–Ω or A–Z'),
);

const placementSchema = v.object({
  word: v.string(),
  row: integer,
  col: integer,
  dir: v.picklist(['across', 'down']),
});

export const sizeSchema = v.pipe(
  integer,
  v.minValue(SMALLEST_BOARD),
  v.maxValue(LARGEST_BOARD),
  v.check((size) => size % 2 === 1, 'The size must be odd'),
);

/** The record's fields, for the schemas that add their own and then apply `checkSetUp`. */
export const recordFields = {
  version: v.optional(v.literal(1)),
  size: sizeSchema,
  doubles: v.array(v.strictTuple([integer, integer])),
  /**
   * These are the dealt words. In open play, where any word may be typed, they are those accepted
   * so far.
   */
  words: v.array(wordSchema),
  /** Only open play has a dictionary, which is the language whose words may be typed. */
  dictionary: v.optional(v.picklist(['el', 'en'])),
  opening: v.optional(v.string()),
  moves: v.array(v.union([v.literal('pass'), placementSchema])),
};

export type Placement = v.InferOutput<typeof placementSchema>;
export type Direction = Placement['dir'];
export type Move = Placement | 'pass';
export type DuelRecord = v.InferOutput<v.ObjectSchema<typeof recordFields, undefined>>;

export const isSamePlacement = (one: Placement, other: Placement): boolean =>
  (['word', 'row', 'col', 'dir'] as const).every((part) => one[part] === other[part]);

function setUpFault({ size, doubles, words, opening }: DuelRecord): string | undefined {
  const cells = new Set(doubles.map(([row, col]) => cellAt(size, row, col)));
  if (!doubles.every(([row, col]) => isOnBoard(size, row, col)))
    return 'A double cell is off the board';
  if (doubles.length !== size + 2 || cells.size !== size + 2) {
    return `A board of size ${size} has ${size + 2} different double cells`;
  }
  if (!fixedDoubles(size).every((cell) => cells.has(cell))) {
    return 'The centre and the four corners must be double cells';
  }
  if (new Set(words).size !== words.length) return 'A word is dealt twice';
  if (opening !== undefined && !words.includes(opening))
    return 'The opening word is not in the deal';
  return undefined;
}

export function checkSetUp<Game extends DuelRecord>(): v.RawCheckAction<Game> {
  return v.rawCheck<Game>(({ dataset, addIssue }) => {
    const message = dataset.typed && !dataset.issues && setUpFault(dataset.value);
    if (message) addIssue({ message });
  });
}

export const recordSchema = v.pipe(v.object(recordFields), checkSetUp());
