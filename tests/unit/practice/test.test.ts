import { expect, test } from 'vitest';
import { practiceGame } from '@/games/practice/game';
import { mistakesRound, turnOf } from '@/games/practice/rules/round';
import { dealTest } from '@/games/practice/rules/test';
import { validateRecord, replayed } from '@/core/lib/game';
import { seededRandom } from '@/core/lib/random';
import stored from '../../fixtures/practice/test-v1.json';
import { listOf, playRound, WEEK } from './support';

test('a test asks for each word once, in writing, corrects none, and logs them all', () => {
  const dealt = replayed(practiceGame, {
    ...stored,
    ...dealTest(WEEK, seededRandom(1)),
    moves: [],
  });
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

test('a stored test goes on from the word after a mistake', () => {
  expect(turnOf(validateRecord(practiceGame, stored).state)).toMatchObject({
    word: { spelling: 'σχολείο' },
    mistake: null,
  });
});

test('a list of more than 200 words has no test', () => {
  const ofLength = (length) => listOf('en', ...Array.from({ length }, () => 'owl'));
  expect(dealTest(ofLength(200), seededRandom(1)).words).toHaveLength(200);
  expect(dealTest(ofLength(201), seededRandom(1))).toBeUndefined();
});
