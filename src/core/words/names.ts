import { LONGEST_NAME } from './limits';

export const isSameName = (one: string, other: string): boolean =>
  one.localeCompare(other, 'el', { sensitivity: 'base' }) === 0;

/** The name itself if no list has it, or else with the first free number after it. */
export function freeName(name: string, lists: readonly { name: string }[]): string {
  let candidate = name;
  for (let number = 2; lists.some((list) => isSameName(list.name, candidate)); number++) {
    const suffix = ` (${number})`;
    candidate = name.replace(/ \(\d+\)$/, '').slice(0, LONGEST_NAME - suffix.length) + suffix;
  }
  return candidate;
}
