import { readFileSync } from 'node:fs';
import { test } from './support/journey';

const BACKUP = 'tests/fixtures/backup/v1.json';

test('a backup is restored, and its list and games are there after a restart', async ({ tab }) => {
  await tab.open('/settings');
  await tab.pickFile('Restore', BACKUP);
  await tab.sees('Restored');

  await tab.open('/lists');
  await tab.sees(JSON.parse(readFileSync(BACKUP, 'utf8')).lists[0].name);
  await tab.open('/');
  await tab.sees('Ready to play offline');
  await tab.tap(/^Continue/);
  await tab.sees('1 used');
});
