import type { GridCell } from '@/kit/letterGrid/gridCell';
import { t } from '../../messages';
import { solvedSlots, type CrosswordState, type Slot } from '../../rules/turns';

export function cellViews(state: CrosswordState): GridCell[] {
  const { slots, letters, marked, given } = state;
  const inWords = new Set(slots.flatMap(({ cells }) => cells));
  const solved = new Set(solvedSlots(state).flatMap(({ cells }) => cells));
  const numbers = new Map(slots.map(({ cells, number }) => [cells[0], number]));
  const outside: GridCell = { letter: '', look: 'none', label: t('cell.none') };
  const empty = t('cell.empty');

  return letters.map((letter, cell) => {
    if (!inWords.has(cell)) return outside;
    const mark = marked.includes(cell) ? 'wrong' : given.includes(cell) && 'given';
    const look = solved.has(cell) ? 'solved' : 'open';
    return {
      letter,
      look: mark ? `${look} ${mark}` : look,
      label: mark ? `${letter}, ${t(`cell.${mark}`)}` : letter || empty,
      number: numbers.get(cell),
    };
  });
}

export const withWordLit = (cells: readonly GridCell[], word?: Slot): GridCell[] =>
  cells.map((view, cell) =>
    word?.cells.includes(cell) ? { ...view, look: `${view.look} word` } : view,
  );
