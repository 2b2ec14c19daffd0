import { readdirSync, writeFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serve } from '../../e2e/support/site';
import { launchFirefox } from './firefox';
import { tabOf } from './tab';
import { launchWebKit } from './webkit';

const LAUNCHERS = { webkit: launchWebKit, firefox: launchFirefox };

/** Runs in the page. It leaves the offline copy, and a player who needs no introductions. */
async function forgetPlayer(games) {
  localStorage.clear();
  localStorage['tetradio:language'] = '"en"';
  for (const game of games) localStorage[`tetradio:${game}.introduced`] = 'true';
  await new Promise((resolve) => (indexedDB.deleteDatabase('tetradio').onsuccess = resolve));
}

export const test = base.extend({
  /** A browser that has installed the app from a server which has since stopped. */
  installed: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use, { project, workerIndex }) => {
      const profile = `${project.outputDir}/profile-${workerIndex}`;
      const { version, send, stop } = await LAUNCHERS[project.name](profile);
      console.log(`${project.name} ${version}`);

      const site = await serve();
      const tab = tabOf(send, site.url);
      await tab.open('/');
      await tab.run(() => navigator.serviceWorker.ready.then(() => true));
      site.stop();
      await use(tab);
      stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  /** Every journey starts with nothing stored, and fails on an uncaught error. */
  tab: async ({ installed: tab }, use) => {
    await tab.leave();
    await tab.resize(450, 900);
    await tab.run(forgetPlayer, readdirSync('src/games'));
    await use(tab);
    await tab.leave();
    expect(tab.faults.splice(0)).toEqual([]);
  },

  /** Opens a game from its record, which comes in by a backup. */
  resume: ({ tab }, use, testInfo) =>
    use(async (game, record) => {
      const row = { id: 'resumed', game, version: 1, revision: 1, time: Date.now() };
      const games = [{ ...row, status: 'open', summary: {}, outcome: null, record }];
      const backup = { format: 'tetradio-backup', version: 1, games, lists: [], preferences: {} };
      writeFileSync(testInfo.outputPath('backup.json'), JSON.stringify(backup));
      await tab.open('/settings');
      await tab.pickFile('Restore', testInfo.outputPath('backup.json'));
      await tab.sees('Restored');
      await tab.open(`/${game}?game=resumed`);
    }),
});

export { expect };
