import 'fake-indexeddb/auto';
import { strToU8, zipSync } from 'fflate';
import { beforeEach, expect, test, vi } from 'vitest';
import { readClass, readOverview } from '@/features/classroom/reading';
import { receive } from '@/features/classroom/receiving';
import { routeOfResult } from '@/kit/results/resultLink';
import { removeResults, renamePupil } from '@/features/classroom/resultStore';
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
  (await readClass(list)).value?.table.rows.map(({ pupil }) => pupil.name);

vi.stubGlobal('navigator', {});
vi.stubGlobal('localStorage', { getItem: () => null });
vi.mock('@workers/lists?worker', () => ({ default: null }));
beforeEach(() =>
  withDatabase((database) =>
    Promise.all(['results', 'removedResults', 'pupils'].map((store) => database.clear(store))),
  ),
);

test('the same result twice changes nothing', async () => {
  expect(await add(MARIA, MARIA)).toEqual(['added', 'known']);
  expect(await add(NIKOS, MARIA)).toEqual(['added', 'known']);
  expect(await names('week12')).toEqual(['Μαρία', 'Νίκος']);
});

test('results for a list that is not here are kept with the words that they carry', async () => {
  await add(MARIA, NIKOS);
  const { name, id, table } = (await readClass('week12')).value;
  expect([name, id]).toEqual(['week12', undefined]);
  expect(table.columns.map(({ word }) => word).sort()).toEqual(['γάτα', 'λύκος', 'ψάρι']);
  expect((await readOverview()).value).toMatchObject([{ name: 'week12', pupils: { size: 2 } }]);
});

test('a pupil whom the teacher has renamed keeps that name next week', async () => {
  await add(MARIA, NIKOS);
  await renamePupil(MARIA.pupil, 'Μαρία Π.');
  await add(MARIA, result('Μαρία', 'νερό', { list: 'week13', day: 7 }));
  expect(await names('week12')).toEqual(['Μαρία Π.', 'Νίκος']);
  expect(await names('week13')).toEqual(['Μαρία Π.']);
  expect((await readClass('week13')).value.missing).toEqual({ since: 'week12', names: ['Νίκος'] });
});

test('removing one result, or one list’s, leaves the others', async () => {
  await add(MARIA, NIKOS, result('Ζωή', 'νερό', { list: 'week123' }));
  await removeResults(...keyOf(MARIA));
  expect(await names('week12')).toEqual(['Νίκος']);
  await removeResults('week12');
  expect([await names('week12'), await names('week123')]).toEqual([undefined, ['Ζωή']]);
});

test('a removed result stays removed when the chat is pasted again', async () => {
  await add(MARIA, NIKOS);
  await removeResults(...keyOf(MARIA));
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
