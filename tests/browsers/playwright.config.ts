import { defineConfig } from '@playwright/test';

/** Playwright only runs the journeys: its own browsers are not the ones that a system installs. */
export default defineConfig({
  outputDir: '../../test-results/browsers',
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  projects: [
    { name: 'webkit', workers: 1 },
    { name: 'firefox', workers: 1 },
  ],
});
