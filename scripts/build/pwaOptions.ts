import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import type { VitePWAOptions } from 'vite-plugin-pwa';
import { INBOX } from '../../src/core/lib/inbox.ts';
import { inProject } from './inProject.ts';
import type { Shortcut } from './shortcuts.ts';

const COVER_BLUE = '#1b3a8c';

/** Android offers the app for these. A file manager calls whatever it doesn't know an octet stream. */
const LIST_FILES = [
  ...['.txt', '.csv', '.tsv', '.md', '.json', '.dic', '.xlsx', '.docx', '.pdf', '.zip'],
  'text/*',
  'application/json',
  'application/octet-stream',
  'application/pdf',
  'application/zip',
  'application/vnd.ms-excel',
  'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
];

/** The digest is the revision too, so that no file is taken unchecked from any cache. */
function withDigest<Entry extends { url: string }>(entry: Entry): Entry {
  const file = readFileSync(inProject(`dist/${entry.url}`));
  const integrity = `sha256-${createHash('sha256').update(file).digest('base64')}`;
  return { ...entry, integrity, revision: integrity };
}

export const pwaOptions = (shortcuts: Shortcut[]): Partial<VitePWAOptions> => ({
  strategies: 'injectManifest',
  srcDir: 'workers',
  filename: 'serviceWorker.ts',
  injectRegister: false,
  includeManifestIcons: false,
  injectManifest: {
    globPatterns: ['**/*.{html,js,css,woff2,svg,png,txt,bin,webmanifest}'],
    globIgnores: ['index.html', 'screenshots/**', 'dictionaries/*.txt', 'assets/pdfjs-*'],
    manifestTransforms: [(entries) => ({ manifest: entries.map(withDigest) })],
  },
  integration: {
    beforeBuildServiceWorker: ({ injectManifest }) => {
      // A host that adds to its pages leaves a text file alone, so this copy matches its digest.
      copyFileSync(inProject('dist/index.html'), inProject('dist/index.txt'));
      // The plugin would list the web manifest a second time, with no digest.
      injectManifest.additionalManifestEntries = [];
    },
  },
  manifest: {
    // Installed copies are known by this id: it must never change.
    id: 'tetradio',
    name: 'Τετράδιο · Tetradio',
    short_name: 'Τετράδιο',
    description: 'Μάθε λέξεις και παίξε, χωρίς σύνδεση · Learn words and play, offline',
    lang: 'el',
    categories: ['games', 'education'],
    start_url: './',
    scope: './',
    display: 'standalone',
    theme_color: COVER_BLUE,
    background_color: COVER_BLUE,
    share_target: {
      action: INBOX.action,
      method: 'POST',
      enctype: 'multipart/form-data',
      params: { text: 'text', url: 'url', files: [{ name: INBOX.field, accept: LIST_FILES }] },
    },
    shortcuts,
    screenshots: [
      ...['home', 'practice', 'class', 'duel', 'towers'].map((name) => ({
        src: `screenshots/${name}.png`,
        sizes: '390x780',
        type: 'image/png',
        form_factor: 'narrow' as const,
      })),
      {
        src: 'screenshots/duel-wide.png',
        sizes: '1200x720',
        type: 'image/png',
        form_factor: 'wide',
      },
    ],
    icons: [
      { src: 'icons/pwa-192x192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icons/pwa-512x512.png', sizes: '512x512', type: 'image/png' },
      {
        src: 'icons/maskable-icon-512x512.png',
        sizes: '512x512',
        type: 'image/png',
        purpose: 'maskable',
      },
    ],
  },
});
