import { expect, test } from 'vitest';
import { range } from '@/core/lib/numbers';
import { seededRandom } from '@/core/lib/random';
import { isDue } from '@/core/memory/standing';
import { dealToday, listsToRevise } from '@/core/memory/today';
import { wordAnswer } from '@/core/memory/wordAnswer';
import { addToMemory } from '@/core/memory/wordMemory';
import { dealTest } from '@/core/questions/dealTest';
import { listOf, playRound, rightAnswer, roundOf } from '../practice/support';

const letters = (number) =>
  [...String(number).padStart(2, '0')].map((digit) => 'bcdfghklmn'[digit]).join('a');

const weekOf = (week, size) => ({
  ...listOf('en', ...range(size).map((place) => `${letters(week)}o${letters(place)}`)),
  source: { id: `week${week}` },
});

/** Logs each word as written, after a miss if `slips` says so. It spares a year's marking. */
function writesAll({ words }, memory, today, slips = () => false) {
  for (const word of words)
    for (const result of slips() ? ['wrong', 'right'] : ['right']) {
      const given = { game: 'practice', list: word.list.id, step: 'write', result };
      addToMemory(memory, wordAnswer(word, 'en', given), today);
    }
}

/** A player with lists. `next` is what home counts, and `play` is the round that Practice deals. */
function playerWith(lists, play = writesAll) {
  const player = {
    memory: new Map(),
    retired: [],
    opened: [],
    async next(list, today, seed = 0) {
      const pupil = { memory: player.memory, today, retired: player.retired };
      const others = await listsToRevise(list.source.id, pupil, async (id) => {
        player.opened.push(id);
        return lists.find(({ source }) => source.id === id);
      });
      return dealToday(list, others, pupil, seededRandom(seed));
    },
    async play(list, today) {
      const dealt = await player.next(list, today, today + 1);
      play(dealt, player.memory, today);
      return dealt;
    },
    async finish(list, today) {
      while (!(await player.next(list, today)).isDone) await player.play(list, today);
    },
  };
  return player;
}

const spellingsOf = ({ words }) => words.map(({ spelling }) => spelling).sort();
const newIn = ({ words }) => words.filter(({ questions }) => questions[0].step === 'meet').length;

test('a school year, with missed days and two holidays', { timeout: 60_000 }, async () => {
  const random = seededRandom(7);
  // Each list comes on a Monday, and is tested on the Friday.
  const mondays = range(40)
    .filter((week) => ![14, 15, 28, 29].includes(week))
    .map((week) => week * 7);
  const lists = mondays.map((monday, week) => ({
    ...weekOf(week, [8, 12, 30, 10][week % 4]),
    testDay: monday + 4,
  }));
  const player = playerWith(lists, (...round) => writesAll(...round, () => random() < 0.08));
  const writtenOn = new Map();
  let diligentWeeks = 0;

  for (const [week, list] of lists.entries()) {
    const isDiligent = week % 3 !== 2;
    for (const today of range(7).map((day) => mondays[week] + day)) {
      if (!isDiligent && random() < 0.5) continue;
      for (let rounds = 0; isDiligent || rounds < 1; rounds++) {
        const home = await player.next(list, today);
        if (home.isDone) {
          const all = [...player.memory.values()];
          expect(all.filter((word) => isDue(word, today))).toEqual([]);
          break;
        }
        const round = await player.play(list, today);
        expect([spellingsOf(round), round.earlier]).toEqual([spellingsOf(home), home.earlier]);
        expect(round.words.length).toBeLessThanOrEqual(10);
        expect(newIn(round)).toBeGreaterThanOrEqual(Math.min(2, home.progress.fresh));
        if (home.progress.due > 0) expect(round.earlier).toBeLessThanOrEqual(3);
        for (const { spelling } of round.words)
          if (player.memory.get(`en/${spelling}`).writtenOn.includes(today))
            writtenOn.set(spelling, new Set(writtenOn.get(spelling)).add(today));
      }
    }
    if (!isDiligent) continue;
    diligentWeeks++;
    const daysBeforeTest = ({ spelling }) =>
      [...(writtenOn.get(spelling) ?? [])].filter((day) => day < list.testDay).length;
    expect(list.entries.filter((entry) => daysBeforeTest(entry) < 2)).toEqual([]);
  }

  expect([lists.length, diligentWeeks]).toEqual([36, 24]);
  const cameBack = ({ entries }, week) =>
    entries
      .filter(({ spelling }) => writtenOn.has(spelling))
      .every(({ spelling }) => Math.max(...writtenOn.get(spelling)) > mondays[week] + 21);
  expect(lists.slice(0, 24).map(cameBack)).not.toContain(false);
});

test('a backlog leaves room for new words, and only a few lists are opened to deal it', async () => {
  const lists = range(21).map((week) => weekOf(week, 5));
  const player = playerWith(lists);
  for (const list of lists.slice(0, 20)) await player.play(list, 0);
  player.opened.length = 0;
  const round = await player.next(lists[20], 90);
  expect([newIn(round), round.earlier, player.opened.length]).toEqual([5, 3, 2]);
});

test('a retired or deleted list’s words stop coming', async () => {
  const lists = range(3).map((week) => weekOf(week, 2));
  const player = playerWith(lists);
  for (const list of lists) await player.finish(list, 0);
  const [, , current] = lists;
  const sources = async () => [
    ...new Set((await player.next(current, 1)).words.map(({ list }) => list.id).sort()),
  ];
  expect(await sources()).toEqual(['week0', 'week1', 'week2']);
  player.retired.push('week1');
  expect(await sources()).toEqual(['week0', 'week2']);
  lists.shift();
  expect(await sources()).toEqual(['week2']);
});

test('a day has five new words, or as many as a test needs', async () => {
  const metOnFirstDay = async (testDay) => {
    const list = { ...weekOf(0, 30), testDay };
    const player = playerWith([list]);
    await player.finish(list, 10);
    return player.memory.size;
  };
  const testDays = [undefined, 9, 30, 14, 12, 11, 10];
  expect(await Promise.all(testDays.map(metOnFirstDay))).toEqual([5, 5, 5, 10, 30, 30, 30]);
});

test('homework sets the words and the direction, of a round and of a test', async () => {
  const list = {
    ...listOf('en', 'cat = γάτα', 'dog = σκύλος', 'rabbit = κουνέλι'),
    source: { id: 'pets' },
    homework: { direction: 'meaning', words: ['cat', 'rabit'] },
  };
  const round = await playerWith([list]).next(list, 0);
  const test = dealTest(list, list.source, new Map(), seededRandom(1), list.homework);
  for (const dealt of [round, test]) {
    expect(spellingsOf(dealt)).toEqual(['cat', 'rabbit']);
    expect(dealt.words[0].questions.at(-1).parts).toEqual(['meaning']);
  }
});

test('a word that was misspelt in a dictation comes back by itself', async () => {
  const list = { ...listOf('el', 'Όταν βρέχει, μένουμε στο σπίτι.'), source: { id: 'rain' } };
  const misspells = (turn) => (turn.mistake ? rightAnswer(turn) : 'Όταν βρέχι, μένουμε στο σπίτι.');
  const player = playerWith([list], (dealt, memory, today) =>
    playRound(roundOf(dealt), memory, today, misspells),
  );
  await player.play(list, 0);
  expect(spellingsOf(await player.next(list, 1))).toEqual([
    'Όταν βρέχει, μένουμε στο σπίτι.',
    'βρέχει',
  ]);
});
