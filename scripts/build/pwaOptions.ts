import type { VitePWAOptions } from 'vite-plugin-pwa';

const COVER_BLUE = '#1b3a8c';

export const pwaOptions: Partial<VitePWAOptions> = {
  strategies: 'injectManifest',
  srcDir: 'workers',
  filename: 'serviceWorker.ts',
  registerType: 'prompt',
  injectRegister: false,
  includeManifestIcons: false,
  injectManifest: {
    globPatterns: ['**/*.{html,js,css,woff2,svg,png,txt,csv}'],
    globIgnores: ['screenshots/**', 'dictionaries/**'],
  },
  manifest: {
    // Installed copies are known by this id: it must never change.
    id: 'tetradio',
    name: 'Τετράδιο · Tetradio',
    short_name: 'Τετράδιο',
    description: 'Τέσσερα παιχνίδια, χωρίς σύνδεση · Four games, offline',
    lang: 'el',
    categories: ['games', 'education'],
    start_url: './',
    scope: './',
    display: 'standalone',
    theme_color: COVER_BLUE,
    background_color: COVER_BLUE,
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
};
