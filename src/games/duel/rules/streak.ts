/** Gives the days in a row that end today or, while today's puzzle still waits, yesterday. */
export function streakOf(solvedDays: ReadonlySet<number>, today: number): number {
  const last = solvedDays.has(today) ? today : today - 1;
  let length = 0;
  while (solvedDays.has(last - length)) length++;
  return length;
}
