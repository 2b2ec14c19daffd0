import type { Cell } from '@/core/lib/grid';

export * from '@/core/lib/grid';

export const centreOf = (size: number): Cell => (size * size - 1) / 2;

/** The centre and the four corners. */
export function fixedDoubles(size: number): Cell[] {
  return [centreOf(size), 0, size - 1, size * (size - 1), size * size - 1];
}
