import { expect, goOffline, test } from './support/app';

test('the licences of fonts, dictionaries and libraries open offline', async ({ page, site }) => {
  await goOffline(page, site);
  await page.goto('licences.txt');
  const text = await page.locator('body').innerText();
  for (const notice of [
    'Τετράδιο',
    'The Commissioner Project Authors',
    'The Playpen Sans Project Authors',
    'Mozilla Public License 1.1',
    'Copyright 2000-2016 by Kevin Atkinson',
    'vue-router',
    'jsqr',
    'Apache License',
    'saxen',
    'workbox-precaching',
  ]) {
    expect(text).toContain(notice);
  }
});
