import { boardForm } from '@/core/words/boardForm';
import { encodeDictionary } from '@/core/words/dictionary';
import { encodingIn } from '@/core/words/dictionaryFile';
import { entryLines, entryOfLine, type PackedWords } from '@/core/words/packedEntries';
import type { TileLanguage } from '../rules/tileSet';
import { Engine } from './engine';

/** All that an engine is built from. It comes with every question, so that a new worker can answer too. */
export interface WordSource {
  /** Two sources with one id have the same words. */
  readonly id: string;
  readonly language: TileLanguage;
  /** The app's dictionary file, or a list. */
  readonly words: Uint8Array | PackedWords;
  readonly everyday: PackedWords;
}

const formsOf = ({ packed, language }: PackedWords): string[] =>
  entryLines(packed).map((line) => boardForm(entryOfLine(line).spelling, language));

let last: { id: string; engine: Engine } | undefined;

export function engineOf({ id, language, words, everyday }: WordSource): Engine {
  if (last?.id !== id) {
    const dictionary = 'packed' in words ? encodeDictionary(formsOf(words)) : encodingIn(words);
    last = { id, engine: new Engine(language, dictionary, formsOf(everyday)) };
  }
  return last.engine;
}
