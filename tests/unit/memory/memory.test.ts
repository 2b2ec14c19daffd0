import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { agendaOf, isDue, recall, standingOf } from '@/core/memory/standing';
import { trickyWords } from '@/core/memory/tricky';
import { wordAnswer } from '@/core/memory/wordAnswer';
import { addToMemory, remember } from '@/core/memory/wordMemory';
import { fillStorage, openTab } from '../play/support';

const answer = (spelling, step, result, list = 'week') =>
  wordAnswer({ spelling }, 'de', { game: 'game', list, step, result });

/** "1 write+ 2 guess-" is written rightly on day 1, and missed in a game on day 2. */
const after = (history) =>
  [...history.matchAll(/(\d+) (\w+)([+?-])/g)].reduce(
    (word, [, day, step, sign]) =>
      remember(
        word,
        answer('Hund', step, { '+': 'right', '-': 'wrong', '?': 'shown' }[sign]),
        +day,
      ),
    undefined,
  );

test.each([
  ['1 meet? 1 guess?', 'new'],
  ['1 guess+', 'new'],
  ['1 write+ 1 write+', 'learning'],
  ['1 write+ 2 write+', 'known'],
  ['1 write- 1 copy+ 2 write+', 'learning'],
  ['1 choose+ 2 fill+ 3 guess+ 4 fill+', 'learning'],
  ['1 write+ 2 write+ 3 write- 3 write+', 'learning'],
  ['1 write+ 2 write+ 3 write- 3 write+ 4 write+', 'known'],
  ['1 write+ 2 write+ 3 guess-', 'learning'],
  ['1 write+ 2 write+ 3 guess- 3 write+', 'known'],
  ['9 write+ 2 write+', 'known'],
])('after %s a word is %s', (history, standing) => {
  expect(standingOf(after(history))).toBe(standing);
});

test('a word waits longer each time, and a miss in any game brings it back', () => {
  expect(after('1 write+').due).toBe(2);
  expect(after('1 write+ 2 write+').due).toBeGreaterThan(3);
  expect(after('1 write+ 2 write+ 3 cross-').due).toBe(3);
  expect(isDue(after('1 choose+'), 1)).toBe(true);
  expect(isDue(after('1 guess+'), 5)).toBe(false);
  expect(isDue(after('900 write+'), 5)).toBe(true);
});

test('a word’s misses count once a day towards its date', () => {
  expect(after('1 write+ 5 write- 5 write- 5 write- 5 write+').stability).toBe(
    after('1 write+ 5 write- 5 write+').stability,
  );
  expect(after('1 write+ 5 write- 5 write+ 5 write-').due).toBe(5);
});

test.each([
  ['take care of sb/sth', 'en/take care of sb/sth', 'en'],
  ['neither…nor', 'en/neither…nor', 'en'],
  ['der See', 'de/see', 'de'],
  ['How are you?', 'en/how are you', 'en'],
])('%s keeps what was learnt of it under an earlier release', (spelling, subject, language) => {
  const memory = new Map();
  for (const day of [1, 2])
    addToMemory(memory, { source: 'practice/week', subject, step: 'write', result: 'right' }, day);
  expect(standingOf(recall({ spelling }, { language }, memory))).toBe('known');
});

describe('in storage', () => {
  const DAY = 86_400_000;
  const START = new Date(2026, 0, 5, 12).getTime();
  let tab;

  async function open(player = undefined) {
    tab = {
      ...(await openTab(player)),
      ...(await import('@/kit/progress/digest')),
      ...(await import('@/app/backup/parts')),
      ...(await import('@/platform/database')),
    };
  }
  const log = (day, ...answers) => {
    vi.setSystemTime(START + day * DAY);
    return tab.logAnswers(answers);
  };
  const standing = async (word) => standingOf((await tab.readMemory()).value.get(`de/${word}`));
  const dropDigests = () => tab.withDatabase((database) => database.clear('digests'));

  beforeEach(async () => {
    globalThis.indexedDB = new IDBFactory();
    await open();
  });
  afterEach(() => {
    vi.restoreAllMocks();
    vi.useRealTimers();
  });

  test('a day is ticked for an answer, and not for looking at new words', async () => {
    await log(0, answer('Hund', 'meet', 'shown'));
    await log(1, answer('Hund', 'choose', 'wrong'));
    expect((await tab.readDigest()).value.practised.size).toBe(1);
  });

  test('a digest that is kept up equals one that is rebuilt, and is one player’s', async () => {
    for (let day = 0; day < 6; day++) {
      const words = Array.from({ length: 100 }, (_, at) => `Wort${'abcdefg'[at % 7]}`);
      await log(
        day,
        ...words.map((word, at) => answer(word, 'write', (at + day) % 9 ? 'right' : 'wrong')),
      );
      await tab.readDigest();
    }
    const { words, days, practised } = (await tab.readDigest()).value;
    await dropDigests();
    expect((await tab.readDigest()).value).toEqual({ words, days, practised });
    expect([words.size, days.size]).toEqual([7, 6]);
    await open('second');
    expect((await tab.readMemory()).value.size).toBe(0);
  });

  test('restored events count, and those with no date are no day played', async () => {
    await log(1, answer('Hund', 'write', 'right'));
    expect(await standing('hund')).toBe('learning');
    const restored = (id, time, step) => ({
      ...answer('Hund', step, 'right'),
      id,
      owner: 'first',
      time,
    });
    await tab.mergeRows({ events: [restored('a', START, 'write'), restored('b', 3, 'guess')] });
    expect(await standing('hund')).toBe('known');
    expect((await tab.readDigest()).value.days.size).toBe(2);
  });

  test('two writings on either side of midnight are one day’s, and the word is not due again yet', async () => {
    await log(0.499, answer('Hund', 'write', 'right'));
    await log(0.501, answer('Hund', 'write', 'right'));
    const word = (await tab.readMemory()).value.get('de/hund');
    const { studyDayOf } = await import('@/platform/today');
    expect([standingOf(word), isDue(word, studyDayOf(Date.now()))]).toEqual(['learning', false]);
  });

  test('a failed read is a failure, and not a memory in which every word is new', async () => {
    await log(0, answer('Hund', 'write', 'right'));
    vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
      throw new DOMException('', 'UnknownError');
    });
    expect(await tab.readMemory()).toEqual({ ok: false, error: 'unavailable' });
  });

  test('the tricky words follow a correction of their list', async () => {
    vi.stubGlobal('navigator', {});
    const { writeList } = await import('@/kit/lists/listStore');
    const { readTrickyLists } = await import('@/kit/lists/trickyList');
    const { newList } = await import('@/kit/lists/editions');
    await writeList(
      newList(
        'week',
        { name: 'Week', language: 'de', packed: 'die Katze\tγάτα\ndie Maus', hasOwnName: false },
        START,
      ),
    );
    await log(0, answer('der Katze', 'write', 'wrong'), answer('der Hund', 'write', 'wrong'));
    expect((await readTrickyLists(['de'])).value[0].lines).toEqual(['die Katze\tγάτα']);
  });

  test('a puzzle makes a day played, and is no word', async () => {
    await log(0, { source: 'duel/review', subject: 'move/a/1', step: 'solve', result: 'wrong' });
    const { words, days } = (await tab.readDigest()).value;
    expect([words.size, days.size]).toEqual([0, 1]);
  });

  test('answers from a clock that ran ahead count, but not over later ones', async () => {
    await log(900, answer('Hund', 'write', 'right'));
    await log(901, answer('Hund', 'write', 'right'));
    vi.setSystemTime(START);
    expect(await standing('hund')).toBe('known');
    await log(0, answer('Hund', 'write', 'wrong'));
    expect(await standing('hund')).toBe('learning');
    await dropDigests();
    expect(await standing('hund')).toBe('learning');
  });

  test('with storage full an answer is refused aloud, counts once, and is stored later', async () => {
    const full = fillStorage();
    expect((await log(0, answer('Hund', 'write', 'wrong'))).error).toBe('full');
    expect((await tab.readMemory()).value.get('de/hund').misses).toBe(1);
    full.mockRestore();
    await tab.readMemory();
    await open();
    expect((await tab.readMemory()).value.get('de/hund').misses).toBe(1);
  });

  test('due words come first, and the most missed are the trickiest', async () => {
    const miss = (spelling, list) => answer(spelling, 'write', 'wrong', list);
    await log(0, answer('Maus', 'write', 'right'), miss('der Hund'), miss('die Katze'));
    await log(0, miss('Katze', 'tricky-de'));
    const entries = ['Maus', 'Vogel', 'Hund', 'Katze'].map((spelling) => ({ spelling }));
    const agenda = agendaOf(
      { language: 'de', entries },
      (await tab.readMemory()).value,
      Math.floor(START / DAY),
    );
    expect(
      [agenda.due, agenda.fresh, agenda.later].map((part) =>
        part.map(({ entry }) => entry.spelling),
      ),
    ).toEqual([['Katze', 'Hund'], ['Vogel'], ['Maus']]);
    expect(trickyWords((await tab.readMemory()).value, 'de')).toEqual([
      { entry: 'die Katze', list: 'week' },
      { entry: 'der Hund', list: 'week' },
    ]);
  });
});
