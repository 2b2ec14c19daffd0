import { readFileSync } from 'node:fs';
import { button } from './app';

/** `content` is a backup, or the text of a file. */
export async function restore(page, content) {
  await page.goto('./#/settings');
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Restore').tap();
  const buffer = Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
  await (await chooser).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
}

export async function backUp(page) {
  await page.goto('./#/settings');
  const download = page.waitForEvent('download');
  await button(page, 'Back up').tap();
  return JSON.parse(readFileSync(await (await download).path(), 'utf8'));
}
