/** Asked often during a search, with the number of positions that it has visited. */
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
