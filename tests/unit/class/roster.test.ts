import { describe, expect, test } from 'vitest';
import { hardEntriesOf } from '@/core/results/hardWords';
import { isLikeName, matchStrangers } from '@/core/results/matching';
import { paperAnswer, wrongPlaces } from '@/core/results/paper';
import { slipsOf, stillMissed } from '@/core/results/progress';
import { keyOf } from '@/core/results/result';
import { homeworkOf, rollOf } from '@/core/results/roll';
import { namesIn } from '@/core/results/roster';
import { tableOf } from '@/core/results/table';
import { answer, result } from './support';

const pupil = (name, own = 'c2', codes = []) => ({ id: `${own} ${name}`, name, class: own, codes });
const set = (id, own, rest) => ({ id, list: 'week12', class: own, since: 0, ...rest });
const sent = (name, homework, options) => ({ ...result(name, 'γάτα', options), homework });
const table = (spellings, results, terms) =>
  tableOf(
    { entries: spellings.map((spelling) => ({ spelling })), language: 'el' },
    rollOf(results),
    terms,
  );

test('a roster is read as it is pasted', () => {
  expect(namesIn('1.\tΠαππά\tΜαρία\r\n\r\n2) Νίκος\n- Ζωή ')).toEqual([
    'Παππά Μαρία',
    'Νίκος',
    'Ζωή',
  ]);
  expect(namesIn('Anna, Ben; Carl')).toEqual(['Anna', 'Ben', 'Carl']);
  expect(namesIn('Smith, Anna\nJones, Ben')).toEqual(['Smith, Anna', 'Jones, Ben']);
});

describe('a name', () => {
  test.each([
    ['Γιώργος', 'Yorgos'],
    ['Γιώργος', 'giwrgos'],
    ['Χρήστος', 'Christos'],
    ['Χρήστος', 'hristos'],
    ['Ευαγγελία', 'Evangelia'],
    ['Σοφία', 'SOPHIA'],
    ['Θανάσης', 'Thanassis'],
    ['Κωνσταντίνος', 'Constantinos'],
    ['Παππά Μαρία', 'μαρια π.'],
    ['Zoë', 'ZOE'],
  ])('%s is %s', (one, other) => expect(isLikeName(one, other)).toBe(true));

  test.each([
    ['Μαρία', 'Μάριος'],
    ['Άννα', 'Αννίτα'],
    ['Μαρία Π.', 'Μαρία Κ.'],
    ['Μαρία Π.', 'Νίκος Π.'],
    ['Μαρία', '🙂'],
  ])('%s is not %s', (one, other) => expect(isLikeName(one, other)).toBe(false));
});

describe('a first result', () => {
  const matched = (
    results,
    pupils,
    assignments = [set('ours', 'c2'), set('theirs', 'd1')],
    keys = [],
  ) =>
    matchStrangers(results, pupils, assignments, [...keys, ...results.map(keyOf)]).map(
      ({ id }) => id,
    );

  test('goes to the class that its homework was set for', () => {
    expect(matched([sent('Nikos', 'theirs')], [pupil('Νίκος'), pupil('Νίκος', 'd1')])).toEqual([
      'd1 Νίκος',
    ]);
  });

  test('is left to the teacher if two pupils have its name', () => {
    expect(matched([sent('Μαρία', 'ours')], [pupil('Μαρία'), pupil('Μαρία Π.')])).toEqual([]);
  });

  test('of a new phone is the same pupil’s, unless the old one sent that list too', () => {
    const roster = [pupil('Νίκος', 'c2', ['old'])];
    const results = [sent('Νίκος', 'ours')];
    expect(matched(results, roster, undefined, [['week11', 'old', 0]])).toEqual(['c2 Νίκος']);
    expect(matched(results, roster, undefined, [['week12', 'old', 0]])).toEqual([]);
  });

  test('of a list that no class was set is not taken by another class’s namesake', () => {
    const results = ['Νίκος', 'Ζωή', 'Άρης'].map((name) => sent(name));
    expect(matched(results, [pupil('Νίκος')], [])).toEqual([]);
    expect(matched(results, [pupil('Νίκος'), pupil('Ζωή')], [])).toHaveLength(2);
  });
});

test('two parts of a list are two homeworks, and nobody is missing from one pupil’s own list', () => {
  const roster = ['Α', 'Β', 'Γ'].map((name) => pupil(name, 'c2', [sent(name).pupil]));
  const results = [sent('Α', 'one'), sent('Β', 'two'), sent('Γ', undefined, { list: 'animals' })];
  const homework = homeworkOf(roster, [set('two', 'c2', { since: 2 }), set('one', 'c2')], results);
  expect(
    homework.map(({ id, isForAll, roll }) => [
      id,
      isForAll,
      roll.map((each) => each.results.length),
    ]),
  ).toEqual([
    ['one', true, [1, 0, 0]],
    ['two', true, [0, 1, 0]],
    ['animals', false, [0, 0, 1]],
  ]);
});

test('a part that was set has only its own columns, in today’s spelling', () => {
  const assignment = { words: ['ταξείδι'], direction: 'word' };
  expect(table(['γάτα', 'ταξίδι'], [], { assignment }).columns).toMatchObject([{ word: 'ταξίδι' }]);
});

test('a spelling is accepted for one pupil or for all, in a sentence too', () => {
  const sentence = 'Το αυγό είναι άσπρο.';
  const results = ['Α', 'Β'].map((name) =>
    result(name, 'x', {
      answers: [answer('αυγό', 'αβγό'), answer(sentence, 'Το αβγό ίναι άσπρο.')],
    }),
  );
  const scores = (rest) =>
    table(['αυγό', sentence], results, {
      acceptances: [{ word: 'αυγό', typed: 'αβγό', pupil: '', isAccepted: true, ...rest }],
    }).rows.map(({ score }) => score.right);
  expect(scores()).toEqual([4, 4]);
  expect(scores({ pupil: results[1].pupil })).toEqual([2, 4]);
  expect(scores({ isAccepted: false })).toEqual([2, 2]);
});

test('a paper test keeps the teacher’s verdicts through a correction, and comes before a phone’s', () => {
  const sentence = 'Το ποτάμι είναι κρύο.';
  const [word, dictated] = table(['ταξείδι', sentence], []).columns;
  const answers = [paperAnswer(word, []), paperAnswer(dictated, [1, 3])];
  expect(wrongPlaces(answers[1].typed)).toEqual([1, 3]);
  const paper = { ...result('Α', 'x', { answers, day: 3 }), enteredAt: 1 };
  const marked = table(['ταξίδι', sentence], [result('Α', 'ταξείδι>ταξίδι'), paper]);
  expect(marked.rows[0].score).toEqual({ asked: 5, right: 3, accents: 0 });
  expect(hardEntriesOf([marked]).map((each) => each.word)).toEqual(['ποτάμι', 'κρύο']);
});

test('a pupil’s slips are counted by kind, and a word that was later right is no longer missed', () => {
  const tables = [
    table(['χειμώνας', 'θάλασσα'], [result('Α', 'χειμώνας>χιμόνας θάλασσα>θάλασα')]),
    table(['χειμώνας', 'παιδί'], [result('Α', 'χειμώνας παιδί>πεδι', { day: 7 })]),
  ];
  expect(Object.fromEntries(slipsOf(tables).map(({ kind, count }) => [kind, count]))).toEqual({
    i: 1,
    o: 1,
    e: 1,
    double: 1,
    accent: 1,
  });
  expect(stillMissed(tables)).toEqual(['παιδί', 'θάλασσα']);
});
