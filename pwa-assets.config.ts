import { defineConfig } from '@vite-pwa/assets-generator/config';

const onCover = { padding: 0.08, resizeOptions: { background: '#1b3a8c' } };

export default defineConfig({
  images: 'public/icons/icon.svg',
  preset: {
    transparent: { sizes: [192, 512], padding: 0 },
    maskable: { sizes: [512], ...onCover },
    apple: { sizes: [180], ...onCover },
  },
});
