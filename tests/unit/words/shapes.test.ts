import { describe, expect, test } from 'vitest';
import { read, wordsOf } from './support';

const WORDS = ['ΓΑΤΑ', 'ΣΚΥΛΟΣ', 'ΑΛΟΓΟ', 'ΨΑΡΙ'];
const TRANSLATED = ['ΓΑΤΑ\tcat', 'ΣΚΥΛΟΣ\tdog', 'ΑΛΟΓΟ\thorse', 'ΨΑΡΙ\tfish'];
const PAIRS = [
  ['γάτα', 'cat'],
  ['σκύλος', 'dog'],
  ['άλογο', 'horse'],
  ['ψάρι', 'fish'],
];
const lines = (write) => PAIRS.map(([word, clue], at) => write(word, clue, at + 1)).join('\n');
const plain = lines((word) => word);
const commas = lines((word, clue) => `${word},${clue}`);
const dashes = lines((word, clue) => `${word} - ${clue}`);
const tabs = lines((word, clue) => `${word}\t${clue}`);

describe('words alone', () => {
  test.each(
    [
      ...['• ', '- ', '* ', '-', '– ', '\uf0b7\t', '•\t', '- [ ] ', '  ', '\t', 'o\t'].map(
        (bullet) => lines((word) => bullet + word),
      ),
      ...['. ', ') ', '.', '.\t', ' ', ' - ', ': ', '\t', ',', '.- '].map((mark) =>
        lines((word, _, n) => n + mark + word),
      ),
      lines((word, _, n) => `(${n}) ${word}`),
      lines((word, _, n) => `${'αβγδ'[n - 1]}) ${word}`),
      lines((word, _, n) => `${'abcd'[n - 1]}. ${word}`),
      lines((word) => `"${word}"`),
      lines((word) => `«${word}»,`),
      lines((word) => `**${word}**`),
      lines((word) => `${word};;`),
      lines((word) => `,${word}`),
      lines((word) => `${word}\n`),
      plain.replaceAll('\n', '\r'),
      ...[
        'Λέξεις της εβδομάδας',
        'Τα ζώα',
        'Ζώα:',
        'Ζώα\n',
        'ΖΩΑ\n===',
        'Λέξεις',
        'Λέξη',
        'Ενότητα 3: τα ζώα',
        'Ορθογραφία, Γ΄ τάξη\n',
        'Ζώα του σπιτιού και της αυλής',
        'Τα ζώα - επανάληψη\n',
        'Δημοτικό Σχολείο Νάξου\nΤάξη Γ\n',
        '# Ζώα, φυτά; όλα',
      ].flatMap((title) => [`${title}\n${plain}`, `${title}\n${lines((w, _, n) => `${n}. ${w}`)}`]),
      `Ζώα\n${lines((word) => `• ${word}`)}`,
      'Σπίτι:\nγάτα\nσκύλος\n\nΈξω:\nάλογο\nψάρι',
      '## Σπίτι\n- γάτα\n- σκύλος\n## Έξω\n- άλογο\n- ψάρι',
      'γάτα\n\nσκύλος\nάλογο\nψάρι',
      'γάτα, σκύλος, άλογο, ψάρι.',
      'γάτα;σκύλος;άλογο;ψάρι;',
      'γάτα\u037eσκύλος\u037eάλογο\u037eψάρι',
      'γάτα\tσκύλος\tάλογο\tψάρι',
      'γάτα, σκύλος; άλογο, ψάρι',
      'γάτα - σκύλος - άλογο - ψάρι',
      'γάτα · σκύλος · άλογο · ψάρι',
      'γάτα / σκύλος / άλογο / ψάρι',
      'γάτα, σκύλος,\nάλογο, ψάρι',
      'γάτα; σκύλος;\nάλογο; ψάρι;\n',
      'γάτα, σκύλος, άλογο\nψάρι',
      'γάτα, σκύλος, άλογο,\nψάρι',
      'γάτα\nσκύλος, άλογο\nψάρι',
      'γάτα σκύλος άλογο\nψάρι',
      'γάτα  σκύλος  άλογο  ψάρι',
      'η γάτα ο σκύλος το άλογο το ψάρι',
      'η γάτα, ο σκύλος, το άλογο, το ψάρι',
      'γάτα (η), σκύλος (ο), άλογο (το), ψάρι (το)',
      'γάτα, η\nσκύλος, ο\nάλογο, το\nψάρι, το',
      'γάτα, η; σκύλος, ο; άλογο, το; ψάρι, το',
      'η;γάτα\nο;σκύλος\nτο;άλογο\nτο;ψάρι',
      '1. γάτα 2. σκύλος 3. άλογο 4. ψάρι',
      'Λέξεις: γάτα, σκύλος, άλογο, ψάρι',
      '1. γάτα\t2. σκύλος\n3. άλογο\t4. ψάρι',
      'Λέξεις της εβδομάδας\nγάτα, σκύλος, άλογο, ψάρι',
      'Λέξεις της εβδομάδας\n\nγάτα σκύλος άλογο ψάρι',
      'Τα ζώα\n\nγάτα, σκύλος,\nάλογο, ψάρι',
      lines((word, _, n) => `${word} ${900 - n}`),
      lines((word, _, n) => `${word}\t${n}\t0.${n}`),
      lines((word, _, n) => `${word} ${n}00 0.${n}`),
      lines((word, _, n) => `   ${900 - n} ${word}`),
      lines((word, _, n) => `${n} ${word} ${900 - n}`),
      `word,count\n${lines((word, _, n) => `${word},${n}`)}`,
      `4\n${plain}`,
      `4\n# A comment\n${lines((word) => `${word}/ΑΒ`)}`,
      `4\n${lines((word, _, n) => `${word}/${n},12 po:noun`)}`,
      '{"name": "Ζώα", "words": ["γάτα", "σκύλος", "άλογο", "ψάρι"]}',
      '```json\n["γάτα", "σκύλος", "άλογο", "ψάρι"]\n```\n',
      `// Ζώα\n['γάτα', 'σκύλος',\n "άλογο", "ψάρι",\n]`,
    ].map((text) => [JSON.stringify(text), text]),
  )('%s', async (_shown, text) => {
    expect(await wordsOf(text)).toEqual(WORDS);
  });
});

describe('words with clues', () => {
  test.each(
    [
      ...[
        ',',
        ', ',
        ';',
        '\t',
        ' - ',
        ' – ',
        '—',
        ' = ',
        '=',
        ': ',
        ' : ',
        ' → ',
        ' | ',
        '   ',
        ' ',
        '-',
      ]
        .map((separator) => (word, clue) => word + separator + clue)
        .flatMap((line) => [
          lines(line),
          lines((word, clue, n) => `${n}. ${line(word, clue)}`),
          `${line('Λέξη', 'Μετάφραση')}\n${lines(line)}`.replace(/^Λέξη[ -]Μετάφραση/, 'Λέξεις:'),
          `Τα ζώα του σπιτιού\n\n${lines(line)}`,
        ]),
      ...[
        'Ελληνικά,Αγγλικά',
        'Greek,English',
        'Greek word,English word',
        'Term,Definition',
        'ΛΕΞΗ,ΕΡΜΗΝΕΙΑ',
        'Ζώο,Στα ξένα',
        'Ζώα,',
        'Ζώα',
        'Unit 3,Animals',
        'Λεξιλόγιο\nΤάξη:,Γ2\n,\nλέξη,ορισμός',
        'sep=,',
      ].map((top) => `${top}\n${commas}`),
      `Ενότητα 3: τα ζώα\n${dashes}`,
      `Vocabulary - Unit 3\n${dashes}`,
      `Ζώα, φυτά και άλλα\n${tabs}`,
      `#,word,meaning\n${lines((word, clue, n) => `${n},${word},${clue}`)}`,
      `Σειρά;Ζώο;Ξένο\n${lines((word, clue, n) => `${n};${word};${clue}`)}`,
      `meaning,word\n${lines((word, clue) => `${clue},${word}`)}`,
      `Άρθρο;Λέξη;Μέρος του λόγου;Σημασία\n${lines((word, clue) => `το;${word};ουσ.;${clue}`)}`,
      `| Word | Meaning |\n|---|---|\n${lines((word, clue) => `| ${word} | ${clue} |`)}`,
      lines((word, clue, n) => `W-0${n},το,${word},${clue}`),
      lines((word, clue, n) => `${word},${n}/3/2025,${clue}`),
      lines((word, clue) => `ζώα,${word},noun,${clue}`),
      lines((word, clue) => `${word};${clue};;`),
      lines((word, clue) => `"${word}", "${clue}"`),
      lines((word, clue) => `${word}, το - ${clue}`),
      lines((word, clue) => `${word}, το, ${clue}`),
      lines((word, clue) => `- **${word}**: ${clue}`),
      lines((word, clue) => `${word} (${clue})`),
      lines((word, clue) => `<b>${word}</b>\t${clue}&nbsp;`),
      'γάτα\t\tcat\nσκύλος\tdog\nάλογο\t\thorse\nψάρι\t\t\tfish',
      'γάτα - cat\nσκύλος = dog\nάλογο: horse\nψάρι -fish',
      'γάτα,cat,pet\nσκύλος,dog,pet\nάλογο,horse\nψάρι,fish',
      'γάτα,cat;σκύλος,dog;άλογο,horse;ψάρι,fish;',
      'γάτα\tcat;σκύλος\tdog;άλογο\thorse;ψάρι\tfish',
      'γάτα - cat, σκύλος - dog, άλογο - horse, ψάρι - fish',
      'γάτα\tcat\tσκύλος\tdog\nάλογο\thorse\tψάρι\tfish',
      'Λέξη;Σημασία;;Λέξη;Σημασία\nγάτα;cat;;σκύλος;dog\nάλογο;horse;;ψάρι;fish',
      'γάτα, cat; σκύλος, dog; άλογο, horse; ψάρι, fish',
      'Λέξη;Σημασία\nγάτα;cat\nσκύλος;dog\nΛέξη;Σημασία\nάλογο;horse\nψάρι;fish',
      `#separator:Semicolon\n#html:false\n#notetype column:1\n#deck column:2\n${lines((word, clue) => `Basic;Pets;${word}[sound:a.mp3];${clue}`)}`,
      JSON.stringify(PAIRS),
      JSON.stringify(Object.fromEntries(PAIRS)),
      JSON.stringify(PAIRS.map(([word, clue], id) => ({ id, word, clue }))),
      JSON.stringify(PAIRS.map(([one, two]) => ({ animal: one, foreign: two }))),
    ].map((text) => [JSON.stringify(text), text]),
  )('%s', async (_shown, text) => {
    expect(await wordsOf(text)).toEqual(TRANSLATED);
  });
});

test.each([
  ['καλή χρονιά\nγάτα\nσκύλος', ['ΚΑΛΗ ΧΡΟΝΙΑ', 'ΓΑΤΑ', 'ΣΚΥΛΟΣ']],
  ['Αθήνα\nγάτα\nσκύλος', ['ΑΘΗΝΑ', 'ΓΑΤΑ', 'ΣΚΥΛΟΣ']],
  ['όρος\nλίμνη\nνησί', ['ΟΡΟΣ', 'ΛΙΜΝΗ', 'ΝΗΣΙ']],
  ['front door\nwall\nroof', ['FRONT DOOR', 'WALL', 'ROOF']],
  ['English\nowl\nfox', ['OWL', 'FOX']],
  ['Α/Α;Λέξη;Σημασία', 'noWords'],
  ['New York\nParis\nRome', ['NEW YORK', 'PARIS', 'ROME']],
  ['good morning\nthank you\nhow are you', ['GOOD MORNING', 'THANK YOU', 'HOW ARE YOU']],
  ['look forward to\nput up with\nrun out of', ['LOOK FORWARD TO', 'PUT UP WITH', 'RUN OUT OF']],
  ['ice cream, hot dog, pie', ['ICE CREAM', 'HOT DOG', 'PIE']],
  ['ένα, δύο, και, το, να', ['ΕΝΑ', 'ΔΥΟ', 'ΚΑΙ', 'ΤΟ', 'ΝΑ']],
  ['word, back, front, term, list', ['WORD', 'BACK', 'FRONT', 'TERM', 'LIST']],
  ['the 900\nof 800\nand 700\na 600\nword 500', ['THE', 'OF', 'AND', 'WORD']],
  ['καλός, -ή, -ό\nνέος -α -ο\nμικρός-ή-ό', ['ΚΑΛΟΣ', 'ΝΕΟΣ', 'ΜΙΚΡΟΣ']],
  ['γάτα 🐱\nψάρι 🐟\nάλογο', ['ΓΑΤΑ\t🐱', 'ΨΑΡΙ\t🐟', 'ΑΛΟΓΟ']],
  ['🐱,γάτα\n🐟,ψάρι', ['ΓΑΤΑ\t🐱', 'ΨΑΡΙ\t🐟']],
  ['γάτα,cat', ['ΓΑΤΑ\tcat']],
  ['Unit 3\n\nword, meaning\nγάτα, cat\nψάρι, fish', ['ΓΑΤΑ\tcat', 'ΨΑΡΙ\tfish']],
  ['Unit 3\nword; meaning\nγάτα; cat\nψάρι; fish', ['ΓΑΤΑ\tcat', 'ΨΑΡΙ\tfish']],
  ['big - large', ['BIG\tlarge']],
  ['big,large\nsmall,tiny', ['BIG\tlarge', 'SMALL\ttiny']],
  ['big - large\nsmall\nfast - quick', ['BIG\tlarge', 'SMALL', 'FAST\tquick']],
  ['γάτα,cat\nσκύλος\nψάρι,fish', ['ΓΑΤΑ\tcat', 'ΣΚΥΛΟΣ', 'ΨΑΡΙ\tfish']],
  ['λέξη,word\nγάτα,cat\nόρος,term', ['ΛΕΞΗ\tword', 'ΓΑΤΑ\tcat', 'ΟΡΟΣ\tterm']],
  ['λίστα,word list\nγάτα,cat', ['ΛΙΣΤΑ\tword list', 'ΓΑΤΑ\tcat']],
  [
    'shopping list,ψώνια\nsoap,σαπούνι\nhot dog,λουκάνικο',
    ['SHOPPING LIST\tψώνια', 'SOAP\tσαπούνι', 'HOT DOG\tλουκάνικο'],
  ],
  ['give up,παρατάω\ngo on,συνεχίζω', ['GIVE UP\tπαρατάω', 'GO ON\tσυνεχίζω']],
  [
    'it hoots at night,owl\nit has a red tail,fox',
    ['OWL\tit hoots at night', 'FOX\tit has a red tail'],
  ],
  ['owl: wise, and awake\nfox: sly: very', ['OWL\twise, and awake', 'FOX\tsly: very']],
  [
    'owl, it hoots, at night\nfox, it is red\nbat, it flies',
    ['OWL\tit hoots, at night', 'FOX\tit is red', 'BAT\tit flies'],
  ],
  ['owl;"hoots;\nat night"\nfox;"the ""sly"" one"', ['OWL\thoots; at night', 'FOX\tthe "sly" one']],
  ['owl\t"wise, they say\nfox\tsly', ['OWL\t"wise, they say', 'FOX\tsly']],
  ['owl\tbird (wise), hoots\nfox\tsly; red', ['OWL\tbird (wise), hoots', 'FOX\tsly; red']],
  ['cat - γάτα, γατί\ndog - σκύλος, σκυλί', ['CAT\tγάτα, γατί', 'DOG\tσκύλος, σκυλί']],
  ['πού,πού είσαι;\nπότε,πότε θα έρθεις;', ['ΠΟΥ\tπού είσαι;', 'ΠΟΤΕ\tπότε θα έρθεις;']],
  ['word,clue\nsix,6\nten,10', ['SIX\t6', 'TEN\t10']],
  ['cat,кошка\ndog,собака', ['CAT\tкошка', 'DOG\tсобака']],
])('%j', async (text, expected) => {
  expect(await wordsOf(text)).toEqual(expected);
});

test('an entry keeps its spelling, and the first of its kind stays', async () => {
  const { value } = await read(
    'Θεός\nΘΕΟΣ\nο δρόμος\nδρομος\nπότε\nποτέ\nποτε\nπρωτεΐνη\nπρωτείνη',
  );
  expect(value.entries.map(({ spelling }) => spelling)).toEqual([
    'Θεός',
    'ο δρόμος',
    'πότε',
    'ποτέ',
    'πρωτεΐνη',
  ]);
});

test('whatever is left out is named, with the reason', async () => {
  const long = 'α'.repeat(41);
  const { value } = await read(`word;clue\nowl;\nR2D2;\nкот;\n?why;\nx;\n${long};\nOwl;\n;hoots`);
  expect(value.skipped).toEqual([
    { text: 'word, clue', reason: 'heading' },
    { text: 'hoots', reason: 'noWord' },
    { text: 'R2D2', reason: 'digits' },
    { text: 'кот', reason: 'script' },
    { text: '?why', reason: 'start' },
    { text: 'x', reason: 'short' },
    { text: long, reason: 'long' },
    { text: 'Owl', reason: 'repeat' },
  ]);
});
