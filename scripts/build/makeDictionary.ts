import { boardForm } from '@/core/words/boardForm';
import { packDictionary } from '@/core/words/dictionaryFile';
import type { DictionarySource } from './dictionarySources';

/** A capital marks a name or an abbreviation. */
const isLowerCaseWord = (spelling: string): boolean => /^\p{Ll}+$/u.test(spelling);

export function makeDictionary(source: DictionarySource, everyday: readonly string[]): Uint8Array {
  const notWords = new Set(source.notWords.split(/\s+/));
  const words = source.spellings().filter((word) => isLowerCaseWord(word) && !notWords.has(word));
  return packDictionary([...words, ...everyday].map((spelling) => boardForm(spelling)));
}
