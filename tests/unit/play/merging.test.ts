import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { mergeRows } from '@/app/backup/parts';
import { readGame } from '@/kit/session/gameQueries';

const won = { result: 'won', category: 'easy', figure: 40 };
const lost = { ...won, result: 'lost' };
const row = (id, time, outcome = null) => ({
  id,
  owner: 'first',
  game: 'duel',
  version: 1,
  revision: 5,
  time,
  status: 'open',
  summary: {},
  outcome,
  record: `at ${time}`,
});
const merge = async (game) => (await mergeRows({ games: [game] })).value.games;

test.each([
  [
    'a later copy replaces the game, and makes an open tab stale',
    row('a', 1),
    row('a', 2),
    1,
    { record: 'at 2', revision: 6 },
  ],
  ['an earlier copy changes nothing', row('b', 2), row('b', 1), 0, { record: 'at 2', revision: 5 }],
  ['a later copy brings its outcome', row('c', 1, lost), row('c', 2, won), 1, { outcome: won }],
])('%s', async (_, here, arriving, updated, expected) => {
  expect(await merge(here)).toEqual({ added: 1, updated: 0 });
  expect(await merge(arriving)).toEqual({ added: 0, updated });
  expect((await readGame(here.id)).value).toMatchObject(expected);
  expect(await merge(arriving)).toEqual({ added: 0, updated: 0 });
});
