import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { findMatch } from '@/kit/lists/import/findMatch';
import {
  edited,
  editionOf,
  newList,
  relationOf,
  updated,
  withUpdateUndone,
} from '@/kit/lists/editions';
import { writeList } from '@/kit/lists/listStore';
import { withDatabase } from '@/platform/database';
import { changesBetween, likeness } from '@/core/words/changes';

const at = (minute) => 1_798_200_000_000 + minute * 60_000;
const typed = (packed) => ({ name: 'Week 1', language: 'en', packed, hasOwnName: false });
const sent = (list) => ({
  ...typed(list.packed),
  name: list.name,
  stamp: { language: 'en', origin: { identity: list.identity, edition: editionOf(list) } },
});

const first = newList('teachers', typed('owl\nfoks\nbat'), at(0));
const corrected = edited(first, { packed: 'owl\nfox\nbat', name: 'Week one' }, at(10));
const copy = newList('pupils', sent(first), at(1));

test('a copy knows the edition it has from a later and an earlier one', () => {
  expect(relationOf(copy, editionOf(first))).toBe('same');
  expect(relationOf(copy, editionOf(corrected))).toBe('later');
  expect(relationOf(updated(copy, sent(corrected), at(11)), editionOf(first))).toBe('earlier');
  expect(relationOf(corrected, editionOf(first))).toBe('earlier');
});

test('the author’s new name reaches a copy, and an older link does not take it back', () => {
  const renamed = edited(first, { name: 'Night' }, at(2));
  expect(relationOf(copy, editionOf(renamed))).toBe('later');
  const received = updated(copy, sent(renamed), at(3));
  expect([received.name, relationOf(received, editionOf(first))]).toEqual(['Night', 'earlier']);
});

test('a copy’s new name makes no edition, and survives an update', () => {
  const renamed = edited(copy, { name: 'Mine' }, at(2));
  expect(relationOf(renamed, editionOf(first))).toBe('same');
  expect(updated(renamed, sent(corrected), at(11)).name).toBe('Mine');
  expect(updated(copy, sent(corrected), at(11)).name).toBe('Week one');
});

test.each([5, 20, 1e7])('a pupil’s change at minute %d does not hide the correction', (minute) => {
  const changed = edited(copy, { packed: 'owl' }, at(minute));
  expect(relationOf(changed, editionOf(corrected))).toBe('parallel');
  expect(relationOf(corrected, editionOf(changed))).toBe('parallel');
  expect(relationOf(updated(changed, sent(corrected), at(30)), editionOf(corrected))).toBe('same');
});

test('an edition rises though the clock is set back', () => {
  expect(relationOf(copy, editionOf(edited(first, { packed: 'owl' }, at(-500))))).toBe('later');
});

test('an undone update can be taken again', () => {
  const undone = withUpdateUndone(updated(copy, sent(corrected), at(11)), at(12));
  expect(undone).toEqual(copy);
});

test('an author’s update from a file, and its undo, both reach the copies', () => {
  const fromFile = updated(first, typed('owl\nfox'), at(5));
  const received = updated(copy, sent(fromFile), at(6));
  const undone = withUpdateUndone(fromFile, at(7));
  expect([fromFile.identity, undone.packed]).toEqual([first.identity, first.packed]);
  expect(relationOf(received, editionOf(undone))).toBe('later');
});

test('a corrected spelling with no clue is one change', () => {
  const { added, changed, removed } = changesBetween('ταξείδι\nνερό', 'ταξίδι\nνερό', 'el');
  expect([added.count, changed.count, removed.count]).toEqual([0, 1, 0]);
});

test('changes are told as added, changed and removed', () => {
  const older = 'γατα\tcat\nσκίλος\tdog\nψάρι\tfish\nάλογο';
  const { added, changed, removed } = changesBetween(
    older,
    'ψάρι\tfish\nη γάτα\tcat\nσκύλος\tdog\nκότα',
    'el',
  );
  expect(changed.first.map(({ after }) => after.spelling)).toEqual(['η γάτα', 'σκύλος']);
  expect([added.first, removed.first]).toEqual([[{ spelling: 'κότα' }], [{ spelling: 'άλογο' }]]);
});

describe('the stored list that an arrival belongs to', () => {
  const worker = { call: async (job) => ({ ok: true, value: job({ changesBetween, likeness }) }) };
  const kindOf = async ({ packed, stamp }) =>
    (await findMatch({ packed, stamp, count: packed.split('\n').length }, worker)).value?.kind;
  const stranger = sent({ ...corrected, identity: 'another' });

  vi.stubGlobal('navigator', {});
  beforeEach(() => withDatabase((database) => database.clear('lists')));

  test.each([
    ['later', 'a correction under another name', sent(corrected)],
    ['twin', 'the same words with no identity', typed(first.packed)],
    ['similar', 'mostly the same words', typed(corrected.packed)],
    [
      'similar',
      'its own file, edited',
      { packed: 'sun', stamp: { ...sent(first).stamp, isEdited: true } },
    ],
    [undefined, 'only the same name', typed('sun\nmoon\nbat')],
    ['similar', 'a list that was deleted, pasted again and corrected', stranger],
    ['similar', 'the same words under another identity', { ...stranger, packed: first.packed }],
  ])('%s: %s', async (kind, _what, arrival) => {
    await writeList(copy);
    expect(await kindOf(arrival)).toBe(kind);
  });

  test.each([
    [undefined, 'half of the words', 'one two three four five red blue pink grey green'],
    [undefined, 'six of the ten', 'one two three four five six blue pink grey green'],
    ['similar', 'eight of the ten', 'one two three four five six seven eight grey green'],
  ])('%s: a list that repeats %s', async (kind, _what, words) => {
    const packed = 'one two three four five six seven eight nine ten'.replaceAll(' ', '\n');
    await writeList({ ...copy, packed });
    expect(await kindOf(typed(words.replaceAll(' ', '\n')))).toBe(kind);
  });

  test('taking another identity can be undone, though the words are the same', () => {
    const taken = updated(copy, { ...stranger, packed: copy.packed }, at(11));
    expect([taken.identity, withUpdateUndone(taken, at(12))]).toEqual(['another', copy]);
  });

  test('a list from before identities takes its author’s', async () => {
    const old = { ...copy, identity: 'madeup', predatesIdentity: true };
    await writeList(old);
    expect(await kindOf(stranger)).toBe('similar');
    expect(updated(old, stranger, at(11))).toMatchObject({
      identity: 'another',
      predatesIdentity: false,
    });
  });
});
