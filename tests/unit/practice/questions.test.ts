import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createExaminer } from '@/core/questions/examiner';
import { seededRandom } from '@/core/lib/random';
import { COURSE } from '@/kit/lists/course/courseLists';
import { BUILT_IN_LISTS } from '@/kit/lists/builtInLists';
import { capitals } from '@/core/words/capitals';
import { readList } from '@/core/importer/readList';
import { writtenForm } from '@/core/words/word';
import { wordOf } from '@/core/words/word';
import { listOf, WEEK } from './support';

const PHRASAL = listOf(
  'en',
  'to give up = εγκαταλείπω, παρατάω',
  'to drop out = παρατάω',
  'to look after = φροντίζω',
  'to put off = αναβάλλω',
  'to check in = κάνω check in',
  'to take off = απογειώνομαι',
);
const GERMAN = listOf(
  'de',
  'der Hund, -e = ο σκύλος',
  'die Katze, -n = η γάτα',
  'der See = η λίμνη',
  'die See = η θάλασσα',
  'das Taxi = Taxi',
  'der Fuß = το πόδι',
);

const spaced = (text) => ` ${capitals(text).replace(/\P{L}+/gu, ' ')} `;

/** Judges by the list alone, and not by what the question says is right. */
function faultsOf(list) {
  const examiner = createExaminer(list, {});
  const random = seededRandom(1);
  const written = ({ spelling }) => writtenForm(spelling, list.language);
  const listed = new Set(list.entries.map((entry) => written(entry).toLowerCase()));
  const senses = (clue = '') => clue.split(', ');
  const fits = (entry, clue) => senses(entry.clue).some((sense) => senses(clue).includes(sense));

  function rightChoices(entry, { among, choices, gap }) {
    if (gap)
      return gap.choices.filter(({ fills }) =>
        listed.has((gap.before + fills + gap.after).toLowerCase()),
      );
    const entries = list.entries.filter((each) =>
      choices.includes(among === 'words' ? written(each) : examiner.asked(each).meaning),
    );
    return entries.filter((each) => each === entry || fits(each, entry.clue));
  }

  return list.entries.flatMap((entry) => {
    const { meaning, toldBy, hint = '' } = examiner.asked(entry);
    const asked = examiner
      .taught(entry, random)
      .questions.filter(({ choices, gap }) => choices ?? gap);
    return [
      meaning &&
        spaced(meaning).includes(spaced(wordOf(entry.spelling, list.language).headword)) &&
        'given away',
      toldBy === 'meaning' &&
        list.entries.some(
          (each) =>
            each !== entry &&
            fits(each, entry.clue) &&
            each.spelling.replace(/^to /, '').startsWith(hint),
        ) &&
        'two words fit',
      ...asked.flatMap((question) => {
        const labels = question.choices ?? question.gap.choices.map(({ label }) => label);
        return [
          rightChoices(entry, question).length !== 1 && `not one right in ${labels}`,
          (labels.length < 2 || new Set(labels).size < labels.length) && `choices ${labels}`,
        ];
      }),
    ].flatMap((fault) => (fault ? `${entry.spelling}: ${fault}` : []));
  });
}

test.each(BUILT_IN_LISTS)(
  '$id: one right choice, and nothing given away',
  async ({ path, language }) => {
    const { entries } = (await readList(readFileSync(`public/${path}`))).value;
    expect(faultsOf({ entries, language })).toEqual([]);

    const gaps = entries.map(createExaminer({ entries, language }, {}).gaps);
    const broken = entries.filter(({ spelling }, place) =>
      gaps[place].some(({ before, hidden, after }) => before + hidden + after !== spelling),
    );
    expect(broken).toEqual([]);
    expect(gaps.filter(({ length }) => length > 0).length).toBeGreaterThan(entries.length / 3);
  },
);

test('so it is for the course', () => {
  const faults = [...new Map(COURSE.map(({ path, language }) => [path, language]))].flatMap(
    ([path, language]) =>
      readFileSync(`public/${path}`, 'utf8')
        .trim()
        .split('\n\n')
        .flatMap((text) => faultsOf(listOf(language, ...text.split('\n').slice(2)))),
  );
  expect(faults).toEqual([]);
});

test.each([WEEK, PHRASAL, GERMAN])('so it is for homework in $language', (list) => {
  expect(faultsOf(list)).toEqual([]);
});

test.each([
  [WEEK, 'χειμώνας', 'ear', 'meet fill write'],
  [WEEK, 'όμως', 'eye', 'meet fill write'],
  [PHRASAL, 'to look after', 'meaning', 'meet choose fill write'],
  [PHRASAL, 'to drop out', 'meaning', 'meet choose fill write'],
  [GERMAN, 'das Taxi', 'ear', 'meet fill write'],
  [listOf('en', 'cat = 🐈'), 'cat', 'meaning', 'meet write'],
])(
  '%#: a word is told by the least that tells it apart, and has the steps that it can',
  (list, spelling, toldBy, steps) => {
    const examiner = createExaminer(list, {});
    const entry = list.entries.find((each) => each.spelling === spelling);
    expect(examiner.asked(entry).toldBy).toBe(toldBy);
    expect(
      examiner
        .taught(entry, seededRandom(1))
        .questions.map(({ step }) => step)
        .join(' '),
    ).toBe(steps);
  },
);

test('two entries with one meaning are told apart by their first letters', () => {
  const list = listOf(
    'en',
    'big = μεγάλος',
    'large = μεγάλος',
    'start = αρχίζω',
    'set off = αρχίζω',
    'cat = γάτα',
  );
  expect(list.entries.map((entry) => createExaminer(list, {}).asked(entry).hint)).toEqual([
    'b',
    'l',
    'st',
    'se',
    undefined,
  ]);
});

test.each([
  ['marked letters', ['απλ[ώ]νω', 'σχολείο'], 'el', 'απλ[ό ώ]νω'],
  ['a marked ending', ['απλ(ώνω)', 'σχολείο'], 'el', 'απλ[όνω ώνο ώνω]'],
  ['a silent letter', ['[k]nife', 'cat'], 'en', '[– k]nife'],
  ['a shared ending', ['ποτίζω', 'σκουπίζω', 'ελπίζω', 'γεμίζω'], 'el', 'ποτ[ήζω ίζο ίζω]'],
  ['a shared hard spot', ['θάλασσα', 'γράμμα', 'φύλλο', 'κόκκινος'], 'el', 'θάλα[σ σσ]α'],
])('every gap is aimed at %s', (_, spellings, language, gap) => {
  const list = listOf(language, ...spellings);
  const described = createExaminer(list, {})
    .gaps(list.entries[0])
    .map(
      ({ before, choices, after }) =>
        `${before}[${choices.map(({ label }) => label).join(' ')}]${after}`,
    );
  expect(described).toEqual([gap]);
});
