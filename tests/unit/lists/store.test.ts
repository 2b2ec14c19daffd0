import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { beforeEach, expect, test, vi } from 'vitest';
import { backedUpListSchema, mergeLists, readAllLists } from '@/kit/lists/backup';
import { fileFromLink } from '@/kit/lists/import/incoming';
import { edited, newList, updated } from '@/kit/lists/editions';
import { deleteList, readStoredList, readSummaries, writeList } from '@/kit/lists/listStore';
import { withDatabase } from '@/platform/database';
import stored from '../../fixtures/lists/released/stored.json';
import second from '../../fixtures/lists/v2/stored.json';
import { fixture, read } from '../words/support';

const ENTRIES = [{ spelling: 'η γάτα', clue: 'cat, kitten' }, { spelling: 'ψάρι' }];
const PACKED = 'η γάτα\tcat, kitten\nψάρι';
const NOW = 1_798_200_000_000;
const NIGHT = { name: 'Night', language: 'en', packed: 'owl', hasOwnName: false };
const night = newList('night', NIGHT, NOW);

/** The lists as a restore finds them in a backup made now. */
const backUp = async () =>
  v.parse(v.array(backedUpListSchema), JSON.parse(JSON.stringify((await readAllLists()).value)));

vi.stubGlobal('navigator', {});
beforeEach(() => withDatabase((database) => database.clear('lists')));

test('a list stored by the first release opens, beside a damaged row', async () => {
  await withDatabase(async (database) => {
    await database.put('lists', stored.summary);
    await database.put('listEntries', stored.entries, stored.summary.id);
    await database.put('lists', { id: 'damaged' });
  });
  const { id, name } = stored.summary;
  expect((await readAllLists()).value).toMatchObject([
    { id, name, packed: PACKED, language: 'el', identity: '11x7b2qc', editions: [62_510_400] },
  ]);
});

test('a row of version 2 opens with what its last update replaced, and a delete leaves nothing', async () => {
  const { id } = second.summary;
  await withDatabase(async (database) => {
    await database.clear('listEntries');
    await database.put('lists', second.summary);
    for (const [key, text] of Object.entries(second.entries))
      await database.put('listEntries', text, key);
  });
  expect((await readStoredList(id)).value).toMatchObject({
    language: 'de',
    packed: 'der Hund, -e\tο σκύλος',
    before: { packed: 'der Hunt, -e\tο σκύλος', editions: [62_000_000] },
  });
  await deleteList(id);
  expect((await withDatabase((database) => database.count('listEntries'))).value).toBe(0);
});

test('a file of version 2 says which edition it is, until someone edits it', async () => {
  const text = fixture('v2/list.csv').toString();
  const stampOf = async (content) => (await read(content)).value.stamp;
  const origin = { identity: 'k3f9a1x7', edition: 62_510_400 };
  expect(await stampOf(text)).toEqual({ language: 'de', origin, isEdited: false });
  const savedByExcel = text.replace(/^(\ufeff?#.*)$/gm, '$1;').replaceAll('\n', '\r\n');
  expect(await stampOf(savedByExcel)).toEqual({ language: 'de', origin, isEdited: false });
  expect(await stampOf(text.replace('Hund', 'Wolf'))).toMatchObject({ origin, isEdited: true });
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

test('a restore of version 1 adds the lists that are missing, and leaves the rest', async () => {
  await writeList(night);
  const backup = ['night', 'pets'].map((id) =>
    v.parse(backedUpListSchema, { id, name: id, entries: ENTRIES }),
  );
  expect((await mergeLists(backup)).value).toEqual({ added: 1, updated: 0 });
  expect((await readStoredList('night')).value.packed).toBe('owl');
  expect((await readStoredList('pets')).value).toMatchObject({ packed: PACKED, language: 'el' });
  expect((await mergeLists(backup)).value).toEqual({ added: 0, updated: 0 });
});

test('a restore merges by identity, and the later edition wins', async () => {
  const { value: first } = await writeList(night);
  const older = await backUp();
  await writeList(edited(first, { packed: 'owl\nbat', name: 'Dark' }, NOW + 5000));
  const newer = await backUp();
  expect((await mergeLists(older)).value).toEqual({ added: 0, updated: 0 });

  await deleteList('night');
  await writeList({ ...night, id: 'elsewhere' });
  expect((await mergeLists(newer)).value).toEqual({ added: 0, updated: 1 });
  expect((await readSummaries()).value).toMatchObject([
    { id: 'elsewhere', name: 'Dark', count: 2 },
  ]);
  expect((await readStoredList('elsewhere')).value.before.packed).toBe('owl');
});

test('a backup takes whatever a list can come to hold', async () => {
  // Too long with its article once the list is not German; and whole words to the first release.
  const packed = [`der ${'a'.repeat(40)}`, 'x [ray]', 'ß'.repeat(30)].join('\n');
  await writeList(updated(night, { ...NIGHT, packed }, NOW));
  await writeList(newList('empty', { ...NIGHT, packed: '' }, NOW));
  expect((await backUp()).map((list) => list.packed).sort()).toEqual(['', packed]);
});

test.each([{ spelling: 'R2D2' }, { spelling: 'owl\nfox' }, { spelling: 'owl', clue: 'a\nb' }])(
  'a backup may not hold %j',
  (entry) => {
    const list = { id: 'night', name: 'Night', entries: ENTRIES };
    expect(v.is(backedUpListSchema, list)).toBe(true);
    expect(v.is(backedUpListSchema, { ...list, entries: [entry] })).toBe(false);
  },
);
