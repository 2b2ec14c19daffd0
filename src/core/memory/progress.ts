import { agendaOf, standingOf, type Memory } from './standing';
import type { ListWords } from '@/core/words/entry';

/** How many of a list's words are in each state. */
export interface Progress {
  readonly total: number;
  readonly known: number;
  readonly learning: number;
  readonly due: number;
  /** Practice has yet to ask them. */
  readonly fresh: number;
}

export function progressOf(list: ListWords, memory: Memory, today: number): Progress {
  const { due, fresh, later } = agendaOf(list, memory, today);
  const standings = [...due, ...fresh, ...later].map(({ word }) => standingOf(word));
  return {
    total: standings.length,
    known: standings.filter((standing) => standing === 'known').length,
    learning: standings.filter((standing) => standing === 'learning').length,
    due: due.length,
    fresh: fresh.length,
  };
}
