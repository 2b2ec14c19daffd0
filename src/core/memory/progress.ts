import { standingOf, type Agenda, type Memory } from './standing';

/** How many of a list's words are in each state. */
export interface Progress {
  readonly total: number;
  readonly known: number;
  readonly learning: number;
  readonly due: number;
  /** Practice has yet to ask them. */
  readonly fresh: number;
}

export function progressOf({ due, fresh, later }: Agenda): Progress {
  const standings = [...due, ...fresh, ...later].map(({ word }) => standingOf(word));
  return {
    total: standings.length,
    known: standings.filter((standing) => standing === 'known').length,
    learning: standings.filter((standing) => standing === 'learning').length,
    due: due.length,
    fresh: fresh.length,
  };
}

/** The ids of the lists that a player has studied, the latest first. */
export function listsStudied(memory: Memory): string[] {
  const latestFirst = [...memory.values()].sort((a, b) => b.reviewed - a.reviewed);
  return [...new Set(latestFirst.flatMap(({ lists = [] }) => lists.toReversed()))];
}
