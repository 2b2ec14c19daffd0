import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILT_IN_LISTS } from '@/lists/builtInLists';
import { packEntries } from '@/words/packedEntries';
import { read } from '../words/support';

test.each(BUILT_IN_LISTS)('$id is read whole', async ({ path, kind }) => {
  const text = readFileSync(`public/${path}`, 'utf8');
  const { entries, skipped } = (await read(text)).value;
  if (kind === 'theme') {
    expect(skipped).toEqual([{ text: 'word, clue', reason: 'heading' }]);
    expect(entries.filter(({ clue }) => !clue)).toEqual([]);
  } else expect(packEntries(entries)).toBe(text.trim());
});
