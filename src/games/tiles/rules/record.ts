import * as v from 'valibot';
import { DIRECTIONS } from '@/core/lib/grid';
import { SIZE } from './board';
import { TILE_LANGUAGES, TILE_SETS, without } from './tileSet';

export const LEVELS = ['easy', 'medium', 'strong', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

export const OPPONENTS = [...LEVELS, 'person'] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** The side that moves first is 0. */
export type Side = 0 | 1;

const line = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(SIZE - 1));

const moveSchema = v.union([
  v.object({
    row: line,
    col: line,
    dir: v.picklist(DIRECTIONS),
    word: v.pipe(v.string(), v.maxLength(SIZE)),
  }),
  v.object({ exchange: v.string() }),
  v.object({ pass: v.literal(true) }),
]);
export type Move = v.InferOutput<typeof moveSchema>;

export const recordSchema = v.pipe(
  v.object({
    language: v.picklist(TILE_LANGUAGES),
    /** The list that stands in for the app's dictionary. */
    listId: v.optional(v.string()),
    opponent: v.picklist(OPPONENTS),
    /** The side of this device's player. */
    seat: v.picklist([0, 1]),
    /** Every tile, in the order in which they are drawn. */
    bag: v.string(),
    /** Decides how the bag is shuffled after an exchange. */
    seed: v.pipe(v.number(), v.integer()),
    moves: v.array(moveSchema),
  }),
  v.check(({ language, bag }) => without(TILE_SETS[language].tiles, bag) === ''),
);
export type TilesRecord = v.InferOutput<typeof recordSchema>;
