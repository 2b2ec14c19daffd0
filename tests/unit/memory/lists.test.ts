import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { asSet } from '@/core/memory/homework';
import { earnsSticker } from '@/core/memory/stickers';
import { wordAnswer } from '@/core/memory/wordAnswer';
import { unpackWords } from '@/core/words/packedEntries';
import { STICKER_NAMES, STICKERS } from '@/ui/stickers/drawings';
import { openTab } from '../play/support';

let tab;

async function open(player = undefined) {
  tab = {
    ...(await openTab(player)),
    ...(await import('@/kit/lists/currentList')),
    ...(await import('@/kit/lists/editions')),
    ...(await import('@/kit/lists/listStore')),
    ...(await import('@/kit/players/players')),
    ...(await import('@/kit/progress/stickers/award')),
    ...(await import('@/kit/progress/stickers/earned')),
  };
}

const on = (day) => vi.setSystemTime(new Date(2027, 0, 11 + day, 17));

async function store(id, packed) {
  const stored = (await tab.readStoredList(id)).value;
  const list = { name: id, language: 'en', packed, hasOwnName: false };
  await tab.writeList(stored ? { ...stored, packed } : tab.newList(id, list, Date.now()));
}

async function write(list, words, days, result = 'right') {
  for (const day of days) {
    on(day);
    const given = { game: 'practice', list, step: 'write', result };
    await tab.logAnswers(words.map((spelling) => wordAnswer({ spelling }, 'en', given)));
  }
}

const worker = {
  earnsSticker: (list, ...rest) => earnsSticker(asSet(unpackWords(list), list.homework), ...rest),
};
const award = async (id) => (await tab.awardSticker(id, worker))?.name;
const stickers = async () => (await tab.readStickers()).value.map(({ name }) => name);

beforeEach(async () => {
  globalThis.indexedDB = new IDBFactory();
  vi.stubGlobal('navigator', {});
  on(0);
  await open();
});
afterEach(() => void vi.useRealTimers());

test('a known list earns one sticker, which stays when the list is forgotten or deleted', async () => {
  await store('week', 'cat\ndog');
  await write('week', ['cat', 'dog'], [0]);
  expect(await award('week')).toBeUndefined();
  await write('week', ['cat', 'dog'], [1]);
  await Promise.all([award('week'), award('week')]);
  await write('week', ['cat'], [2], 'wrong');
  await write('week', ['cat'], [3, 4]);
  expect(await award('week')).toBeUndefined();
  await tab.deleteList('week');
  expect(await stickers()).toEqual(['cat']);
  await open('second');
  expect(await stickers()).toEqual([]);
});

test('a list that is refilled earns another, and one that is corrected does not', async () => {
  await store('week', 'cat\ndog\nrabit');
  await write('week', ['cat', 'dog', 'rabit'], [0, 1]);
  expect(await award('week')).toBe('cat');
  await store('week', 'cat\ndog\nrabbit');
  await write('week', ['rabbit'], [2, 3]);
  expect(await award('week')).toBeUndefined();
  await store('week', 'cat\nowl\nfox');
  await write('week', ['owl', 'fox'], [7, 8]);
  expect(await award('week')).toBe('rocket');
});

test('no sticker comes twice until a player has them all, and then they are golden', () => {
  const earned = [];
  while (earned.length <= STICKER_NAMES.length) earned.push(tab.nextSticker(earned));
  expect(earned.pop()).toEqual({ name: 'cat', isGolden: true });
  expect(new Set(earned.map(({ name }) => JSON.stringify(STICKERS[name]))).size).toBe(36);
});

test('a retired list gives way to the one last studied, and returns when it is chosen', async () => {
  await store('week', 'cat');
  await write('course-en-01', ['duck'], [1]);
  await write('week', ['cat'], [2]);
  tab.makeCurrent('week');
  tab.setRetired('week', true);
  expect(await tab.currentListId()).toBe('course-en-01');
  tab.makeCurrent('week');
  expect([await tab.currentListId(), tab.retiredIds()]).toEqual(['week', []]);
});

test('a list that arrives takes the course’s place, unless it may be another player’s', async () => {
  tab.makeCurrent('course-en-01');
  on(1);
  await store('week', 'cat');
  expect(await tab.currentListId()).toBe('week');
  tab.players.value = [{ id: 'first' }, { id: 'second' }];
  expect(await tab.currentListId()).toBe('course-en-01');
});
