import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { range } from '@/core/lib/numbers';
import { inspect } from './support';

const folder = mkdtempSync(join(tmpdir(), 'crossword-'));
afterAll(() => rmSync(folder, { recursive: true }));

function crossword(text, ...flags) {
  writeFileSync(join(folder, 'list.txt'), text);
  const command = ['scripts/crossword.ts', join(folder, 'list.txt'), ...flags];
  return spawnSync('bun', command, { encoding: 'utf8' });
}

test('prints one grid in board form, the same for a seed, and names what it could not join', () => {
  const text = 'γάτα\nάλογο\nπαγωτό κρέμα\nκότα\nψυχή\n';
  const { stdout, stderr, status } = crossword(text, '--seed', '5');
  expect(inspect(stdout.trimEnd().split('\n'))).toMatchObject({
    runs: ['ΑΛΟΓΟ', 'ΓΑΤΑ', 'ΚΟΤΑ', 'ΠΑΓΩΤΟΚΡΕΜΑ'],
    pieces: 1,
  });
  expect([stderr, status]).toEqual(['Not joined: ΨΥΧΗ (ψυχή)\n', 0]);
  expect(crossword(text, '--seed=5').stdout).toBe(stdout);
});

const lettersFor = (number) =>
  [...String(number + 1e4)].map((digit) => 'abcdefghik'[digit]).join('');

test.each([
  ['an empty file', '', [], /empty/],
  ['a seed that is no number', 'cat', ['--seed', 'x'], /Usage/],
  ['an unknown flag', 'cat', ['--sede=1'], /Usage/],
  ['too many words', range(5001).map(lettersFor).join('\n'), [], /up to 5000 words/],
])('refuses %s', (_, text, flags, reason) => {
  const { stdout, stderr, status } = crossword(text, ...flags);
  expect([stdout, status]).toEqual(['', 1]);
  expect(stderr).toMatch(reason);
});
