import { pick, seededRandom, type Random } from '@/core/lib/random';
import { startingPosition, type Position } from '../../rules/position';
import type { DuelRecord, Move, Placement } from '../../rules/record';
import { GameTree } from '../board/gameTree';
import { scatterDoubles } from '../dealer';
import { bestMove } from '../expert';
import { legalMoves, type ScoredMove } from '../legalMoves';
import { afterNodes } from '../search/limits';
import { mixOf, poolOf } from '../wordPool';
import type { Difficulty } from '../../rules/puzzle';
import { lastStateOf } from '../../rules/turns';
import { reviewMove } from './review';

export interface PuzzleRequest {
  readonly spellings: readonly string[];
  readonly seed: number;
  /** Without one, the first puzzle that the seed gives. */
  readonly difficulty?: Difficulty;
}

export interface Puzzle {
  /** Its moves lead to the position to solve. */
  readonly record: DuelRecord;
  /** The mover's points less the opponent's. With it `solution` wins, and every other move loses. */
  readonly lead: number;
  readonly solution: ScoredMove;
  /** How many legal moves there are. */
  readonly choices: number;
  /** Set for a player's own mistake. There, any move that is clearly better than this one wins. */
  readonly mistake?: Move;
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

/** One bounded attempt. The same request gives the same answer on every device. */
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

/** Several times what a review may spend on a move, so that its proof is found again. */
const PROOF_POSITIONS = 5_000_000;

/** The proven best move in a puzzle's endgame. */
export function defend(position: Position): ScoredMove | null {
  return bestMove(position, afterNodes(PROOF_POSITIONS));
}

/** How many moves ahead one must look, at most, counting one's own. */
const DEEPEST_EASY = 2;
const DEEPEST_MEDIUM = 4;

/** What a move nets if the game is cut short after `depth` moves, this one included. */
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

/** By the fewest moves ahead at which the move at index `solution` is better than every other. */
function difficultyOf(tree: GameTree, solution: number): Difficulty {
  for (let depth = 1; depth <= DEEPEST_MEDIUM; depth++) {
    if (standsOut(tree, solution, depth)) return depth <= DEEPEST_EASY ? 'easy' : 'medium';
  }
  return 'hard';
}

/** The position before a move, with a gap at which that move just loses. Null if it was no proven mistake. */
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
