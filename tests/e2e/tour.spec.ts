import { readFileSync } from 'node:fs';
import { button, expect, expectAccessible, goOffline, misfits, test } from './support/app';
import { skipGuides } from './support/games';
import { storeGames } from './support/storage';

const { games } = JSON.parse(readFileSync('tests/fixtures/backup/v1.json', 'utf8'));
const saved = (game, status) =>
  `?game=${games.find((row) => row.game === game && row.status === status).id}`;

const { shortcuts } = JSON.parse(readFileSync('dist/manifest.webmanifest', 'utf8'));

/** Each stop is a route, something that shows once it is ready, and the buttons that open its sheets. */
const TOURS = {
  shell: [
    ['', 'text=Continue'],
    ['settings', 'text=Backup'],
    ['games', 'text=Finished'],
    ['print', 'article', 'Options', /^Choose the words/],
    ['stats', 'text=Word Duel'],
    ['class', 'text=Homework out', 'Add results'],
    ['lists', 'text=Animals', 'Paste words'],
    ['lists/en-animals', 'text=Hangman', 'Share'],
  ],
  'every game, new': shortcuts.map(({ url }) => [
    url.replace('./#/', ''),
    'main:not(:has(.busy)) :is(button, a)',
    'Menu',
  ]),
  duel: [
    [`duel${saved('duel', 'open')}`, 'role=toolbar', 'Menu', /^New game/],
    [`duel${saved('duel', 'closed')}`, 'text=Rematch', 'Menu', 'How to play'],
    [`duel/review${saved('duel', 'closed')}`, 'role=slider'],
    ['duel/puzzle?seed=1', 'role=toolbar'],
    ['duel/friends', 'text=Challenge', 'Paste or scan a link'],
  ],
  others: [
    [`towers${saved('towers', 'open')}`, 'text=Carry on'],
    [`towers${saved('towers', 'closed')}`, 'role=application'],
    ['towers/campaign', 'text=Play stage 1'],
    [`towers/replay${saved('towers', 'closed')}`, 'role=slider'],
    [`hangman${saved('hangman', 'open')}`, 'role=group[name="Letters"]', 'Menu', /^New game/],
    [`guess${saved('guess', 'open')}`, 'text=1 used', 'Menu'],
  ],
};

const BY_THEME_OR_LANGUAGE = [
  'color-contrast',
  'link-in-text-block',
  'label-content-name-mismatch',
  'landmark-unique',
];

function choose(page, name, value) {
  return page.evaluate(
    ([key, value]) => {
      localStorage.setItem(key, JSON.stringify(value));
      dispatchEvent(new StorageEvent('storage', { key }));
    },
    [`tetradio:${name}`, value],
  );
}

async function inspect(page) {
  for (const [language, theme, rules] of [
    ['el', 'dark'],
    ['en', 'light', BY_THEME_OR_LANGUAGE],
  ]) {
    await choose(page, 'language', language);
    await choose(page, 'theme', theme);
    await expectAccessible(page, rules);
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    expect.soft(await misfits(page), `${page.url()} at 200 % in ${language}`).toEqual([]);
    await page.evaluate(() => (document.documentElement.style.fontSize = ''));
  }
}

// The fixture fails any test that breaks the Content-Security-Policy or calls another origin.
for (const [name, stops] of Object.entries(TOURS)) {
  test(`a tour of the screens (${name}): offline, private, accessible, and readable at 200 %`, async ({
    page,
    site,
  }) => {
    test.slow();
    await skipGuides(page);
    await goOffline(page, site);
    await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).toHaveAttribute(
      'content',
      /^default-src 'self';/,
    );
    await storeGames(page, games);
    for (const [route, ready, ...buttons] of stops) {
      await page.goto(`./#/${route}`);
      await page.reload();
      await page.locator(ready).filter({ visible: true }).first().waitFor();
      await inspect(page);
      for (const each of buttons) {
        await button(page, each).tap();
        await inspect(page);
      }
    }
  });
}
