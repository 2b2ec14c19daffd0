import { clamp, range } from '@/core/lib/numbers';
import { cellAt, colOf, DIRECTIONS, rowOf, type Cell } from './grid';
import { judge, type IsAvailable, type Verdict } from './judge';
import type { Position } from './position';
import type { Direction, Placement } from './record';

/** Slides a placement the least way that brings it onto the board. */
export function keptOnBoard(size: number, placement: Placement): Placement {
  const { word, row, col, dir } = placement;
  const lastStart = Math.max(0, size - word.length);
  return {
    ...placement,
    row: clamp(row, 0, dir === 'down' ? lastStart : size - 1),
    col: clamp(col, 0, dir === 'across' ? lastStart : size - 1),
  };
}

interface Candidate {
  readonly placement: Placement;
  readonly verdict: Verdict;
  readonly startsAtCell: boolean;
}

/** Says how near a refused placement comes to being legal. Higher is nearer. */
function nearness({ verdict }: Candidate): number {
  if (verdict.ok) return verdict.value.points;
  const { reason, cells } = verdict.error;
  return reason === 'clash' ? -cells.length : 0;
}

function byLikelihood(a: Candidate, b: Candidate): number {
  const byStart = Number(b.startsAtCell) - Number(a.startsAtCell);
  const byNearness = nearness(b) - nearness(a);
  return a.verdict.ok ? byStart || byNearness : byNearness || byStart;
}

/**
 * What a player may mean by putting `word` on `cell`, the likeliest first: the legal placements
 * through that cell or, if there is none, the refused ones.
 */
export function placementsThrough(
  position: Position,
  { word, cell, dir: only }: { word: string; cell: Cell; dir?: Direction },
  isAvailable?: IsAvailable,
): Placement[] {
  const { size } = position;
  const [row, col] = [rowOf(size, cell), colOf(size, cell)];
  const candidates = new Map<string, Candidate>();
  for (const dir of only ? [only] : DIRECTIONS) {
    for (const back of range(word.length)) {
      const start = dir === 'across' ? { row, col: col - back } : { row: row - back, col };
      const placement = keptOnBoard(size, { word, dir, ...start });
      const first = cellAt(size, placement.row, placement.col);
      const verdict = judge(position, placement, isAvailable);
      candidates.set(`${dir} ${first}`, { placement, verdict, startsAtCell: first === cell });
    }
  }
  const all = [...candidates.values()];
  const legal = all.filter(({ verdict }) => verdict.ok);
  return (legal.length > 0 ? legal : all).sort(byLikelihood).map(({ placement }) => placement);
}

/** `word` and every side word that it could form: all that a dictionary must be asked about. */
export function wordsFormable(position: Position, word: string): string[] {
  const { size } = position;
  const formable = new Set([word]);
  const note: IsAvailable = (formed) => Boolean(formable.add(formed));
  for (const cell of range(size * size)) {
    for (const dir of DIRECTIONS) {
      judge(position, { word, dir, row: rowOf(size, cell), col: colOf(size, cell) }, note);
    }
  }
  return [...formable];
}
