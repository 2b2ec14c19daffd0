import { sum } from '@/core/lib/numbers';
import type { Random } from '@/core/lib/random';
import type { Play } from './generator';
import { shuffled, type Playout } from './playout';

interface Plan {
  /** The candidates are at most this many, and within `reach` points of the best equity. */
  readonly count: number;
  readonly reach: number;
  /** The turns that follow a candidate in each trial. */
  readonly plies: number;
  /** A candidate's own equity counts for as much as this many trials. */
  readonly priorTrials: number;
}

const MIDGAME: Plan = { count: 12, reach: 14, plies: 2, priorTrials: 45 };
/** Near the end equity says less, and a trial can play the game out. */
const LATE_GAME: Plan = { count: 20, reach: 30, plies: Infinity, priorTrials: 12 };
const LATE_BAG = 12;
/** Candidates are compared after every batch of this many trials. */
const BATCH = 16;
/** A candidate is dropped once it trails the leader by this many standard errors. */
const DROP_AT = 2.2;
/** What it is worth to be the one to move, in points. */
const TEMPO = 15;

/** How far a lead may yet swing: the scale of a logistic curve, which narrows as the tiles run out. */
const swingOf = (tilesLeft: number): number => 5.5 * Math.sqrt(tilesLeft + 4);

/** Mostly the chance of winning. The lead itself counts a little, so that a decided game is still played well. */
const utility = (lead: number, swing: number): number =>
  1 / (1 + Math.exp(-lead / swing)) + lead / 2000;

/** Plays a candidate and the best replies, and gives the utility for the side that played it. */
function trial(game: Playout, candidate: Play, plies: number): number {
  // These are the worths of the tiles that each side kept last, the mover's first.
  let [kept, otherKept, sign] = [0, 0, 1];
  for (let ply = 0; ply <= plies && !game.isOver; ply++) {
    const play = ply === 0 ? candidate : game.best(1)[0]!;
    game.play(play);
    kept = otherKept;
    otherKept = play.equity - play.points;
    sign = -sign;
  }
  if (game.isOver) return utility(sign * game.lead, swingOf(0) / 2);
  const tilesLeft = game.bag.length + game.rack.length + game.otherRack.length;
  return utility(sign * (game.lead + kept - otherKept + TEMPO), swingOf(tilesLeft));
}

interface Candidate {
  readonly play: Play;
  /** What its equity adds to the sum of its results. */
  readonly prior: number;
  readonly results: number[];
}

const totalOf = ({ prior, results }: Candidate): number => prior + sum(results);

const leaderOf = (candidates: readonly Candidate[]): Candidate =>
  candidates.reduce((best, each) => (totalOf(each) > totalOf(best) ? each : best));

/** Both have met the same racks, so the luck of the draw drops out of their differences. */
function trails(candidate: Candidate, leader: Candidate): boolean {
  const gaps = leader.results.map((result, index) => result - candidate.results[index]!);
  const mean = sum(gaps) / gaps.length;
  const spread = Math.sqrt(sum(gaps.map((gap) => (gap - mean) ** 2)));
  return totalOf(leader) - totalOf(candidate) > DROP_AT * spread;
}

/** Tries the best plays against racks drawn from the unseen tiles, until one is left or time is up. */
export function simulate(start: Playout, random: Random, shouldStop: () => boolean): Play {
  const unseen = [...start.bag, ...start.otherRack];
  const swing = swingOf(unseen.length + start.rack.length);
  const game = start.clone();
  const { count, reach, plies, priorTrials } = start.bag.length > LATE_BAG ? MIDGAME : LATE_GAME;
  const plays = start.best(count);
  let candidates = plays
    .filter(({ equity }) => equity >= plays[0]!.equity - reach)
    .map((play): Candidate => ({
      play,
      prior: priorTrials * utility(start.lead + play.equity - 2 * TEMPO, swing),
      results: [],
    }));
  for (let trials = 1; candidates.length > 1 && !shouldStop(); trials++) {
    const order = shuffled(random, unseen);
    for (const { play, results } of candidates) {
      game.copy(start).hide(order);
      results.push(trial(game, play, plies));
    }
    if (trials % BATCH === 0) {
      const leader = leaderOf(candidates);
      candidates = candidates.filter((candidate) => !trails(candidate, leader));
    }
  }
  return leaderOf(candidates).play;
}
