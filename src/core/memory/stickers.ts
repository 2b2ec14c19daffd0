import type { ListWords } from '../words/entry';
import { recall, standingOf, type Memory } from './standing';

/** The source of the events that are stickers. */
export const STICKER_SOURCE = 'stickers';

/**
 * Whether a list has earned a sticker: all its words are known. A list that had one on `lastEarned`
 * earns another only if most of its words were first met since, as when a teacher refills one list
 * each week. Correcting a word, or forgetting and relearning it, earns nothing more.
 */
export function earnsSticker(list: ListWords, memory: Memory, lastEarned?: number): boolean {
  let metSince = 0;
  for (const entry of list.entries) {
    const word = recall(entry, list, memory);
    if (standingOf(word) !== 'known') return false;
    if (lastEarned === undefined || (word?.since ?? 0) >= lastEarned) metSince++;
  }
  return metSince > list.entries.length / 2;
}
