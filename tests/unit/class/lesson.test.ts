import { expect, test } from 'vitest';
import { dealLines, dealTurns } from '@/core/lesson/dealing';
import { dictationStateOf, steppedBack, teamStateOf, withMove } from '@/core/lesson/lesson';
import { range } from '@/core/lib/numbers';
import { seededRandom } from '@/core/lib/random';
import { unpackEntries } from '@/core/words/packedEntries';

const list = (lines, language = 'el') => ({ language, entries: unpackEntries(lines.join('\n')) });
const terms = (count, missed = []) => ({ count, missed: new Map(missed) });
const WORDS = list('χειμώνας θάλασσα σχολείο ποτάμι παιδί ώρα ταξίδι φύλλο'.split(' '));

test('a miss passes on, and the teams still open the questions in turn', () => {
  const turns = range(2).map(() => ({ choices: ['a', 'b', 'c'], right: 2 }));
  const play = (...moves) =>
    moves.reduce(withMove, { activity: 'teams', teams: 3, turns, moves: [] });
  expect(teamStateOf(play(0, 0, null, 7, 1))).toMatchObject({ team: 2, missed: [0, 1], place: 0 });
  expect(teamStateOf(play(0, 1, 2, 2, null))).toMatchObject({ team: 1, scores: [0, 0, 1] });
  expect(teamStateOf(steppedBack(play(2))).scores).toEqual([0, 0, 0]);
  expect(teamStateOf(play(2, null, 2, null))).toMatchObject({ turn: undefined, scores: [1, 1, 0] });
});

test('a dictation is revealed one by one, or at the end', () => {
  const steps = (reveals) =>
    range(5).map((step) => {
      const { line, isRevealed } = dictationStateOf({ lines: ['a', 'b'], reveals, step });
      return isRevealed ? line?.toUpperCase() : line;
    });
  expect(steps('each')).toEqual(['a', 'A', 'b', 'B', undefined]);
  expect(steps('end')).toEqual(['a', 'b', 'A', 'B', undefined]);
});

test('a dictation’s hard letters are those marked, or those that the ear leaves open', () => {
  const pieces = (...lines) =>
    dealLines(list(lines), terms(9), seededRandom(1)).map((line) => line.pieces);
  expect(pieces('ο χειμ[ώ]νας', 'η θάλασσα')).toEqual([
    ['ο χειμ', 'ώ', 'νας'],
    ['η θάλα', 'σσ', 'α'],
  ]);
  expect(pieces('το νερό', 'η αυλή')).toEqual([
    ['το νερ', 'ό', ''],
    ['η ', 'αυ', 'λή'],
  ]);
  expect(pieces('Το νερό τρέχει.')).toEqual([['Το νερό τρέχ', 'ει', '.']]);
});

test.each([
  ['words', WORDS, 'letters'],
  ['a sentence', list(['Όταν βρέχει, μένουμε στο σπίτι.']), 'letters'],
  [
    'verbs',
    list(['go, went, gone\tπάω', 'put, put, put\tβάζω', 'learn, learnt/learned, learnt'], 'en'),
    'form',
  ],
  ['meanings', list(['cat\tγάτα', 'dog\tσκύλος', 'fox\tαλεπού'], 'en'), 'meanings'],
])('%s give twelve questions, each with one right choice', (_, words, task) => {
  const games = range(5).map((seed) => dealTurns(words, terms(12), seededRandom(seed)));
  expect(games.map(({ length }) => length)).toEqual([12, 12, 12, 12, 12]);
  expect(games.flat().map((turn) => turn.task)).toContain(task);
  for (const { choices, right } of games.flat()) {
    expect(choices.filter((choice) => choice === choices[right])).toHaveLength(1);
    expect(choices.length).toBeGreaterThan(1);
  }
});

test('a word that the class missed comes up more often', () => {
  const count = (missed) =>
    range(12)
      .flatMap((seed) => dealTurns(WORDS, terms(12, missed), seededRandom(seed)))
      .filter(({ before, hidden, after }) => before + hidden + after === 'ώρα').length;
  expect(count([['ώρα', 0.8]])).toBeGreaterThan(1.25 * count([]));
});
