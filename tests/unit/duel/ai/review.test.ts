import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reviewMove } from '@/games/duel/ai/coach/review';
import { legalMoves } from '@/games/duel/ai/legalMoves';
import { afterNodes } from '@/games/duel/ai/search/limits';
import { reference, referenceAfter, smallPositions } from './games';
import { after, minimax, valueOfMove } from './reference';

const ample = afterNodes(1_000_000);

test('a proven review agrees with plain minimax on the best move, the one played and its reply', () => {
  const property = fc.property(smallPositions, fc.nat(), (position, choice) => {
    const moves = legalMoves(position);
    const played = moves[choice % moves.length];
    const next = after(position, played);
    const { best, reply, ...verdict } = reviewMove(position, played, ample);
    const [bestValue, playedValue] = [minimax(position), valueOfMove(position, played)];
    expect(verdict).toEqual({ bestValue, playedValue, exact: true });
    expect(valueOfMove(position, best)).toBe(bestValue);
    if (playedValue === bestValue) expect(best).toEqual(played);
    if (reply) expect(valueOfMove(next, reply)).toBe(minimax(next));
    else expect(legalMoves(next)).toEqual([]);
  });
  fc.assert(property, { numRuns: 25 });
});

test.each([0, 100, 3000])('an estimate from %i positions never shows a gain', (budget) => {
  for (const [index, played] of reference.game.moves.slice(0, 5).entries()) {
    const position = referenceAfter(index);
    const review = reviewMove(position, played, afterNodes(budget));
    expect(review.exact).toBe(false);
    expect(review.bestValue - review.playedValue).toBeGreaterThanOrEqual(0);
    expect(legalMoves(position)).toContainEqual(review.best);
    expect(legalMoves(after(position, played))).toContainEqual(review.reply);
  }
});

test('a pass gives the best move to the opponent, and a second one ends the game', () => {
  const position = referenceAfter(9);
  const review = reviewMove(position, 'pass', ample);
  expect(review).toMatchObject({ bestValue: 9, playedValue: -9, exact: true, reply: review.best });
  const second = reviewMove(after(position, 'pass'), 'pass', ample);
  expect(second).toMatchObject({ bestValue: 9, playedValue: 0, reply: null });
});

test('there is nothing to review where no word fits', () => {
  expect(reviewMove(referenceAfter(17), 'pass', ample)).toBeNull();
});
