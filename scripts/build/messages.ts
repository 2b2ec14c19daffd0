import { readFileSync } from 'node:fs';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import type { Plugin } from 'vite';

interface Tree {
  [key: string]: string | Tree;
}

const MESSAGE_FILE = /\/src\/.*\/(\w\w)\.json$/;
/** Under its own name, the compiled file would be parsed as JSON. */
const COMPILED = '.messages';

const byDottedKey = (tree: Tree, prefix = ''): [string, string][] =>
  Object.entries(tree).flatMap(([key, branch]) =>
    typeof branch === 'string' ? [[prefix + key, branch]] : byDottedKey(branch, `${prefix}${key}.`),
  );

/** Compiles each `el.json` and `en.json` from ICU messages to plain functions. */
export const messages = (): Plugin => ({
  name: 'messages',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^\.\/\w\w\.json$/ },
    async handler(source, importer) {
      const file = await this.resolve(source, importer);
      return file && MESSAGE_FILE.test(file.id) ? file.id + COMPILED : null;
    },
  },
  load: {
    filter: { id: new RegExp(`${COMPILED}$`) },
    handler(id) {
      const file = id.slice(0, -COMPILED.length);
      this.addWatchFile(file);
      const tree = JSON.parse(readFileSync(file, 'utf8')) as Tree;
      const format = new MessageFormat(MESSAGE_FILE.exec(file)?.[1] ?? null);
      return {
        code: compileModule(format, Object.fromEntries(byDottedKey(tree))),
        moduleType: 'js',
      };
    },
  },
});
