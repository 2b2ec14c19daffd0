import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { runnerImport, type Plugin } from 'vite';
import { isIntact } from '../../src/core/lib/seal.ts';
import { SOURCES } from './dictionarySources.ts';
import { inProject, readProjectFile } from './inProject.ts';
import { dictionaryNotice, textFile } from './licences.ts';
import type * as Maker from './makeDictionary.ts';

type Language = keyof typeof SOURCES;

const LANGUAGES = Object.keys(SOURCES) as Language[];
const MAKER = 'scripts/build/makeDictionary.ts';
const CACHE = inProject('node_modules/.cache/dictionaries');

/** A change to any of these may change a dictionary. */
const RECIPE = [
  'bun.lock',
  'scripts/build/dictionarySources.ts',
  MAKER,
  'src/core/lib/seal.ts',
  'src/core/words/boardForm.ts',
  'src/core/words/capitals.ts',
  'src/core/words/dictionary.ts',
  'src/core/words/dictionaryFile.ts',
];

/** A tab left on an earlier version asks by this name too, so a new format must take a new number. */
const pathOf = (language: Language): string => `dictionaries/${language}.v1.bin`;

/** Vite's configuration cannot import the app's code, which it has yet to resolve. */
async function loadMaker(): Promise<typeof Maker> {
  const resolve = { alias: { '@': inProject('src') } };
  return (await runnerImport<typeof Maker>(inProject(MAKER), { resolve })).module;
}

export async function builtDictionary(language: Language): Promise<Uint8Array> {
  const everyday = readProjectFile(`public/lists/${language}/everyday.txt`);
  const inputs = [everyday, ...RECIPE.map(readProjectFile)].join();
  const path = `${CACHE}/${language}-${createHash('sha256').update(inputs).digest('hex')}`;
  const cached = existsSync(path) && readFileSync(path);
  if (cached && isIntact(cached)) return cached;

  const { makeDictionary } = await loadMaker();
  const file = makeDictionary(SOURCES[language], everyday.split('\n'));
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(path, file);
  return file;
}

/** Makes the dictionaries of open play. */
export function dictionaries(): Plugin {
  return {
    name: 'dictionaries',
    configureServer({ middlewares }) {
      for (const language of LANGUAGES) {
        middlewares.use(`/${pathOf(language)}`, (_request, response, next) => {
          builtDictionary(language).then((file) => response.end(file), next);
        });
      }
    },
    async generateBundle() {
      for (const language of LANGUAGES) {
        const source = await builtDictionary(language);
        const notice = dictionaryNotice(SOURCES[language]);
        this.emitFile({ type: 'asset', fileName: pathOf(language), source });
        this.emitFile(textFile(`dictionaries/${language}.licence.txt`, notice));
      }
    },
  };
}
