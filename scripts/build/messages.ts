import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import type { Plugin } from 'vite';
import { inProject } from './inProject.ts';

// A folder named `messages` holds a JSON file of ICU messages for each language. Importing the
// folder gives its `t`. This file supplies that module to the build, and its type to TypeScript.

interface Tree {
  [key: string]: string | Tree;
}

const SOURCE = inProject('src');
const TYPES = inProject('.types');
/** These suffixes keep the generated modules from being read as a folder and as JSON. */
const FOLDER = '.messages';
const COMPILED = '.compiled';

const languagesIn = (folder: string): string[] =>
  readdirSync(folder).flatMap((file) => /^\w\w(?=\.json$)/.exec(file) ?? []);

const byDottedKey = (tree: Tree, prefix = ''): [string, string][] =>
  Object.entries(tree).flatMap(([key, branch]) =>
    typeof branch === 'string' ? [[prefix + key, branch]] : byDottedKey(branch, `${prefix}${key}.`),
  );

function compile(file: string): string {
  const tree = JSON.parse(readFileSync(file, 'utf8')) as Tree;
  const format = new MessageFormat(file.slice(-'el.json'.length, -'.json'.length));
  return compileModule(format, Object.fromEntries(byDottedKey(tree)));
}

/** The source of a folder's module, given where it finds each language's messages. */
function moduleOf(folder: string, pathOf: (file: string) => string): string {
  const languages = languagesIn(folder);
  return [
    `import { translator } from '@/platform/i18n';`,
    ...languages.map((each) => `import ${each} from ${JSON.stringify(pathOf(`${each}.json`))};`),
    `export const t = translator({ ${languages.join(', ')} });`,
  ].join('\n');
}

export const messages = (): Plugin => ({
  name: 'messages',
  enforce: 'pre',
  resolveId: {
    filter: { id: /\/messages(\/card)?$|\.json\.compiled$/ },
    handler(source, importer = '') {
      return source.endsWith(COMPILED) ? source : resolve(dirname(importer), source) + FOLDER;
    },
  },
  load: {
    filter: { id: /\.(messages|compiled)$/ },
    handler(id) {
      const path = id.slice(0, id.lastIndexOf('.'));
      if (id.endsWith(FOLDER))
        return { code: moduleOf(path, (file) => join(path, file) + COMPILED), moduleType: 'js' };
      this.addWatchFile(path);
      return { code: compile(path), moduleType: 'js' };
    },
  },
});

/** Writes each folder's module under `.types`, which TypeScript lays over `src`. */
export function writeMessageTypes(): void {
  rmSync(TYPES, { recursive: true, force: true });
  for (const file of readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('en.json')) continue;
    const folder = dirname(file);
    mkdirSync(join(TYPES, folder), { recursive: true });
    const source = moduleOf(join(SOURCE, folder), (name) => `./${name}`);
    writeFileSync(join(TYPES, folder, 'index.ts'), source);
  }
}
