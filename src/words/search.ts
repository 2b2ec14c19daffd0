import { isSameWord } from './admission';
import { boardForm } from './boardForm';
import { capitals } from './capitals';
import { unpackEntries, type PackedEntries } from './packedEntries';

export interface ListIndex {
  /** The places of the entries whose word or clue holds the query, whatever its case and accents. */
  search(query: string): Uint32Array;
  /** The places of the entries that are this very word. */
  placesOf(spelling: string): number[];
}

export function indexList(packed: PackedEntries): ListIndex {
  const entries = unpackEntries(packed);
  const forms = entries.map(({ spelling }) => boardForm(spelling));
  const clues = entries.map(({ clue = '' }) => capitals(clue));
  const places = Uint32Array.from(entries.keys());
  return {
    search(query) {
      const sought = boardForm(query);
      return places.filter((at) => forms[at]!.includes(sought) || clues[at]!.includes(sought));
    },
    placesOf(spelling) {
      const form = boardForm(spelling);
      const alike = places.filter((at) => forms[at] === form);
      return Array.from(alike).filter((at) => isSameWord(entries[at]!.spelling, spelling));
    },
  };
}
