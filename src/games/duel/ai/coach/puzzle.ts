import { pick, seededRandom, type Random } from '@/core/lib/random';
import { startingPosition, type Position } from '../../rules/position';
import type { DuelRecord, Placement } from '../../rules/record';
import { GameTree } from '../board/gameTree';
import { scatterDoubles } from '../dealer';
import { bestMove } from '../expert';
import { legalMoves, type ScoredMove } from '../legalMoves';
import { afterNodes } from '../search/limits';
import { mixOf, poolOf } from '../wordPool';
import type { Difficulty, Puzzle } from '../../rules/puzzle';
import { lastStateOf } from '../../rules/turns';
import { reviewMove } from './review';

export interface PuzzleRequest {
  readonly spellings: readonly string[];
  readonly seed: number;
  /** Without a difficulty, the first puzzle that the seed gives is taken. */
  readonly difficulty?: Difficulty;
}

const BOARD = 9;
const WORDS = 24;
const GAMES = 12;
const FEWEST_MOVES_PLAYED = 4;
const FEWEST_CHOICES = 5;
const MOST_CHOICES = 12;
/** The winning move leads the others by this much, so that they lose rather than draw. */
const LEAST_GAP = 2;
/** The most positions in a puzzle's whole tree, which keeps it within a person's reach. */
const LARGEST_TREE = 5000;

/**
 * The value of each legal move, or null if the tree is too large. It visits every position and
 * prunes none, so that which endgames qualify never depends on how the expert is tuned.
 */
function valuesOfMoves(tree: GameTree): number[] | null {
  let nodes = 0;
  const values = (): number[] =>
    tree.legalIndexes().map((index) => {
      if (++nodes > LARGEST_TREE) return 0;
      tree.play(index);
      const reply = tree.moveCount > 0 ? Math.max(...values()) : 0;
      tree.undo();
      return tree.list.points[index]! - reply;
    });
  const found = values();
  return nodes > LARGEST_TREE ? null : found;
}

function puzzleAt(tree: GameTree, difficulty?: Difficulty): Omit<Puzzle, 'record'> | null {
  const choices = tree.moveCount;
  if (tree.ply < FEWEST_MOVES_PLAYED || choices < FEWEST_CHOICES || choices > MOST_CHOICES) {
    return null;
  }
  const values = valuesOfMoves(tree);
  if (!values) return null;

  const [best, runnerUp] = values.toSorted((a, b) => b - a) as [number, number];
  const winner = tree.first + values.indexOf(best);
  const solution = tree.list.spell(winner);
  const isGreedy = tree
    .legalIndexes()
    .every((index) => tree.list.points[index]! <= solution.points);
  if (isGreedy || best - runnerUp < LEAST_GAP) return null;
  if (difficulty && difficultyOf(tree, winner) !== difficulty) return null;
  return { lead: -1 - runnerUp, solution, choices };
}

/** Plays at random until a position makes a puzzle or the game ends. */
function puzzleInGame(random: Random, setUp: DuelRecord, difficulty?: Difficulty): Puzzle | null {
  const tree = new GameTree(startingPosition(setUp));
  const moves: Placement[] = [];
  while (tree.moveCount > 0) {
    const puzzle = puzzleAt(tree, difficulty);
    if (puzzle) return { record: { ...setUp, moves }, ...puzzle };
    // Sorted, so that the order in which moves are generated does not matter either.
    const sorted = [...tree.list.moves.slice(tree.first, tree.list.length).sort()];
    const index = tree.indexOf(pick(random, sorted));
    const { word, row, col, dir } = tree.list.spell(index);
    moves.push({ word, row, col, dir });
    tree.play(index);
  }
  return null;
}

/** Tries a fixed number of games for a puzzle. A request gives the same answer on every device. */
export function findPuzzle({ spellings, seed, difficulty }: PuzzleRequest): Puzzle | null {
  const random = seededRandom(seed);
  const draw = mixOf(poolOf(spellings, BOARD).words);
  for (let game = 0; game < GAMES; game++) {
    const words = draw(random, WORDS).sort();
    const doubles = scatterDoubles(random, BOARD);
    const puzzle = puzzleInGame(random, { size: BOARD, doubles, words, moves: [] }, difficulty);
    if (puzzle) return puzzle;
  }
  return null;
}

/** This is several times what a review may spend on a move, so that its proof is found again. */
const PROOF_POSITIONS = 5_000_000;

/** Gives the proven best move in a puzzle's endgame. */
export function defend(position: Position): ScoredMove | null {
  return bestMove(position, afterNodes(PROOF_POSITIONS));
}

/** An easy and a medium puzzle need at most this many moves of foresight, one's own included. */
const DEEPEST_EASY = 2;
const DEEPEST_MEDIUM = 4;

/** Gives a move's value if the game is cut short after `depth` moves, this one included. */
function valueWithin(tree: GameTree, index: number, depth: number): number {
  const points = tree.list.points[index]!;
  if (depth === 1) return points;
  tree.play(index);
  const replies = tree.legalIndexes().map((reply) => valueWithin(tree, reply, depth - 1));
  tree.undo();
  return points - (replies.length > 0 ? Math.max(...replies) : 0);
}

function standsOut(tree: GameTree, solution: number, depth: number): boolean {
  const value = valueWithin(tree, solution, depth);
  return tree
    .legalIndexes()
    .every((index) => index === solution || valueWithin(tree, index, depth) < value);
}

/** Rates a puzzle by how many moves ahead one must look to see that `solution` is the best. */
function difficultyOf(tree: GameTree, solution: number): Difficulty {
  for (let depth = 1; depth <= DEEPEST_MEDIUM; depth++) {
    if (standsOut(tree, solution, depth)) return depth <= DEEPEST_EASY ? 'easy' : 'medium';
  }
  return 'hard';
}

/**
 * Makes a puzzle of the position before a move, with the scores set so that the move played loses
 * by one point. Gives null if that move was not a proven mistake.
 */
export function mistakePuzzle(game: DuelRecord, index: number): Puzzle | null {
  const record = { ...game, moves: game.moves.slice(0, index) };
  const { position } = lastStateOf(record);
  const mistake = game.moves[index];
  const review = mistake && reviewMove(position, mistake, afterNodes(PROOF_POSITIONS));
  if (!review?.exact) return null;
  const lead = -1 - review.playedValue;
  if (lead + review.bestValue <= 0) return null;
  return { record, lead, solution: review.best, choices: legalMoves(position).length, mistake };
}
