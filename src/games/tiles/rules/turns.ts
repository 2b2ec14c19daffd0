import { sample, seededRandom } from '@/core/lib/random';
import { fail, ok, type Result } from '@/core/lib/result';
import type { TurnRules } from '@/core/lib/turns';
import { boardWith, EMPTY_BOARD, laidBy, type Laid, type Placement } from './board';
import { judge, type Refusal, type Score } from './judge';
import type { Move, Side, TilesRecord } from './record';
import {
  RACK_SIZE,
  TILE_SETS,
  tileOf,
  valueOf,
  without,
  type TileLanguage,
  type TileSet,
} from './tileSet';

/** The game ends after this many turns in a row that lay no tile. */
export const IDLE_LIMIT = 6;

type Pair<Value> = readonly [Value, Value];

/** All that the player whose turn it is may know. */
export interface Position {
  readonly board: string;
  readonly rack: string;
  /** The mover's comes first. */
  readonly scores: Pair<number>;
  /** The turns in a row that have laid no tile. */
  readonly idle: number;
}

export interface Turn {
  readonly side: Side;
  readonly before: Position;
  readonly move: Move;
  readonly laid: Laid;
  /** A pass or an exchange has no score. */
  readonly score: Score | null;
}

export interface TilesState {
  readonly set: TileSet;
  readonly seed: number;
  readonly board: string;
  readonly bag: string;
  readonly racks: Pair<string>;
  readonly scores: Pair<number>;
  readonly mover: Side;
  readonly idle: number;
  readonly turns: readonly Turn[];
  /** What the racks added to each score at the end. Null while the game goes on. */
  readonly settlement: Pair<number> | null;
}

type Reason = Refusal | 'over' | 'clash' | 'rack' | 'shortBag';

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

const pairFor = <Value>(side: Side, own: Value, other: Value): Pair<Value> =>
  side === 0 ? [own, other] : [other, own];

const shuffled = (tiles: string, seed: number): string =>
  sample(seededRandom(seed), Array.from(tiles), tiles.length).join('');

export const deal = (
  language: TileLanguage,
  seed: number,
): Pick<TilesRecord, 'language' | 'bag' | 'seed' | 'moves'> => ({
  language,
  bag: shuffled(TILE_SETS[language].tiles, seed),
  seed,
  moves: [],
});

export const canExchange = ({ bag }: TilesState): boolean => bag.length >= RACK_SIZE;

export const positionOf = ({ board, racks, scores, mover, idle }: TilesState): Position => ({
  board,
  rack: racks[mover],
  scores: [scores[mover], scores[otherSide(mover)]],
  idle,
});

function settled(state: TilesState): TilesState {
  const [first, second] = state.racks.map((rack) => valueOf(state.set, rack)) as [number, number];
  const isOut = state.racks.includes('');
  if (!isOut && state.idle < IDLE_LIMIT) return state;
  const settlement: Pair<number> = isOut
    ? [second - first, first - second]
    : [0 - first, 0 - second];
  const scores = [state.scores[0] + settlement[0], state.scores[1] + settlement[1]] as const;
  return { ...state, scores, settlement };
}

function afterTurn(
  state: TilesState,
  turn: Pick<Turn, 'move' | 'laid' | 'score'>,
  returned = '',
): Result<TilesState, Reason> {
  const { mover, racks, scores, turns } = state;
  const other = otherSide(mover);
  const kept = without(racks[mover], Array.from(turn.laid.values(), tileOf).join('') + returned);
  if (kept === null) return fail('rack');
  const drawn = state.bag.slice(0, RACK_SIZE - kept.length);
  const bag = state.bag.slice(drawn.length);
  return ok(
    settled({
      ...state,
      board: boardWith(state.board, turn.laid),
      bag: returned ? shuffled(bag + returned, state.seed + turns.length + 1) : bag,
      racks: pairFor(mover, kept + drawn, racks[other]),
      scores: pairFor(mover, scores[mover] + (turn.score?.points ?? 0), scores[other]),
      mover: other,
      idle: turn.score ? 0 : state.idle + 1,
      turns: [...turns, { ...turn, side: mover, before: positionOf(state) }],
    }),
  );
}

function afterPlacement(state: TilesState, move: Placement): Result<TilesState, Reason> {
  const { set, board } = state;
  const laid = laidBy(board, move);
  const isSpelt = Array.from(move.word).every((letter) => set.values.has(letter.toUpperCase()));
  if (!laid || !isSpelt) return fail('clash');
  const score = judge(set, board, laid);
  return score.ok ? afterTurn(state, { move, laid, score: score.value }) : score;
}

/** A move's words are looked up before it is made, so a record replays without a dictionary. */
export const tilesRules: TurnRules<TilesRecord, TilesState, Reason> = {
  start: ({ language, bag, seed }) => ({
    set: TILE_SETS[language],
    seed,
    board: EMPTY_BOARD,
    bag: bag.slice(2 * RACK_SIZE),
    racks: [bag.slice(0, RACK_SIZE), bag.slice(RACK_SIZE, 2 * RACK_SIZE)],
    scores: [0, 0],
    mover: 0,
    idle: 0,
    turns: [],
    settlement: null,
  }),
  apply(state, move) {
    if (state.settlement) return fail('over');
    if ('word' in move) return afterPlacement(state, move);
    const turn = { move, laid: new Map(), score: null };
    if ('pass' in move) return afterTurn(state, turn);
    if (!move.exchange) return fail('noTiles');
    return canExchange(state) ? afterTurn(state, turn, move.exchange) : fail('shortBag');
  },
};
