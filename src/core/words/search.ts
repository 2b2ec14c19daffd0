import { boardForm } from './boardForm';
import { capitals } from './capitals';
import type { ListLanguage } from './languages';
import { unpackEntries, type PackedEntries } from './packedEntries';
import { isSameWord } from './sameWord';

export interface ListIndex {
  /** The places of the entries whose word or clue holds the query, whatever its case and accents. */
  search(query: string): Uint32Array;
  /** The places of the entries that are this very word. */
  placesOf(spelling: string): number[];
}

export function indexList(packed: PackedEntries, language: ListLanguage): ListIndex {
  const entries = unpackEntries(packed);
  const forms = entries.map(({ spelling }) => boardForm(spelling, language));
  const clues = entries.map(({ clue = '' }) => capitals(clue));
  const places = Uint32Array.from(entries.keys());
  return {
    search(query) {
      const sought = boardForm(query, language);
      return places.filter((at) => forms[at]!.includes(sought) || clues[at]!.includes(sought));
    },
    placesOf(spelling) {
      const form = boardForm(spelling, language);
      const alike = places.filter((at) => forms[at] === form);
      return Array.from(alike).filter((at) =>
        isSameWord(entries[at]!.spelling, spelling, language),
      );
    },
  };
}
