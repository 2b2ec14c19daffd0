import 'fake-indexeddb/auto';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { encodeDictionary, openDictionary } from '@/core/words/dictionary';
import { exportList } from '@/core/words/exportList';
import { packEntries, unpackEntries } from '@/core/words/packedEntries';
import { withMarksSquared } from '@/core/words/proofreading';
import { joinedLists, swappedList } from '@/core/words/remake';
import { tidySettings } from '@/core/words/settings';
import { tidyEntry } from '@/core/words/tidy';
import { backedUpListSchema, mergeLists, readAllLists } from '@/kit/lists/backup';
import { edited, newList, updated, withUpdateUndone } from '@/kit/lists/editions';
import { fileFromLink, routeOfExport } from '@/kit/lists/import/incoming';
import { deleteList, readStoredList, writeList } from '@/kit/lists/listStore';
import { withDatabase } from '@/platform/database';
import third from '../../fixtures/lists/v3/stored.json';
import { fixture, read } from '../words/support';

vi.stubGlobal('navigator', {});

const NOW = 1_798_200_000_000;
const ORIGIN = { identity: 'k3f9a1x7', edition: 62_510_400 };
const SETTINGS = { ...third.summary.settings, ignoresForms: true };
/** Each kind as a teacher types it, and the line of the list that it makes. */
const KINDS = [
  ['χειμώνας - η πιο κρύα εποχή', 'χειμώνας\tη πιο κρύα εποχή'],
  ['αυγό/αβγό'],
  ['car park / parking lot'],
  ['take a bath/shower'],
  ['neighbo(u)r'],
  ['καινούρ(γ)ιος'],
  ['take care of sb/sth'],
  ['listen (to)'],
  ['neither…nor'],
  ["I don't mind"],
  ['go, went, gone - πηγαίνω', 'go, went, gone\tπηγαίνω'],
  ['ο μαθητής, οι μαθητές'],
  ['An ___ flew over the hill. (eagle)', 'eagle\tAn ___ flew over the hill.'],
  ['απλ[ώ]νω'],
  ['δηλ(ώνω)'],
  ['Όταν βρέχει, μένουμε στο σπίτι.'],
  ['η 28η Οκτωβρίου'],
].map(([typed, line = typed]) => [typed, line]);
const PACKED = KINDS.map(([, line]) => line).join('\n');
const homework = (more) =>
  newList(
    'week',
    { name: 'Week', language: 'el', packed: PACKED, hasOwnName: false, ...more },
    NOW,
  );

test.each(KINDS)('%s survives the editor and a paste', async (typed, line) => {
  expect(packEntries([tidyEntry(...typed.split(' - '))])).toBe(line);
  expect(packEntries((await read(typed)).value.entries)).toBe(line);
});

test('sentences a line each stay whole', async () => {
  const text = 'Όταν βρέχει, μένουμε στο σπίτι.\nΟ ήλιος λάμπει.\nΠού πήγε η γάτα;';
  expect(packEntries((await read(text)).value.entries)).toBe(text);
});

test('a verb table keeps its headings, and a list its rule', async () => {
  const verbs =
    'Infinitive\tPast\tParticiple\tMeaning\nsing\tsang\tsung\tτραγουδώ\nfly\tflew\tflown\tπετώ';
  expect((await read(verbs)).value.settings).toEqual({
    formHeadings: ['Infinitive', 'Past', 'Participle'],
  });
  const { settings, entries } = (await read('Κανόνας: Το -ώνω θέλει ω\nαπλώνω\nλιώνω\nδηλώνω'))
    .value;
  expect([settings, entries.length]).toEqual([{ rule: 'Το -ώνω θέλει ω' }, 3]);
});

test('every kind and any settings survive a file and a link', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'aω ,;"=-#:\t\''), maxLength: 8 });
  const anySettings = fc.record({
    rule: text,
    direction: fc.constantFrom('word', 'meaning', 'both'),
    ignoresForms: fc.boolean(),
    formHeadings: fc.array(text, { maxLength: 4 }),
  });
  const lists = fc.constantFrom(PACKED, PACKED.replace(/\t.*/g, ''));
  await fc.assert(
    fc.asyncProperty(anySettings.map(tidySettings), lists, async (settings, packed) => {
      const label = { name: 'Week', language: 'el', settings, origin: ORIGIN };
      const exported = exportList(label, unpackEntries(packed)).text;
      const route = await routeOfExport(new Blob([exported]));
      const linked = await (await fileFromLink(route.split('/').at(-1))).value.text();
      expect(linked).toBe(exported);
      const { value } = await read(linked);
      expect([packEntries(value.entries), value.settings, value.stamp.isEdited]).toEqual([
        packed,
        settings,
        false,
      ]);
    }),
  );
});

test('every kind and setting survives a backup', async () => {
  await writeList(homework({ settings: SETTINGS }));
  const backup = JSON.parse(JSON.stringify((await readAllLists()).value));
  await deleteList('week');
  await mergeLists(v.parse(v.array(backedUpListSchema), backup));
  expect((await readStoredList('week')).value).toMatchObject({
    packed: PACKED,
    settings: SETTINGS,
  });
});

test('a row and a file of version 3 open, and an edited setting shows in the stamp', async () => {
  const { id, settings } = third.summary;
  await withDatabase(async (database) => {
    await database.put('lists', third.summary);
    await database.put('listEntries', third.entries, id);
  });
  expect((await readStoredList(id)).value).toMatchObject({ settings, packed: third.entries });
  const text = fixture('v3/list.csv').toString();
  const savedByExcel = text.replace(/^(\ufeff?"?#.*)$/gm, '$1;').replaceAll('\n', '\r\n');
  for (const each of [text, savedByExcel])
    expect((await read(each)).value).toMatchObject({ settings, stamp: { isEdited: false } });
  expect((await read(text.replace('both', 'meaning'))).value.stamp.isEdited).toBe(true);
});

test('a setting makes an edition, and only an exported list takes one away', () => {
  const list = edited(homework(), { settings: SETTINGS }, NOW);
  expect(list.editions).toHaveLength(2);
  expect(edited(list, { settings: { ...SETTINGS } }, NOW).editions).toHaveLength(2);
  const arrival = { name: 'Week', language: 'el', packed: 'γάτα', hasOwnName: false };
  expect(updated(list, arrival, NOW).settings).toEqual(SETTINGS);
  const bare = updated(list, { ...arrival, stamp: { language: 'el', origin: ORIGIN } }, NOW);
  expect(bare.settings).toBeUndefined();
  expect(withUpdateUndone(bare, NOW).settings).toEqual(SETTINGS);
});

test('round brackets become square where the rest is no word', () => {
  const dictionary = openDictionary(encodeDictionary(['HOUSE', 'BOOK', 'BOOKS', 'ΠΑΙΖΟΥΝ']));
  expect(withMarksSquared('hous(e)\thous(e)\nbook(s)\nπαίζου(ν)\nγάτα(cat)', dictionary)).toBe(
    'hous[e]\thous(e)\nbook(s)\nπαίζου[ν]\nγάτα(cat)',
  );
});

test('a joined list has each word once, and only the settings that all share', () => {
  const one = { language: 'en', packed: 'bank\tτράπεζα\nowl', settings: SETTINGS };
  const other = { language: 'en', packed: 'bank\tόχθη\nfox', settings: { direction: 'both' } };
  expect(joinedLists([one, other])).toEqual({
    language: 'en',
    packed: 'bank\tτράπεζα, όχθη\nowl\nfox',
    settings: { direction: 'both', formHeadings: SETTINGS.formHeadings },
  });
});

test('a swap makes each sense a right answer, and counts what has none', () => {
  const packed = 'fr[ie]nd\tφίλος, φίλη\ngo, went, gone\tπηγαίνω · I ___ home.\nowl\t🦉';
  expect(swappedList({ language: 'en', packed, settings: SETTINGS })).toEqual({
    language: 'el',
    packed: 'φίλος / φίλη\tfriend\nπηγαίνω\tgo, went, gone',
    settings: { direction: 'both' },
    count: 2,
    leftOut: 1,
  });
});
