import { readFileSync } from 'node:fs';
import { boardForm } from '@/core/words/boardForm';
import { encodeDictionary } from '@/core/words/dictionary';
import { encodingIn } from '@/core/words/dictionaryFile';
import { Engine } from '@/games/tiles/ai/engine';
import type { TileLanguage } from '@/games/tiles/rules/tileSet';
import { builtDictionary } from '../build/dictionaries.ts';
import { readProjectFile } from '../build/inProject.ts';

const formsIn = (text: string): string[] =>
  text.match(/\S+/g)?.map((spelling) => boardForm(spelling)) ?? [];

/** `words` is the path of a UTF-8 file with a word a line. The app's dictionary and board are the defaults. */
export async function loadEngine(
  language: TileLanguage,
  words?: string,
  layout?: string,
): Promise<Engine> {
  const dictionary =
    words === undefined
      ? encodingIn(await builtDictionary(language))
      : encodeDictionary(formsIn(readFileSync(words, 'utf8')));
  const everyday = formsIn(readProjectFile(`public/lists/${language}/everyday.txt`));
  return new Engine(language, dictionary, everyday, layout);
}
