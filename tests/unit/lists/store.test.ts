import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { beforeEach, expect, test, vi } from 'vitest';
import { addLists, backedUpListSchema, readAllLists } from '@/lists/backup';
import { fileFromLink } from '@/lists/bring/incoming';
import { readStoredList, readSummaries, writeList } from '@/lists/listStore';
import { withDatabase } from '@/platform/database';
import stored from '../../fixtures/lists/released/stored.json';
import { fixture, read } from '../words/support';

const ENTRIES = [{ spelling: 'η γάτα', clue: 'cat, kitten' }, { spelling: 'ψάρι' }];
const night = { id: 'night', name: 'Night', packed: 'owl', revision: 0 };

vi.stubGlobal('navigator', {});
beforeEach(() => withDatabase((database) => database.clear('lists')));

test('a list stored by the first release opens, beside a damaged row', async () => {
  await withDatabase(async (database) => {
    await database.put('lists', stored.summary);
    await database.put('listEntries', stored.entries, stored.summary.id);
    await database.put('lists', { id: 'damaged' });
  });
  const { id, name } = stored.summary;
  expect((await readAllLists()).value).toEqual([{ id, name, entries: ENTRIES }]);
});

test('a file and a link of the first release open', async () => {
  const packed = fixture('released/link.txt').toString().trim().split('/').at(-1);
  const linked = await (await fileFromLink(packed)).value.arrayBuffer();
  for (const bytes of [fixture('released/list.csv'), new Uint8Array(linked)]) {
    expect((await read(bytes)).value).toMatchObject({ title: 'Ζώα', entries: ENTRIES });
  }
});

test('a write from an older revision is refused', async () => {
  const { value: first } = await writeList(night);
  await writeList({ ...first, packed: 'owl\nfox' });
  expect((await writeList({ ...first, packed: 'bat' })).error).toBe('stale');
  expect((await readSummaries()).value).toMatchObject([{ id: 'night', count: 2 }]);
});

test('a restore adds the lists that are missing, and leaves the rest', async () => {
  await writeList(night);
  const backup = ['night', 'pets'].map((id) => ({ id, name: id, entries: ENTRIES }));
  expect((await addLists(backup)).value).toBe(1);
  expect((await readStoredList('night')).value.packed).toBe('owl');
  expect((await readAllLists()).value).toContainEqual(backup[1]);
});

test.each([{ spelling: 'R2D2' }, { spelling: 'owl\nfox' }, { spelling: 'owl', clue: 'a\nb' }])(
  'a backup may not hold %j',
  (entry) => {
    const list = { id: 'night', name: 'Night', entries: ENTRIES };
    expect(v.is(backedUpListSchema, list)).toBe(true);
    expect(v.is(backedUpListSchema, { ...list, entries: [entry] })).toBe(false);
  },
);
