import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { across, boardOf } from './support';

test('`bun run tiles` answers each line, and names what is wrong with a bad one', () => {
  const folder = mkdtempSync(`${tmpdir()}/tetradio-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(`${folder}/words.txt`, '\uFEFFφως\r\nφώτα\r\nως\r\n');
  const position = {
    language: 'el',
    words: `${folder}/words.txt`,
    layout: Array(15).fill('.'.repeat(15)),
    board: boardOf(across(7, 7, 'Ωσ')).match(/.{15}/g),
    rack: 'Φ',
  };
  const bad = [
    [{ rack: 'ΦΦ' }, /tiles/],
    [{ rack: 'φ' }, /tiles/],
    [{ board: ['.'] }, /^board/],
    [{ words: folder }, /^words/],
    [{ words: 'LICENSE' }, /^words.*language/],
    [{ layout: position.board }, /^layout/],
  ];
  const requests = [
    { ask: 'moves' },
    { ask: 'move', level: 'easy' },
    { ask: 'self-play', games: 2 },
    ...bad.map(([change]) => ({ ask: 'moves', ...change })),
  ];
  const input = [...requests.map((each) => JSON.stringify({ ...position, ...each })), '{'].join(
    '\n',
  );
  const output = execFileSync('bun', ['run', '--silent', 'tiles'], { input, encoding: 'utf8' });

  const move = { ...across(7, 6, 'ΦΩσ'), points: 11 };
  const refusal = (message) => ({ error: 'bad-request', message: expect.stringMatching(message) });
  expect(
    output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { moves: [move] },
    { move },
    { turns: expect.any(Number), meanScore: expect.any(Number) },
    ...bad.map(([, message]) => refusal(message)),
    refusal(/JSON/),
  ]);
});
