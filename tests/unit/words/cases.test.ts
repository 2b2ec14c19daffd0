import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import cases from '../../fixtures/lists/cases.json';
import shapes from '../../fixtures/lists/real-shapes.json';
import { fixture, read, wordsOf } from './support';

const CAUSES = { 'empty.txt': 'empty', 'numbers.csv': 'noWords', 'worksheet.pdf': 'pdfDamaged' };

test.each(Object.entries(cases))('%s', async (name, expected) => {
  expect(await wordsOf(fixture(`cases/${name}`))).toEqual(CAUSES[name] ?? expected);
});

test.each(Object.entries(shapes))('%s', async (name, expected) => {
  const bytes = fixture(`real-shapes/${name}`);
  const { lack } = (await read(bytes)).value;
  // An old encoding is not guessed at: the reader says what is wrong.
  const isWestern = name === 'windows-1252.txt';
  expect(await wordsOf(bytes, isWestern ? { encoding: 'windows-1252' } : {})).toEqual(expected);
  expect(lack).toBe(isWestern ? 'wrongEncoding' : undefined);
});

const runWords = (name) =>
  spawnSync('bun', ['scripts/words.ts', `tests/fixtures/lists/cases/${name}`], {
    encoding: 'utf8',
  });

test('the command prints entries, and apart from them what it skipped', () => {
  const { stdout, stderr, status } = runWords('workbook.xlsx');
  expect(stdout).toBe(`${cases['workbook.xlsx'].join('\n')}\n`);
  expect(stderr).toContain('Α/Α, Λέξη, Σημασία');
  expect(status).toBe(0);
});

test.each([
  ['worksheet.pdf', 'PDF'],
  ['numbers.csv', 'no words'],
  ['absent.txt', 'not a file'],
])('the command refuses %s and names the cause', (name, cause) => {
  expect(runWords(name)).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining(cause),
    status: 1,
  });
});
