import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { beforeEach, expect, test, vi } from 'vitest';
import { withListIds } from '@/app/backup/listIds';
import { LADDER } from '@/platform/ladder';

vi.stubGlobal('navigator', { languages: ['en'] });
vi.stubGlobal('localStorage', { getItem: () => null, setItem: () => undefined });
vi.mock('@workers/lists?worker', () => ({ default: null }));

// A built-in list, which the preferences of version 1 name, can't be fetched here.
const fixture = (name) => ({
  ...JSON.parse(readFileSync(`tests/fixtures/backup/${name}.json`, 'utf8')),
  preferences: {},
});
const V2 = fixture('v2');
const ANSWER = { source: 'practice/x', subject: 'en/owl', step: 'write', result: 'right' };

let app;
beforeEach(async () => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.resetModules();
  const modules = await Promise.all([
    import('@/app/backup/backup'),
    import('@/app/backup/parts'),
    import('@/app/backup/restore'),
    import('@/kit/results/resultStore'),
    import('@/kit/results/classStore'),
    import('@/kit/players/log'),
    import('@/kit/players/players'),
    import('@/kit/players/roster'),
  ]);
  app = Object.assign({}, ...modules);
}, 30_000);

async function plan(content) {
  const backup = await app.readBackup(new Blob([JSON.stringify(content)]));
  return (await app.planRestore(backup.value)).value;
}
async function restore(content, answers) {
  const planned = await plan(content);
  const restored = await app.restore({ ...planned, matches: answers ?? planned.matches }, vi.fn());
  expect(restored.ok).toBe(true);
}
const call = async (name) => app.renamePlayer((await app.loadPlayers()).value, name);
const names = () => app.players.value.map(app.nameOf).sort();
const ownerOfAnswer = async () =>
  (await app.readRows()).rows.events.find(({ subject }) => subject === ANSWER.subject).owner;

test.each(['v1', 'v2'])(
  'a child with no name keeps their work through a backup %s',
  async (name) => {
    const { id } = (await app.loadPlayers()).value;
    await app.logAnswers([ANSWER]);
    expect(await plan(fixture(name))).toMatchObject({ doubtful: [{ id }], matches: new Map() });
    await restore(fixture(name));
    expect([app.playerId.value, await ownerOfAnswer()]).toEqual([id, id]);
    expect((await app.readRows()).rows.games.filter(({ owner }) => owner === id)).toEqual([]);
    expect((await plan(fixture(name))).doubtful).toEqual([]);
  },
);

test('a name typed before the restore makes no second player', async () => {
  await call('pupil b');
  expect((await plan(V2)).doubtful).toEqual([]);
  await restore(V2);
  expect([names(), app.currentPlayer.value.name]).toEqual([['Pupil A', 'Pupil B'], 'Pupil B']);
});

test('a namesake who has worked is suggested, and is numbered if another child', async () => {
  await call('Pupil B');
  await app.logAnswers([ANSWER]);
  const { doubtful, matches } = await plan(V2);
  expect(matches.get(doubtful[0].id)).toBe(V2.players.find(({ name }) => name === 'Pupil B').id);
  await restore(V2, new Map());
  expect(names()).toEqual(['Pupil A', 'Pupil B', 'Pupil B (2)']);
  expect(await ownerOfAnswer()).toBe(doubtful[0].id);
});

test('the name that the teacher gave a pupil comes out of a database of version 2', async () => {
  const old = await openDB('tetradio', 2, {
    upgrade: (database, _from, _to, upgrade) =>
      LADDER.slice(0, 2).forEach((step) => step(database, upgrade)),
  });
  const [row] = V2.results;
  await old.put('results', { ...row, alias: 'Anna P.' });
  old.close();
  expect((await app.readSchool()).value.pupils).toMatchObject([{ id: row.pupil, name: 'Anna P.' }]);
  expect((await app.readResultsOf([row.pupil])).value).toHaveLength(1);
  const [{ answers }] = (await app.readResults(row.list)).value;
  expect(answers.map(({ isRight }) => isRight)).toEqual([false, true, true]);
});

test('and out of a backup of version 2', async () => {
  await restore({ ...V2, results: [{ ...V2.results[0], alias: 'Anna P.' }] });
  expect((await app.readSchool()).value.pupils).toMatchObject([{ name: 'Anna P.' }]);
});

test('a backup of version 3 comes back whole', async () => {
  const backup = fixture('v3');
  await restore(backup);
  expect(JSON.parse(await (await app.makeBackup()).value.content.text())).toEqual(backup);
});

test('an older backup brings back no class, pupil or homework that was removed', async () => {
  const backup = fixture('v3');
  await restore(backup);
  const school = (await app.readSchool()).value;
  expect(Object.values(school).map(({ length }) => length)).not.toContain(0);
  await app.removeRows(school);
  await restore(backup);
  expect((await app.readSchool()).value).toEqual({ classes: [], pupils: [], assignments: [] });
  const { classes, pupils } = (await app.readRows()).rows;
  expect([...classes, ...pupils].filter((row) => 'name' in row)).toEqual([]);
});

test('and a removal in a backup removes nothing here', async () => {
  const backup = fixture('v3');
  await restore(backup);
  const classes = backup.classes.map(({ id }) => ({ id, isRemoved: true, time: 9e12 }));
  await restore({ ...backup, classes });
  expect((await app.readSchool()).value.classes).toEqual(backup.classes);
});

test('a list’s id is rewritten in its fields, and not in a word that spells it', () => {
  const rows = (id) => ({
    games: [
      {
        summary: { testOf: id },
        record: { listId: id, list: { id }, words: [{ spelling: 'pets', list: id }] },
      },
    ],
    events: [{ source: `practice/${id}`, list: id, subject: 'en/pets', typed: 'pets' }],
    options: [
      { name: 'practice.list', value: { id } },
      { name: 'duel.options', value: { listId: id } },
    ],
  });
  expect(withListIds(rows('pets'), new Map([['pets', 'local']]))).toEqual(rows('local'));
});
