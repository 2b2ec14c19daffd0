import { chooseMove } from '@/games/duel/ai/chooseMove';
import { bestMove } from '@/games/duel/ai/expert';
import { legalMoves } from '@/games/duel/ai/legalMoves';
import { afterNodes } from '@/games/duel/ai/search/limits';
import { pick, randomInteger, seededRandom } from '@/core/lib/random';
import { gameOf, positionOf, reference } from '../unit/duel/ai/games';
import { after } from '../unit/duel/ai/reference';
import { report } from './support/report';

/** About 50 ms. Counting positions makes the figures the same on every machine. */
const budget = afterNodes(50_000);

const level = (name) => (position, random) =>
  chooseMove(position, name, randomInteger(random, 0, 2 ** 30), budget);
const novice = (position, random) => pick(random, legalMoves(position));
const hints = (position) => bestMove(position, budget);

/** The first player's points less the second's, when player `starter` moves first. */
function margin(opened, players, starter, random) {
  let lead = 0;
  for (let position = opened, turn = starter; legalMoves(position).length > 0; turn = 1 - turn) {
    const move = players[turn](position, random);
    lead += turn === 0 ? move.points : -move.points;
    position = after(position, move);
  }
  return lead;
}

/** Each board, opened at random, is played twice with the seats swapped. A draw counts a half. */
function match(name, players, boards, target = 0) {
  const { size, words } = reference.game;
  let [score, total] = [0, 0];
  for (let seed = 0; seed < boards; seed++) {
    const random = seededRandom(seed);
    const empty = positionOf({ ...gameOf(size, words, seed), opening: pick(random, words) });
    const opened = after(empty, novice(empty, random));
    for (const starter of [0, 1]) {
      const lead = margin(opened, players, starter, random);
      score += (Math.sign(lead) + 1) / 2;
      total += lead;
    }
  }
  const games = 2 * boards;
  const percent = (100 * score) / games;
  const figure = `${percent.toFixed(1)} % of ${games} games, mean margin ${(total / games).toFixed(1)}`;
  report(name, figure, target && `${target} %`, percent >= target);
}

match('random moves against easy', [novice, level('easy')], 500, 60);
match('classic against random moves', [level('classic'), novice], 500);
match('expert against classic', [level('expert'), level('classic')], 150, 72);
match('expert without traps against classic', [hints, level('classic')], 150);
match('expert against itself without traps', [level('expert'), hints], 50);
