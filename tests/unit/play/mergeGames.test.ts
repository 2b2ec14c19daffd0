import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { ok } from '@/lib/result';
import { readGame } from '@/play/gameStore';
import { mergeGames } from '@/play/mergeGames';

const won = { result: 'won', category: 'easy', figure: 40 };
const lost = { ...won, result: 'lost' };
const row = (id, time, outcome = null) => ({
  id,
  game: 'duel',
  version: 1,
  revision: 5,
  time,
  status: 'open',
  summary: {},
  outcome,
  record: `at ${time}`,
});

test.each([
  [
    'a later copy replaces the game, and makes an open tab stale',
    row('a', 1),
    row('a', 2),
    1,
    { record: 'at 2', revision: 6 },
  ],
  ['an earlier copy changes nothing', row('b', 2), row('b', 1), 0, { record: 'at 2', revision: 5 }],
  [
    'the outcome that was counted here stands',
    row('c', 1, lost),
    row('c', 2, won),
    1,
    { record: 'at 2', outcome: lost },
  ],
  ['an outcome that was reset comes back', row('d', 1), row('d', 1, won), 1, { outcome: won }],
])('%s', async (_, here, arriving, changed, expected) => {
  await mergeGames([here]);
  expect(await mergeGames([arriving])).toEqual(ok(changed));
  expect((await readGame(here.id)).value).toMatchObject(expected);
  expect(await mergeGames([arriving])).toEqual(ok(0));
});
