/** Prints a figure, and fails the run if it misses its target. */
export function report(name, figure, target = undefined, isMet = true) {
  console.log(`${name}: ${figure}${target ? ` (target ${target}${isMet ? '' : ': MISSED'})` : ''}`);
  if (!isMet) process.exitCode = 1;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
