import type { GridCell } from '@/kit/letterGrid/gridCell';
import { t } from '../../messages';
import type { DuelState } from '../../rules/turns';
import { cellsUnder, type Cell } from '../../rules/grid';
import type { Verdict } from '../../rules/judge';
import type { Placement } from '../../rules/record';
import { inkOf, type Seating } from '../wording';

/** All that the board draws. It knows no rules. */
export interface BoardView {
  readonly size: number;
  readonly cells: readonly GridCell[];
  /** The last move's points, which float up from a cell. */
  readonly gain?: {
    readonly cell: Cell;
    readonly points: number;
    readonly ink: string;
    readonly turn: number;
  };
  /** The cell that a zoomed board keeps in sight. */
  readonly focus?: Cell;
}

/** A ghost is the preview of a move, drawn on the board before the move is played. */
export interface Ghost {
  readonly placement: Placement;
  readonly verdict: Verdict;
}

const EMPTY: GridCell = { letter: '', look: 'empty', label: '' };

const joined = (parts: readonly (string | false)[], separator: string): string =>
  parts.filter(Boolean).join(separator);

const middleOf = (cells: readonly (Cell | null)[]): Cell | undefined =>
  cells[cells.length >> 1] ?? undefined;

/** The board as it stands. */
export function boardView(
  { position, turns }: DuelState,
  seating: Pick<Seating, 'seat'>,
): BoardView {
  const { size, letters, doubles } = position;
  const last = turns.at(-1);
  const lastCells = last?.scoring?.words[0]?.cells ?? [];
  const inks = new Map(
    turns.flatMap(
      ({ seat, scoring }) =>
        scoring?.newCells.map((cell) => [cell, inkOf(seating, seat)] as const) ?? [],
    ),
  );

  const cells = letters.map((letter, cell): GridCell => {
    const isDouble = doubles.has(cell);
    if (!letter && !isDouble) return EMPTY;
    const order = lastCells.indexOf(cell);
    const look = [inks.get(cell) ?? 'empty', isDouble && 'double', order >= 0 && 'last'];
    const label = [letter, isDouble && t('board.double')];
    return {
      letter,
      look: joined(look, ' '),
      label: joined(label, ', '),
      ...(order >= 0 && { order }),
    };
  });

  const focus = middleOf(lastCells);
  if (!last?.scoring || focus === undefined) return { size, cells };
  const ink = inkOf(seating, last.seat);
  return {
    size,
    cells,
    focus,
    gain: { cell: focus, points: last.scoring.points, ink, turn: turns.length },
  };
}

/**
 * Adds the unplayed move to a view: its preview, the cell that was `chosen`, and the cells `open`
 * to it.
 */
export function withDraft(
  view: BoardView,
  { ghost, chosen, open }: { ghost?: Ghost | null; chosen?: Cell | null; open?: ReadonlySet<Cell> },
): BoardView {
  const cells = [...view.cells];
  function mark(cell: Cell, name: string, written = '', remark = ''): void {
    const { letter, look, label, order } = view.cells[cell] ?? EMPTY;
    cells[cell] = {
      letter: letter || written,
      look: `${written ? look.replace('empty', '') : look} ${name}`,
      label: joined([!letter && written, label, remark], ', '),
      order,
    };
  }

  const remark = t('board.open');
  for (const cell of open ?? []) mark(cell, 'open', '', remark);
  if (!ghost) {
    if (typeof chosen === 'number' && !open?.has(chosen)) mark(chosen, 'chosen');
    return { ...view, cells };
  }
  const { placement, verdict } = ghost;
  const under = cellsUnder(view.size, placement);
  const letterOn = (cell: Cell): string => placement.word.charAt(under.indexOf(cell));
  for (const cell of under)
    if (cell !== null) mark(cell, verdict.ok ? 'fits' : 'refused', letterOn(cell));
  for (const cell of verdict.ok ? [] : verdict.error.cells) mark(cell, 'fault', letterOn(cell));
  return { ...view, cells, focus: middleOf(under) ?? view.focus };
}
