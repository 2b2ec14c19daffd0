import type { Assignment } from '../results/homework';
import { followCorrections } from '../words/corrections';
import type { ListWords } from '../words/entry';

/** What a teacher's homework changes about the way in which its list is asked. */
export type SetWork = Pick<Assignment, 'direction' | 'words' | 'testDate' | 'testSize'>;

/** A list with its homework's direction, and still with all its entries. */
export const directed = <List extends Pick<ListWords, 'settings'> & { homework?: SetWork }>(
  list: List,
): List =>
  list.homework
    ? { ...list, settings: { ...list.settings, direction: list.homework.direction } }
    : list;

/** A list as its homework asks it. If none of the words that were set is left, it is asked whole. */
export function asSet(list: ListWords, homework?: SetWork): ListWords {
  if (!homework) return list;
  const { direction, words = [] } = homework;
  const held = words.map((spelling) => ({ spelling }));
  const set = new Set(held.length > 0 ? followCorrections(held, list) : []);
  const entries = list.entries.filter((entry) => set.has(entry));
  return {
    language: list.language,
    settings: { ...list.settings, direction },
    entries: entries.length > 0 ? entries : list.entries,
  };
}
