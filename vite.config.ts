import vue from '@vitejs/plugin-vue';
import type { Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import packageJson from './package.json' with { type: 'json' };
import { contentSecurityPolicy } from './scripts/build/contentSecurityPolicy.ts';
import { dictionaries } from './scripts/build/dictionaries.ts';
import { inProject } from './scripts/build/inProject.ts';
import { licences, workerLicences } from './scripts/build/licences.ts';
import { messages } from './scripts/build/messages.ts';
import { pwaOptions } from './scripts/build/pwaOptions.ts';
import { readShortcuts } from './scripts/build/shortcuts.ts';
import { titleFont } from './scripts/build/titleFont.ts';

/** These mock nothing and store nothing, so they can share their loaded modules. */
const PURE_TESTS = 'tests/unit/{crossword,duel,guess,print,tiles,towers,words}/**/*.test.ts';

/** A chunk of the matching modules that more than one screen needs. */
const shared = (name: string, test: RegExp): Rolldown.CodeSplittingGroup => ({
  name,
  test,
  minShareCount: 2,
});

export default defineConfig(async ({ command }): Promise<ViteUserConfig> => ({
  base: './',
  resolve: { alias: { '@': inProject('src'), '@workers': inProject('workers') } },
  define: { __APP_VERSION__: JSON.stringify(packageJson.version) },
  plugins: [
    vue({ features: { optionsAPI: false } }),
    messages(),
    dictionaries(),
    licences(),
    titleFont(),
    VitePWA(pwaOptions(command === 'build' ? await readShortcuts() : [])),
    contentSecurityPolicy(),
  ],
  worker: { format: 'es', plugins: () => [workerLicences()] },
  build: {
    target: ['chrome111', 'safari16.4', 'firefox125'],
    manifest: true,
    // It would cost home a list of every screen's files, to save a round trip before the install.
    modulePreload: false,
    // The policy allows no data: URLs.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'home', tags: ['$initial'] },
            // Left alone, each icon and helper would be a file of its own, and a screen would fetch 80.
            { name: 'ui', test: /@lucide|src[\\/](ui|platform|core[\\/]lib)[\\/]/ },
            shared('words', /core.(words|memory)|kit.(progress|players|lists).\w+\.ts/),
            shared('play', /core.(marking|questions)|kit.(session|answer|letterGrid)/),
            shared('shelf', /kit.(lists|progress)/),
            shared('results', /core.results|kit.(results|links|players)/),
          ],
        },
      },
    },
  },
  test: {
    setupFiles: 'tests/unit/setup.ts',
    testTimeout: 60_000,
    maxWorkers: '100%',
    pool: 'threads',
    projects: [
      { extends: true, test: { name: 'pure', include: [PURE_TESTS], isolate: false } },
      {
        extends: true,
        test: { name: 'stateful', include: ['tests/unit/**/*.test.ts'], exclude: [PURE_TESTS] },
      },
    ],
  },
}));
