import { caseFile } from '../e2e/support/lists';
import { test } from './support/journey';

for (const [file, words] of [
  ['classic-windows-1253.txt', '32 words'],
  ['workbook.xlsx', '4 words'],
]) {
  test(`${file} comes in, and is kept`, async ({ tab }) => {
    await tab.open('/lists');
    await tab.pickFile('From a file', caseFile(file));
    await tab.tap('Keep the list');
    await tab.sees('Share');
    await tab.open(await tab.run(() => location.href));
    await tab.sees(words);
  });
}
