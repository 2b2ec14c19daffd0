import fc from 'fast-check';
import { expect, test } from 'vitest';
import { histogramOf, spreadOf, tallyOf } from '@/app/statistics/figures';

const outcome = (result, figure) => ({ result, figure, category: 'normal' });
const games = [outcome('won', 4), outcome('won', 7), outcome('lost', 7)];

test('tallies results and spreads figures', () => {
  expect(tallyOf(games)).toEqual({ won: 2, drawn: 0, lost: 1 });
  expect(spreadOf(games)).toEqual({ lowest: 4, mean: 6, highest: 7 });
  expect(spreadOf([])).toBeNull();
});

test('small figures get a bar each', () => {
  const { bars } = histogramOf(games);
  expect(bars.map(({ from, games }) => `${from}:${games}`).join(' ')).toBe(
    '2:0 3:0 4:1 5:0 6:0 7:2',
  );
  expect(bars.at(-1).tally).toEqual({ won: 1, drawn: 0, lost: 1 });
});

test('wide figures get round steps', () => {
  expect(histogramOf([outcome('won', 35), outcome('lost', 180)]).step).toBe(20);
});

test('every game stands in the one bar that covers its figure, among six to ten', () => {
  const figures = fc.array(fc.oneof(fc.nat(12), fc.nat(5000)), { minLength: 1 });
  fc.assert(
    fc.property(figures, (all) => {
      const { step, bars } = histogramOf(all.map((figure) => outcome('won', figure)));
      expect(bars.length).toBeGreaterThanOrEqual(6);
      expect(bars.length).toBeLessThanOrEqual(10);
      expect(bars.reduce((total, { games }) => total + games, 0)).toBe(all.length);
      for (const { from, games } of bars) {
        expect(all.filter((figure) => from <= figure && figure < from + step)).toHaveLength(games);
      }
    }),
  );
});
