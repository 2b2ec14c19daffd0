export interface Range {
  readonly low: number;
  readonly high: number;
}

export interface Limits extends Range {
  readonly tries: number;
}

export const FIXED_LEVELS = ['easy', 'normal', 'hard'] as const;
export const LEVELS = [...FIXED_LEVELS, 'custom'] as const;
export type Level = (typeof LEVELS)[number];

export interface SetUp extends Limits {
  readonly level: Level;
  /** With the roles swapped, the computer guesses. */
  readonly isSwapped: boolean;
}

export const LIMITS: Readonly<Record<(typeof FIXED_LEVELS)[number], Limits>> = {
  easy: { low: 1, high: 50, tries: 6 },
  normal: { low: 1, high: 100, tries: 7 },
  hard: { low: 1, high: 500, tries: 10 },
};

export const LARGEST_NUMBER = 1_000_000;
export const MOST_TRIES = 30;

export const sizeOf = ({ low, high }: Range): number => high - low + 1;

/** The fewest tries that always suffice: n of them tell 2ⁿ − 1 numbers apart. */
export const enoughTries = (range: Range): number => sizeOf(range).toString(2).length;

/** Returns NaN unless the text is digits alone. */
export const readWholeNumber = (text: string): number =>
  /^\d+$/.test(text.trim()) ? Number(text) : NaN;

export function faultInRange({ low, high }: Range): 'not-a-number' | 'too-narrow' | null {
  if (!(low <= LARGEST_NUMBER && high <= LARGEST_NUMBER)) return 'not-a-number';
  return low < high ? null : 'too-narrow';
}
