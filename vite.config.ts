import vue from '@vitejs/plugin-vue';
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
            // Left alone, each icon and helper would be a file of its own to fetch.
            { name: 'kit', test: /@lucide|src[\\/](ui|platform|core[\\/]lib)[\\/]/ },
          ],
        },
      },
    },
  },
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: 'tests/unit/setup.ts',
    testTimeout: 60_000,
    maxWorkers: '100%',
  },
}));
