import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { keyOf } from '@/core/results/result';
import { homeworkBefore, homeworkOf, rollOf } from '@/core/results/roll';
import { hardWordsOf, tableOf } from '@/core/results/table';
import { spreadsheetOf } from '@/features/classroom/table/spreadsheet';
import { csvOf } from '@/core/words/csv';
import { result } from './support';

const roll = (results, before = []) => rollOf(results, before, [...results, ...before].map(keyOf));
const table = (spellings, results, language = 'el') =>
  tableOf({ entries: spellings.map((spelling) => ({ spelling })), language }, roll(results));
const scores = ({ rows }) =>
  rows.map(({ pupil, attempt, right, asked }) => `${pupil.name} #${attempt} ${right}/${asked}`);

describe('the table', () => {
  test('puts a second try under the first, and keeps namesakes apart', () => {
    const results = [
      result('Μαρία', 'γάτα ψάρι', { day: 3 }),
      result('Μαρία', 'γάτα> ψάρι>', { id: 'other', day: 2 }),
      result('Άρης', 'γάτα ψάρι', { day: 4 }),
      result('Μαρία', 'γάτα ψάρι>ψάρη', { day: 1 }),
    ];
    expect(scores(table(['γάτα', 'ψάρι'], results))).toEqual([
      'Άρης #1 2/2',
      'Μαρία #1 1/2',
      'Μαρία #2 2/2',
      'Μαρία (2) #1 0/2',
    ]);
  });

  test('marks another edition against the list as it is now', () => {
    const old = result('Άρης', 'χιμώνας σχολείο>σχολίο ταξείδι>ταξίδι λύκος');
    const now = table(['χειμώνας', 'το σχολείο (ουσ.)', 'ταξίδι', 'γάτα'], [old]);
    expect(now.rows[0].cells).toEqual([
      { word: 'χειμώνας', typed: 'χιμώνας' },
      { word: 'το σχολείο', typed: 'σχολίο' },
      { word: 'ταξίδι' },
      undefined,
    ]);
    expect(now.rows[0].uncounted).toEqual([{ word: 'λύκος' }]);
  });

  test('counts "die Katze" as right once "der Katze" has been corrected', () => {
    const results = [result('Eva', 'der_Katze>die_Katze'), result('Udo', 'der_Katze')];
    const sheet = spreadsheetOf(table(['die Katze'], results, 'de'));
    expect(sheet.map((row) => row.at(-1))).toEqual(['die Katze', '✓', '✗ der Katze']);
  });

  test('tells words apart that differ only in their article', () => {
    const { rows } = table(['die See', 'der See'], [result('Udo', 'der_See>Se')], 'de');
    expect(rows[0].cells).toEqual([undefined, { word: 'der See', typed: 'Se' }]);
  });

  test('finds the hardest words by each pupil’s first answer to them', () => {
    const results = [
      result('Α', 'γάτα χειμώνας>χειμόνας'),
      result('Α', 'γάτα>γατα χειμώνας ψάρι>ψάρη', { day: 1 }),
      result('Β', 'γάτα χειμώνας>χιμώνας ψάρι'),
      result('Γ', 'γάτα χειμώνας>χιμώνας ψάρι'),
      result('Δ', 'γάτα χειμώνας> ψάρι'),
    ];
    const misspellings = [
      { typed: 'χιμώνας', count: 2 },
      { typed: 'χειμόνας', count: 1 },
    ];
    expect(hardWordsOf(table(['γάτα', 'ψάρι', 'χειμώνας'], results))).toMatchObject([
      { word: 'χειμώνας', missed: 4, asked: 4, misspellings },
      { word: 'ψάρι', missed: 1, asked: 4 },
    ]);
  });

  test('goes into a spreadsheet in columns, with nothing that it would run', () => {
    const results = [result('=1+1;@a,"b"', 'γάτα>=A1;-2 ψάρι')];
    const text = csvOf(spreadsheetOf(table(['γάτα', 'ψάρι', 'λύκος'], results)));
    expect(Papa.parse(text.trim(), { delimiter: ';' }).data).toEqual([
      ['Pupil', 'Try', 'Date', 'Right', 'Out of', 'γάτα', 'ψάρι', 'λύκος'],
      [
        `'=1+1;'@a,"b"`,
        '1',
        expect.stringMatching(/^2027-01-1\d$/),
        '1',
        '2',
        "✗ =A1;'-2",
        '✓',
        '',
      ],
    ]);
  });
});

describe('who is missing', () => {
  const sent = (list, day, ids) =>
    ids
      .split(' ')
      .map((id) => result(id.replace(/\d/, ''), 'γάτα', { id, list, day: day + id.length / 9 }));
  const missing = (now, before) =>
    roll(sent('now', 7, now), sent('before', 0, before))
      .filter(({ results }) => results.length === 0)
      .map(({ name }) => name);

  test('is whoever sent a result for the list before', () => {
    expect(missing('Άρης Ζωή', 'Νίκος Άρης Ελένη')).toEqual(['Ελένη', 'Νίκος']);
  });

  test('keeps the number of a namesake', () => {
    expect(missing('Μαρία', 'Μαρία Μαρία2')).toEqual(['Μαρία (2)']);
    expect(missing('Μαρία2', 'Μαρία Μαρία2')).toEqual(['Μαρία']);
  });

  test('is not a pupil who has a new phone', () => {
    expect(missing('Άρης μαρια2', 'Άρης Μαρία')).toEqual([]);
  });

  test('looks past another class, and past a list that one pupil chose', () => {
    const all = homeworkOf(
      [
        ...sent('ours1', 0, 'Α Β Γ Δ'),
        ...sent('theirs', 1, 'Χ Ψ Ω'),
        ...sent('animals', 3, 'Α'),
        ...sent('ours2', 7, 'Α Β Γ'),
        ...sent('ours1', 9, 'Ε'),
      ].map(keyOf),
    );
    const before = (list) => homeworkBefore(list, all)?.list;
    expect(['ours2', 'theirs', 'ours1', 'new'].map(before)).toEqual([
      'ours1',
      undefined,
      undefined,
      'ours2',
    ]);
  });
});
