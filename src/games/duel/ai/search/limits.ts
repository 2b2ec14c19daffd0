/** A search calls this often, with the number of positions (nodes) that it has visited. */
export type ShouldStop = (nodes: number) => boolean;

export const afterNodes =
  (budget: number): ShouldStop =>
  (nodes) =>
    nodes >= budget;

/** Stops `ms` from now, by a clock that counts milliseconds. */
export function afterTime(ms: number, clock: { now(): number }): ShouldStop {
  const deadline = clock.now() + ms;
  return () => clock.now() >= deadline;
}

const NODES_BETWEEN_CHECKS = 32;

/** Counts the positions (nodes) that one search visits, and says when it must stop. */
export class Meter {
  nodes = 0;
  isStopped = false;

  constructor(private readonly shouldStop: ShouldStop) {}

  count(): void {
    if (++this.nodes % NODES_BETWEEN_CHECKS === 0) this.isStopped ||= this.shouldStop(this.nodes);
  }
}
