import { expect, test } from 'vitest';
import { practiceGame } from '@/games/practice/game';
import { turnOf } from '@/core/questions/round';
import { totalOf } from '@/core/marking/score';
import { dealTest } from '@/core/questions/dealTest';
import { mistakesRound } from '@/games/practice/rules/record';
import { answersOfTest, correctedTest } from '@/games/practice/rules/test';
import { validateRecord, replayed } from '@/core/lib/game';
import { seededRandom } from '@/core/lib/random';
import stored from '../../fixtures/practice/test-v1.json';
import { answered, listOf, playRound, SOURCE, start, WEEK } from './support';

const testOf = (list, memory = new Map(), homework = undefined) =>
  replayed(practiceGame, {
    list: stored.list,
    test: stored.test,
    ...dealTest(list, SOURCE, memory, seededRandom(1), homework),
    moves: [],
  });

test('a test asks for each word once, in writing, corrects none, and logs them all', () => {
  const dealt = testOf(WEEK);
  const asked = [];
  const slips = { σχολείο: 'σχολίο', κύμα: '' };
  const played = playRound(dealt, new Map(), 0, ({ word, question, mistake }) => {
    asked.push([word.spelling, question.step, mistake]);
    return slips[word.spelling] ?? word.spelling;
  });

  expect(asked.sort()).toEqual(
    WEEK.entries.map(({ spelling }) => [spelling, 'write', null]).sort(),
  );
  expect(practiceGame.outcome(played)).toMatchObject({ category: 'test', figure: 13 });
  const answers = practiceGame.answers(played);
  expect(answers).toHaveLength(15);
  expect(answers).toContainEqual(
    expect.objectContaining({
      subject: 'el/σχολείο',
      step: 'write',
      result: 'wrong',
      typed: 'σχολίο',
    }),
  );
  const redo = replayed(practiceGame, mistakesRound(played.record, played.state)).state;
  expect([redo.isTest, redo.words.length]).toEqual([false, 2]);
});

test('a test asks for an article, but not in the gap of a sentence', () => {
  const { words } = testOf(listOf('el', 'το δώρο = Πήρα ένα ___.', 'το νερό = water')).record;
  const asked = words.map(({ spelling, conventions }) => [spelling, conventions.articles]);
  expect(Object.fromEntries(asked)).toEqual({ 'το δώρο': false, 'το νερό': true });
});

test('a stored test goes on from the word after a mistake', () => {
  expect(turnOf(validateRecord(practiceGame, stored).state)).toMatchObject({
    word: { spelling: 'σχολείο' },
    mistake: null,
  });
});

test('a test is of the words met so far, or of the whole homework, and of 20 unless the teacher set more', () => {
  const list = listOf('en', ...Array.from({ length: 30 }, (_, at) => `owl${'s'.repeat(at)}`));
  const memory = new Map();
  const sizes = () =>
    [undefined, {}, { testSize: 25 }].map(
      (homework) => testOf(list, memory, homework).record.words.length,
    );
  expect(sizes()).toEqual([20, 20, 25]);
  playRound(start(list, memory, 1, seededRandom(1)), memory, 1);
  expect(sizes()).toEqual([5, 20, 25]);
});

test('seven missing accents are eight words with the right letters', () => {
  const list = listOf('el', ...WEEK.entries.slice(0, 8).map(({ spelling }) => spelling));
  const bare = ({ word: { spelling } }) =>
    spelling === 'όμως' ? spelling : spelling.normalize('NFD').replace(/\p{M}/gu, '');
  const { state } = playRound(testOf(list), new Map(), 1, bare);
  expect(totalOf(answersOfTest(state).map(({ score }) => score))).toEqual({
    asked: 8,
    right: 1,
    accents: 7,
  });
});

test('a correction reaches a test in progress: answers are marked again, and removed words go', () => {
  const record = testOf(
    listOf('de', 'der Katze', 'die Maus', 'der Kuh', 'das Tier', 'der Hund'),
  ).record;
  const words = record.words.toSorted((a, b) =>
    a.spelling.slice(4).localeCompare(b.spelling.slice(4)),
  );
  let played = replayed(practiceGame, { ...record, words });
  for (const typed of ['der Hund', 'die Katze']) played = answered(played, typed).value;
  const now = { 'der Katze': 'die Katze', 'der Kuh': 'die Kuh', 'die Maus': 'die Maus' };
  const corrected = correctedTest(
    played.record,
    played.state,
    ({ spelling }) => now[spelling] && { spelling: now[spelling] },
  );
  const { state } = playRound(replayed(practiceGame, corrected), new Map(), 1);
  expect(answersOfTest(state).map(({ typed, isRight }) => `${typed} ${isRight}`)).toEqual([
    'die Katze true',
    'die Kuh true',
    'die Maus true',
  ]);
});
