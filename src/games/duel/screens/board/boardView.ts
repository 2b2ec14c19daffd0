import type { DuelState } from '../../rules/turns';
import { cellsUnder, type Cell } from '../../rules/grid';
import type { Verdict } from '../../rules/judge';
import type { Placement } from '../../rules/record';
import { inkOf, type Seating } from '../wording';

export interface CellView {
  letter: string;
  readonly isDouble: boolean;
  ink?: 'blue' | 'red';
  /** The letter's place in the word that was written last. */
  writeOrder?: number;
  /** `fits` and `refused` draw the ghost; `fault` marks what is in its way; `open`, where it could go. */
  mark?: 'fits' | 'refused' | 'fault' | 'chosen' | 'open';
}

/** All that the board draws. It knows no rules. */
export interface BoardView {
  readonly size: number;
  readonly cells: readonly CellView[];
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

export interface Ghost {
  readonly placement: Placement;
  readonly verdict: Verdict;
}

const middleOf = (cells: readonly (Cell | null)[]): Cell | undefined =>
  cells[cells.length >> 1] ?? undefined;

function drawGhost(cells: CellView[], under: (Cell | null)[], { placement, verdict }: Ghost): void {
  const faults = verdict.ok ? [] : verdict.error.cells;
  for (const [cell, view] of cells.entries()) {
    const index = under.indexOf(cell);
    if (index >= 0) {
      view.letter ||= placement.word.charAt(index);
      view.mark = verdict.ok ? 'fits' : 'refused';
    }
    if (faults.includes(cell)) view.mark = 'fault';
  }
}

export function boardView(
  { position, turns }: DuelState,
  seating: Pick<Seating, 'seat'>,
  {
    ghost,
    chosen,
    open,
  }: { ghost?: Ghost | null; chosen?: Cell | null; open?: ReadonlySet<Cell> } = {},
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
  function markOf(cell: Cell): CellView['mark'] {
    if (open?.has(cell)) return 'open';
    return cell === chosen && !ghost ? 'chosen' : undefined;
  }
  const cells = letters.map((letter, cell): CellView => ({
    letter,
    isDouble: doubles.has(cell),
    ink: inks.get(cell),
    writeOrder: lastCells.includes(cell) ? lastCells.indexOf(cell) : undefined,
    mark: markOf(cell),
  }));

  const under = ghost ? cellsUnder(size, ghost.placement) : [];
  if (ghost) drawGhost(cells, under, ghost);

  const written = middleOf(lastCells);
  const gain =
    last?.scoring && written !== undefined
      ? {
          cell: written,
          points: last.scoring.points,
          ink: inkOf(seating, last.seat),
          turn: turns.length,
        }
      : undefined;
  return { size, cells, gain, focus: middleOf(under) ?? written };
}
