import { button, expect } from './app';

export const sheet = (page, name) => page.getByRole('dialog', { name, exact: true });

export const caseFile = (name) => `tests/fixtures/lists/cases/${name}`;

export const textFile = (name, text) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

/** Taps "From a file" and picks one. The preview is then on its way. */
export async function pickFile(page, file) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'From a file').tap();
  await (await chooser).setFiles(file);
}

/** Brings a file into the library, and ends on its list's screen. */
export async function keepFile(page, file) {
  await page.goto('./#/lists');
  await pickFile(page, file);
  await button(page, 'Keep the list').tap();
  await expect(page.getByRole('region', { name: 'The words' })).toBeVisible();
}

export async function copyLink(page, label = 'Copy the link') {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, label).tap();
  await expect(button(page, 'Copied')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}
