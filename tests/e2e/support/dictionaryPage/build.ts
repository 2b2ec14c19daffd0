import { build } from 'vite';
import { contentSecurityPolicy } from '../../../../scripts/build/contentSecurityPolicy';
import { dictionaries } from '../../../../scripts/build/dictionaries';
import { inProject } from '../../../../scripts/build/inProject';

/** Builds a page that is `useDictionary` alone, so that faults can be staged without a game. */
export async function buildDictionaryPage(outDir) {
  await build({
    configFile: false,
    logLevel: 'error',
    root: import.meta.dirname,
    base: './',
    resolve: { alias: { '@': inProject('src'), '@workers': inProject('workers') } },
    plugins: [dictionaries(), contentSecurityPolicy()],
    worker: { format: 'es' },
    build: { outDir },
  });
  return outDir;
}
