import { range, sum } from '@/core/lib/numbers';
import type { Outcome } from '@/core/lib/game';

export const RESULTS = ['won', 'drawn', 'lost'] as const;

export type Tally = Record<Outcome['result'], number>;

export interface Spread {
  readonly lowest: number;
  readonly mean: number;
  readonly highest: number;
}

export interface Histogram {
  readonly step: number;
  readonly bars: readonly { from: number; games: number; tally: Tally }[];
}

const FEWEST_BARS = 6;
const MOST_BARS = 10;

export function tallyOf(outcomes: readonly Outcome[]): Tally {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (const { result } of outcomes) tally[result]++;
  return tally;
}

export function spreadOf(outcomes: readonly Outcome[]): Spread | null {
  if (outcomes.length === 0) return null;
  const figures = outcomes.map(({ figure }) => figure);
  return {
    lowest: figures.reduce((a, b) => Math.min(a, b)),
    mean: sum(figures) / figures.length,
    highest: figures.reduce((a, b) => Math.max(a, b)),
  };
}

/** The first of 1, 2, 5, 10, 20, 50… that needs no more bars than fit a phone. */
function stepFor(lowest: number, highest: number, power = 1): number {
  const fits = (step: number): boolean =>
    Math.floor(highest / step) - Math.floor(lowest / step) < MOST_BARS;
  return [power, 2 * power, 5 * power].find(fits) ?? stepFor(lowest, highest, 10 * power);
}

export function histogramOf(outcomes: readonly Outcome[]): Histogram {
  const { lowest, highest } = spreadOf(outcomes) ?? { lowest: 0, highest: 0 };
  const step = stepFor(lowest, highest);
  const barOf = (figure: number): number => Math.floor(figure / step);
  // Empty bars around a few games give them a scale to stand on.
  const first = Math.min(barOf(lowest), Math.max(1, barOf(highest) - FEWEST_BARS + 1));
  const bars = range(Math.max(FEWEST_BARS, barOf(highest) - first + 1)).map((index) => {
    const inBar = outcomes.filter(({ figure }) => barOf(figure) === first + index);
    return { from: (first + index) * step, games: inBar.length, tally: tallyOf(inBar) };
  });
  return { step, bars };
}
