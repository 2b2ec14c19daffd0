import { legalMoves } from '@/games/duel/ai/legalMoves';
import { duelRules } from '@/games/duel/rules/turns';
import { DIRECTIONS } from '@/games/duel/rules/grid';
import { judge } from '@/games/duel/rules/judge';

/** Asks the judge about every word on every cell. */
export function exhaustiveMoves(position) {
  const moves = [];
  for (const word of position.wordsLeft) {
    for (const dir of DIRECTIONS) {
      for (let row = 0; row < position.size; row++) {
        for (let col = 0; col < position.size; col++) {
          const verdict = judge(position, { word, row, col, dir });
          if (verdict.ok) moves.push({ word, row, col, dir, points: verdict.value.points });
        }
      }
    }
  }
  return moves;
}

export function after(position, move) {
  const state = { position, turns: [], totals: [0, 0], toMove: 0 };
  return duelRules.apply(state, move).value.position;
}

/** Plain minimax: no pruning, no table and no moves kept from one position to the next. */
export const valueOfMove = (position, move) => move.points - minimax(after(position, move));

export function minimax(position) {
  const values = legalMoves(position).map((move) => valueOfMove(position, move));
  return values.length > 0 ? Math.max(...values) : 0;
}
