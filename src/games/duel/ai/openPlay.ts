import { pick, randomInteger, sample, seededRandom, type Random } from '@/core/lib/random';
import { judge } from '../rules/judge';
import type { Position } from '../rules/position';
import { legalMoves, type ScoredMove } from './legalMoves';
import type { Level } from '../rules/levels';
import { poolOf } from './wordPool';

/**
 * The points that each level aims at, drawn anew for every move. A computer that knows every word
 * of the list and takes the best move beats a person by far, so only a hint does that.
 */
const AIMS: Record<Level, readonly [low: number, high: number]> = {
  easy: [2, 5],
  classic: [4, 7],
  expert: [6, 9],
};

/** On an empty board every word fits in many ways, and a handful of words is choice enough. */
const OPENING_WORDS = 100;

/** Gives every move in which all the words formed, side words too, come from `vocabulary`. */
export function openMoves(position: Position, vocabulary: ReadonlySet<string>): ScoredMove[] {
  const known = { ...position, wordsLeft: vocabulary };
  // The generator scores by the rules of a deal, where an extension counts in full.
  return legalMoves(known).flatMap((move) => {
    const verdict = judge(known, move);
    return verdict.ok ? { ...move, points: verdict.value.points } : [];
  });
}

export function aimAmong(
  moves: readonly ScoredMove[],
  level: Level | 'best',
  random: Random,
): ScoredMove | null {
  if (moves.length === 0) return null;
  const aim = level === 'best' ? Number.MAX_SAFE_INTEGER : randomInteger(random, ...AIMS[level]);
  const miss = ({ points }: ScoredMove): number => Math.abs(aim - points);
  const leastMiss = moves.reduce((least, move) => Math.min(least, miss(move)), Infinity);
  return pick(
    random,
    moves.filter((move) => miss(move) === leastMiss),
  );
}

export interface OpenMoveRequest {
  readonly position: Position;
  /** The everyday list. */
  readonly spellings: readonly string[];
  readonly played: readonly string[];
  readonly level: Level | 'best';
  readonly seed: number;
}

export function chooseOpenMove({
  position,
  spellings,
  played,
  level,
  seed,
}: OpenMoveRequest): ScoredMove | null {
  const random = seededRandom(seed);
  const unplayed = poolOf(spellings, position.size).words.filter((word) => !played.includes(word));
  const vocabulary = position.isEmpty ? sample(random, unplayed, OPENING_WORDS) : unplayed;
  return aimAmong(openMoves(position, new Set(vocabulary)), level, random);
}
