import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { afterAll, expect, test } from 'vitest';
import { reference } from './games';

const duel = spawn('bun', ['run', '--silent', 'duel'], { stdio: ['pipe', 'pipe', 'inherit'] });
const answers = createInterface({ input: duel.stdout })[Symbol.asyncIterator]();
afterAll(() => duel.stdin.end());

async function send(line) {
  duel.stdin.write(`${line}\n`);
  return JSON.parse((await answers.next()).value);
}

const { game } = reference;
const ask = (played, request) =>
  send(JSON.stringify({ ...game, moves: game.moves.slice(0, played), ...request }));

test('it lists the legal moves', async () => {
  const { moves } = await ask(4, { ask: 'moves', note: 'a field that the app added' });
  expect(moves).toHaveLength(reference.legalMoveCounts[4]);
  expect(moves).toContainEqual({ ...game.moves[4], points: 11 });
});

test('it plays a move, or null where no word fits', async () => {
  const request = { ask: 'move', level: 'classic' };
  expect(await ask(16, request)).toEqual({ move: { ...game.moves[16], points: 2 } });
  expect(await ask(17, request)).toEqual({ move: null });
});

test('the expert adds its value, its depth and whether that is exact', async () => {
  const request = { ask: 'move', level: 'expert' };
  const solved = await ask(15, { ...request, ms: 30_000 });
  expect(Object.keys(solved)).toEqual(['move', 'value', 'depth', 'exact']);
  expect(solved).toMatchObject({ value: reference.exactValues[15], exact: true });
  expect(await ask(1, { ...request, ms: 0 })).toMatchObject({
    move: { dir: 'down' },
    exact: false,
  });
  expect(await ask(17, request)).toEqual({ move: null });
});

test('it names an illegal move and its index', async () => {
  const moves = [game.moves[0], { ...game.moves[1], row: 2 }];
  expect(await ask(0, { ask: 'moves', moves })).toEqual({ error: 'clash', at: 1 });
});

test.each([
  [{}, /^ask/],
  [{ ask: 'move', level: 'wizard' }, /^level/],
  [{ ask: 'move', level: 'easy', ms: -1 }, /^ms/],
  [{ ask: 'moves', size: 10 }, /odd/],
  [{ ask: 'moves', version: 2 }, /^version/],
  [{ ask: 'moves', opening: 'ΓΑΤΑ' }, /not in the deal/],
  [{ ask: 'moves', moves: [{ word: 'ΩΡΑ' }] }, /^moves/],
])('it refuses %j', async (request, message) => {
  expect(await ask(0, request)).toEqual({
    error: 'bad-request',
    message: expect.stringMatching(message),
  });
});

test('it answers every line that is no request, and reads on', async () => {
  for (const line of ['{', '', 'null', '[]', '7']) {
    expect(await send(line)).toMatchObject({ error: 'bad-request' });
  }
  expect((await ask(0, { ask: 'moves' })).moves).toHaveLength(10);
});
