import { solvedSlots, type CrosswordState, type Slot } from '../../rules/turns';

export interface CellView {
  readonly letter: string;
  readonly kind: 'none' | 'open' | 'solved';
  readonly mark?: 'wrong' | 'given';
  readonly number?: number;
  readonly isInWord: boolean;
}

export function cellViews(state: CrosswordState, current?: Slot): CellView[] {
  const { slots, letters, marked, given } = state;
  const kinds = new Map([
    ...slots.flatMap(({ cells }) => cells.map((cell) => [cell, 'open'] as const)),
    ...solvedSlots(state).flatMap(({ cells }) => cells.map((cell) => [cell, 'solved'] as const)),
  ]);
  return letters.map((letter, cell) => ({
    letter,
    kind: kinds.get(cell) ?? 'none',
    mark: marked.includes(cell) ? 'wrong' : given.includes(cell) ? 'given' : undefined,
    number: slots.find(({ cells }) => cells[0] === cell)?.number,
    isInWord: current?.cells.includes(cell) ?? false,
  }));
}
