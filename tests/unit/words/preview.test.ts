import { describe, expect, test } from 'vitest';
import { correctionsOf } from '@/core/importer/corrections';
import { encodeDictionary, openDictionary } from '@/core/words/dictionary';
import { MOST_PDF_PAGES } from '@/core/words/limits';
import { packEntries } from '@/core/words/packedEntries';
import { slipsIn } from '@/core/words/proofreading';
import handouts from '../../fixtures/lists/handouts.json';
import { fixture, pdfOf, read, tapsToReach, wordsOf } from './support';

const shown = (entries) => packEntries(entries).replaceAll('\t', '=').replaceAll('\n', ' · ');
const readingOf = async (text, choices) => (await read(text, choices)).value;

test.each(Object.entries(handouts))(
  '%s is right, or is doubted and takes four taps at most',
  async (name, expected) => {
    const bytes = fixture(`handouts/${name}`);
    const { taps } = await tapsToReach(bytes, expected);
    expect(taps.length === 0 || (await readingOf(bytes)).doubts.length > 0).toBe(true);
  },
);

test.each([
  'σχολείο\nκαλή χρονιά\nΑθήνα\nήλιος',
  'Ενότητα 3: τα ζώα\n\n1. γάτα - cat\n2. σκύλος - dog, hound\n3. ψάρι - fish',
  'Word;Meaning\nbig;large\nsmall;tiny',
  'Week 1:\nowl\nfox\n\nWeek 2:\nbat\nhen',
  'χειμώνας - η πιο κρύα εποχή\nάνοιξη - η εποχή των λουλουδιών',
  'go, went, gone - πηγαίνω\nsee, saw, seen - βλέπω',
  'Όταν βρέχει, μένουμε στο σπίτι.\nΗ μαμά είπε: «Έλα εδώ».\nΟ ήλιος λάμπει.',
  'Κανόνας: Το -ώνω θέλει ω\nαπλ[ώ]νω\nλιώνω\nδηλ(ώνω)',
  'γάτα, σκύλος, άλογο, άγγελος και ευχαριστώ.',
])('a clean list asks no question: %j', async (text) => {
  const { doubts, skipped } = await readingOf(text);
  expect([doubts, skipped.filter(({ reason }) => reason !== 'heading')]).toEqual([[], []]);
});

test.each([
  ['columns', 'παιδί\tσχολείο\nβιβλίο\tθρανίο\nτάξη', 'παιδί · σχολείο · βιβλίο · θρανίο · τάξη'],
  ['columns', 'big,large\nsmall,tiny', 'big=large · small=tiny'],
  ['columns', 'owl\tfox\tbat\nhen\tcat\tdog', 'owl · fox · bat · hen · cat · dog'],
  [
    'run',
    'Δευτέρα: παιδί, σχολείο, βιβλίο\nΤρίτη: νερό, ψωμί',
    'παιδί · σχολείο · βιβλίο · νερό · ψωμί',
  ],
  ['run', 'Ρήματα σε -ίζω: ποτίζω, σκουπίζω', 'ποτίζω · σκουπίζω'],
  ['run', 'big: large, huge\nsmall: tiny, little', 'big=large, huge · small=tiny, little'],
  ['firstLine', 'Καλή χρονιά\nδώρο\nέλατο\nχιόνι', 'δώρο · έλατο · χιόνι'],
  ['shapes', 'Άγιος Βασίλης\nδώρο\nέλατο\nχιόνι', 'Άγιος Βασίλης · δώρο · έλατο · χιόνι'],
  ['leftOut', 'owl;γλαύκα;hibou\nfox;αλεπού;renard', 'owl=γλαύκα · fox=αλεπού'],
  ['leftOut', 'owl\nfox\nbat2\nhen', 'owl · fox · hen'],
  ['marks', 'plage-beach\nsable-sand\nvague-wave', 'plage-beach · sable-sand · vague-wave'],
])('it is unsure of the %s: %j', async (doubt, text, expected) => {
  const { doubts, entries } = await readingOf(text);
  expect([shown(entries), doubts]).toEqual([expected, expect.arrayContaining([doubt])]);
});

describe('a tap corrects every line of its shape', () => {
  async function afterTap(text, tapped, role, isAlone) {
    const line = (await readingOf(text)).page.find(({ pieces }) => pieces.includes(tapped));
    const corrections = correctionsOf(line, line.pieces.indexOf(tapped), role, isAlone);
    return readingOf(text, { corrections });
  }
  const EXAMPLES =
    'Timid: shy\nExample: The timid mouse hid.\nVast: big\nExample: The sea is vast.';

  test.each([
    ['big,large\nsmall,tiny', 'large', 'word', 'big · large · small · tiny'],
    ['γάτα,cat\nψάρι,fish', 'cat', 'word', 'cat=γάτα · fish=ψάρι'],
    ['big - large\nsmall - tiny', 'big', 'meaning', 'large=big · tiny=small'],
    ['go - went\nsee - saw', 'went', 'form', 'go, went · see, saw'],
    ['owl;γλαύκα;hibou\nfox;αλεπού;renard', 'hibou', 'meaning', 'owl=hibou · fox=renard'],
    ['nager\nswim\nprofond\ndeep', 'swim', 'meaning', 'nager=swim · profond=deep'],
    [
      'big: large, huge\nsmall: tiny, wee',
      'large, huge',
      'word',
      'big · large · huge · small · tiny · wee',
    ],
    ['Καλή χρονιά\nδώρο\nέλατο', 'Καλή χρονιά', 'word', 'Καλή χρονιά · δώρο · έλατο'],
    [
      EXAMPLES,
      'The sea is vast.',
      'sentence',
      'Timid=shy · The ___ mouse hid. · Vast=big · The sea is ___.',
    ],
    [
      'owl\nfox\nbat\nWe saw a hen today.',
      'We saw a hen today.',
      'sentence',
      'owl · fox · bat · We saw a hen today.',
    ],
  ])('%j: %s is a %s', async (text, tapped, role, expected) => {
    expect(shown((await afterTap(text, tapped, role)).entries)).toBe(expected);
  });

  test('or only its own', async () => {
    expect(shown((await afterTap('owl\nfox\nbat', 'fox', 'none', true)).entries)).toBe('owl · bat');
  });

  test('a line can be made the rule', async () => {
    const { settings } = await afterTap(
      'Τα ρήματα αυτά θέλουν ω.\nαπλώνω\nλιώνω\nδηλώνω',
      'Τα ρήματα αυτά θέλουν ω.',
      'rule',
    );
    expect(settings).toEqual({ rule: 'Τα ρήματα αυτά θέλουν ω.' });
  });

  test('the page of a long file shows the odd line far down', async () => {
    const { page, hiddenLines, doubts } = await readingOf(`${'owl\n'.repeat(1000)}fox - αλεπού`);
    expect([page.at(-1).pieces, hiddenLines, doubts]).toEqual([['fox', 'αλεπού'], 800, ['shapes']]);
  });
});

test.each([
  'Week 1:\nowl\nfox\nWeek 2:\nbat\nowl',
  'Week 1: owl, fox\nWeek 2: bat, owl',
  'Week 1,Week 2\nowl,bat\nfox,owl',
  '{"Week 1": ["owl", "fox"], "Week 2": ["bat", "owl"]}',
])('headings offer a list each: %j', async (text) => {
  const { sections, entries } = await readingOf(text);
  expect(sections.map((each) => `${each.name}: ${shown(each.entries)}`)).toEqual([
    'Week 1: owl · fox',
    'Week 2: bat · owl',
  ]);
  expect(shown(entries)).toBe('owl · fox · bat');
});

describe('running text', () => {
  const TEXT =
    'Ο χειμώνας\nΌταν βρέχει, μένουμε στο σπίτι με την οικογέ-\nνεια. Πού είναι η γάτα; Κοιμάται δίπλα στο τζάκι.';

  test('has its hard words suggested', async () => {
    const { mode, title, entries } = await readingOf(TEXT);
    expect([mode, title]).toEqual(['words', 'Ο χειμώνας']);
    expect(entries.map(({ spelling }) => spelling)).toContain('οικογένεια');
  });

  test('gives each picked word its sentence', async () => {
    const { entries } = await readingOf(TEXT, { picked: ['γάτα', 'κοιμάται'] });
    expect(shown(entries)).toBe('γάτα=Πού είναι η ___; · κοιμάται=___ δίπλα στο τζάκι.');
  });

  test('is no table for having a question in quotes', async () => {
    expect(
      (await readingOf('Η μαμά ρώτησε «πού είναι η γάτα;» και βγήκε. Δεν τη βρήκε.')).mode,
    ).toBe('words');
  });

  test('gives its sentences whole', async () => {
    expect(shown((await readingOf(TEXT, { mode: 'sentences' })).entries)).toBe(
      'Όταν βρέχει, μένουμε στο σπίτι με την οικογένεια. · Πού είναι η γάτα; · Κοιμάται δίπλα στο τζάκι.',
    );
  });
});

describe('a PDF', () => {
  const TABLE =
    'BT /F 12 Tf 50 700 Td (owl) Tj 150 0 Td (a night bird) Tj -150 -20 Td (fox) Tj 150 0 Td (a sly hunter) Tj ET';
  const key = `<${'ab'.repeat(32)}>`;

  test('is read by its lines and columns, and always doubted', async () => {
    const { entries, doubts } = await readingOf(pdfOf([TABLE]));
    expect([shown(entries), doubts]).toEqual(['owl=a night bird · fox=a sly hunter', ['pdf']]);
  });

  test.each([
    ['pdfScanned', pdfOf(['0 0 595 842 re f'])],
    ['pdfDamaged', pdfOf([TABLE]).subarray(0, 60)],
    [
      'pdfLocked',
      pdfOf([TABLE], `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`),
    ],
    ['pdfTooLong', pdfOf(Array(MOST_PDF_PAGES + 1).fill(TABLE))],
  ])('is refused as %s', async (cause, bytes) => {
    expect(await wordsOf(bytes)).toBe(cause);
  });
});

test('a Greek word with no accent is pointed out, unless its list has none', () => {
  const dictionary = openDictionary(encodeDictionary(['ΤΑΞΙΔΙ', 'ΘΑΛΑΣΣΑ', 'ΝΕΡΟ', 'ΦΩΣ']));
  const slipsOf = (packed) => slipsIn({ packed, language: 'el' }, dictionary);
  expect(slipsOf('ταξίδι\nθαλασσα\nφως\nΝΕΡΟ')).toEqual([{ word: 'θαλασσα', lacksAccent: true }]);
  expect(slipsOf('ταξιδι\nθαλασσα\nφως\nνερο')).toEqual([]);
});

test('a word that the dictionary lacks comes with the nearest spelling, which can replace it', async () => {
  const dictionary = openDictionary(encodeDictionary(['ΤΑΞΙΔΙ', 'ΘΑΛΑΣΣΑ', 'ΝΕΡΟ', 'ΧΕΙΜΩΝΑΣ']));
  const packed = 'το ταξείδι\nθάλασα\nνερό\nΧιμώνας\nΝάξος\nμπλιμπ';
  expect(slipsIn({ packed, language: 'el' }, dictionary)).toEqual([
    { word: 'ταξείδι', nearest: 'ταξίδι' },
    { word: 'θάλασα', nearest: 'θάλασσα' },
    { word: 'Χιμώνας', nearest: 'Χειμώνας' },
    { word: 'μπλιμπ', nearest: undefined },
  ]);
  const { entries } = await readingOf('το ταξείδι - trip', {
    respellings: [['ταξείδι', 'ταξίδι']],
  });
  expect(shown(entries)).toBe('το ταξίδι=trip');
});
