import 'fake-indexeddb/auto';
import { strToU8, zipSync } from 'fflate';
import { beforeEach, expect, test, vi } from 'vitest';
import { readList, readOverview, readYear } from '@/features/classroom/reading';
import { receive } from '@/features/classroom/receiving';
import { routeOfResult } from '@/kit/results/resultLink';
import { giveCode, makeClass, savePupils } from '@/features/classroom/roster/editing';
import { putRows, readSchool } from '@/kit/results/classStore';
import { removeResults } from '@/kit/results/resultStore';
import { keyOf } from '@/core/results/result';
import { withDatabase } from '@/platform/database';
import { result } from './support';

const MARIA = result('Μαρία', 'γάτα>γατα ψάρι');
const NIKOS = result('Νίκος', 'γάτα λύκος');

async function add(...results) {
  const chat = (await Promise.all(results.map(routeOfResult))).join('\n');
  return (await receive(chat)).value.map(({ kind }) => kind);
}
const names = async (list) =>
  (await readList(list)).value?.view.table.rows.map(({ pupil }) => pupil.name);

vi.stubGlobal('navigator', {});
vi.stubGlobal('localStorage', { getItem: () => null });
vi.mock('@workers/lists?worker', () => ({ default: null }));
beforeEach(() =>
  withDatabase((database) =>
    Promise.all(
      ['results', 'removedResults', 'pupils', 'classes'].map((store) => database.clear(store)),
    ),
  ),
);

test('the same result twice changes nothing', async () => {
  expect(await add(MARIA, MARIA)).toEqual(['added', 'known']);
  expect(await add(NIKOS, MARIA)).toEqual(['added', 'known']);
  expect(await names('week12')).toEqual(['Μαρία', 'Νίκος']);
});

test('results for a list that is not here are kept with the words that they carry', async () => {
  await add(MARIA, NIKOS);
  const { name, listId, table } = (await readList('week12')).value.view;
  expect([name, listId]).toEqual(['week12', undefined]);
  expect(table.columns.map(({ word }) => word).sort()).toEqual(['γάτα', 'λύκος', 'ψάρι']);
  expect((await readOverview()).value.lists).toMatchObject([{ name: 'week12', count: 2 }]);
});

test('a pupil whom the teacher has renamed keeps that name next week', async () => {
  await add(MARIA, NIKOS);
  await putRows({ pupils: [{ id: MARIA.pupil, name: 'Μαρία Π.', time: 0 }] });
  await add(MARIA, result('Μαρία', 'νερό', { list: 'week13', day: 7 }));
  expect(await names('week12')).toEqual(['Μαρία Π.', 'Νίκος']);
  expect(await names('week13')).toEqual(['Μαρία Π.']);
});

test('a roster takes the results that are here, and a pupil takes them to another class', async () => {
  await add(MARIA, NIKOS, result('Ζωή', 'γάτα'));
  const ours = (await makeClass('Γ2', [{ name: 'MARIA' }, { name: 'Νίκος' }, { name: 'Νίκη' }]))
    .value;
  const theirs = (await makeClass('Δ1', [])).value;
  const senders = async ({ id }) =>
    (await readYear(id)).value.homework.flatMap(({ table }) =>
      table.rows.map(({ pupil }) => pupil.name),
    );
  const pupilCalled = async (name) =>
    (await readSchool()).value.pupils.find((each) => each.name === name);
  expect([(await senders(ours)).sort(), await names('week12')]).toEqual([
    ['MARIA', 'Νίκος'],
    ['Ζωή'],
  ]);

  await giveCode(NIKOS.pupil, await pupilCalled('Νίκη'));
  await savePupils([{ ...(await pupilCalled('MARIA')), class: theirs.id }]);
  expect([await senders(ours), await senders(theirs)]).toEqual([['Νίκη'], ['MARIA']]);
});

test('removing a result leaves the others', async () => {
  await add(MARIA, NIKOS, result('Ζωή', 'νερό', { list: 'week123' }));
  await removeResults([keyOf(MARIA)]);
  expect(await names('week12')).toEqual(['Νίκος']);
  await removeResults([keyOf(NIKOS)]);
  expect([await names('week12'), await names('week123')]).toEqual([undefined, ['Ζωή']]);
});

test('a removed result stays removed when the chat is pasted again', async () => {
  await add(MARIA, NIKOS);
  await removeResults([keyOf(MARIA)]);
  expect(await add(MARIA, NIKOS)).toEqual(['removed', 'known']);
  expect(await names('week12')).toEqual(['Νίκος']);
});

test('a chat that WhatsApp exported as a zip is read', async () => {
  const zip = zipSync({ '_chat.txt': strToU8(`Άννα: ${await routeOfResult(MARIA)}`) });
  expect((await receive(new File([zip], 'chat.zip'))).value).toEqual([
    { kind: 'added', result: MARIA },
  ]);
});

test('a text with no result, or past the limit, is refused with its cause', async () => {
  expect((await receive('Καλησπέρα! https://example.org/#/lists')).error).toBe('noLinks');
  expect((await receive(new File([new Uint8Array(21 * 2 ** 20)], ''))).error).toBe('tooLarge');
});
