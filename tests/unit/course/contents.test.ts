import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { wordOf } from '@/core/words/word';
import { COURSE, firstInCourse, nextInCourse } from '@/kit/lists/course/courseLists';
import { SOURCES } from '../../../scripts/build/dictionarySources';

const FOLDER = 'public/course';

/** What each list's rule asks of a spelling. Angle brackets stand for the marks' square ones. */
const PATTERNS = {
  'el1-01': /^το .+<[οό]>$/,
  'el1-02': /^το .+<[ιί]>$/,
  'el1-03': /^η .+<[ηή]>$/,
  'el1-04': /<[ωώ]>$/,
  'el1-05': /^[α-ω]*[άέήίόύώ][α-ω]*$|^[^<αεηιουω]*[αεηιουω][^αεηιουω]*$/,
  'el1-06': /^ο .+<[ηή]>ς$/,
  'el1-07': /^οι .+<ο[ιί]>$/,
  'el1-08': /<ε[ιί]>ς?$/,
  'el1-09': /^οι .+<[εέ]>ς$/,
  'el1-10': /<([κλμνπρστ])\1>/,
  'el1-11': /<[αε][υύ]>/,
  'el1-12': /[μστ]<αι>$/,
  'el2-01': /<ώ>νω$/,
  'el2-02': /<ί>ζω$/,
  'el2-03': /<εύ>ω$/,
  'el2-04': /<αί>νω$/,
  'el2-05': /^το .+<εί>ο$/,
  'el2-06': /<ι>κός$/,
  'el2-07': /^η .+<ισσ>α$/,
  'el2-08': /^το .+τ<ή>ριο$/,
  'el2-09': /ετ<(αι|ε)>$/,
  'el2-10': /([άέήίόύώ].*<ο>|<ώ>)ντας$/,
  'el2-11': /<[ωώ]>ν$/,
  'el2-12': /^το .+[σξψ]<ι>μο$/,
  'el3-01': /^η ((θεραπ|μαγ|πορ|αλι|βασιλ)<εί>|.+<ί>)α$/,
  'el3-02': /(<ό>|(βαρ|βαθ|μακρ)<ύ>)τερος$/,
  'el3-03': /^πο<(λ[υύ]|λλ(ή|οί)?)>/,
  'el3-04': /^(τ<[οε]ί>χος|φύ<λλ?>ο|κλ<[ίή]>μα|ψ<[ηι]>λά|σ<ή>κω|σ<ύ>κο)$/,
  'el3-05': /(<ω>μ|<μμ>)ένος$/,
  'el3-06': /<ι>νός$/,
  'el3-07': /<αί>ος$/,
  'el3-08': /(<ύ>ς?|<ι>(ά|οί))$/,
  'el3-09': /^η .+(<ό>τητα|<ο>σύνη)$/,
  'el3-10': /^συ<(([λμρ])\2|γ[γκχ])>/,
  'el3-11': /^(οι .+<ε[ιί]>ς|.+<εω>ν)$/,
  'el3-12': /[αεο]<[ϊΐϋΰ]>|[άέό]<[ιυ]>/,
  'verbs-01': /^\w+, (?!\w+ed,)/,
  'verbs-02': /^\w+, (\w+t(\/\w+ed)?), \1$/,
  'verbs-03': /^\w+, (\w+(ght|d)), \1$/,
  'verbs-04': /^(\w+), \1, \1$|^(\w*)[aeiou]\w+, (\2[aeiou]\w+), \3$/,
  'verbs-05': /en$/,
  'verbs-06': /, (\w+)a(\w+), \1u\2$|ew, \w+wn$/,
  'en-01': /^[^aeiou]+[aeiou]<ck>$/,
  'en-02': /^[^aeiou]*[aeiou]<([flsz])\1>$/,
  'en-03': /^(?!hav|giv|com|som|lov)[^aeiou]+[aeiou][^aeiou]<e>$/,
  'en-04': /<ai>.|<ay>$/,
  'en-05': /<oi>.|<oy>$/,
  'en-06': /<igh>t?$/,
  'en-07': /[^aeiou][aeiou]<(tch|dge)>/,
  'en-08': /^<(kn|wr)>|<mb>$/,
  'en-09': /([^aeiou]<ies>|[aeiou]<ys>)$/,
  'en-10': /(<([^wxy])\2>|(ma|ri|smi|dan)<.>|<[wxy]>)ing$/,
  'en-11': /[^c]<ie>|c<ei>/,
  'en-12': /<(t|ss?)i>on$/,
};

const wordsOf = (text) => text.match(/\p{L}+/gu) ?? [];
const repeated = (items) => items.filter((item, index) => items.indexOf(item) < index);

const TEXTS = new Map(
  readdirSync(FOLDER).flatMap((file) =>
    readFileSync(`${FOLDER}/${file}`, 'utf8')
      .trimEnd()
      .split('\n\n')
      .map((text, at) => [file.replace('.txt', `-${String(at + 1).padStart(2, '0')}`), text]),
  ),
);

function readList(id) {
  const [name, rule, ...lines] = TEXTS.get(id).split('\n');
  const entries = lines.map((line) => {
    const [spelling, clue] = line.split('\t');
    const [sentence, emoji] = clue.split(' · ').reverse();
    const word = id.startsWith('verbs') ? spelling : wordOf(spelling, id.slice(0, 2)).headword;
    return { line, spelling, word, sentence, emoji };
  });
  return { id, name, rule, entries };
}

const lists = Object.keys(PATTERNS).map(readList);
const entriesOf = (part) =>
  lists.filter(({ id }) => id.startsWith(part)).flatMap(({ entries }) => entries);

/** One pass over the dictionary is much quicker than making a set of all of it. */
function unknownAmong(words, language) {
  const wanted = new Set(words.flatMap((word) => [word, word.toLowerCase()]));
  const known = new Set(SOURCES[language].spellings().filter((word) => wanted.has(word)));
  return words.filter((word) => !known.has(word) && !known.has(word.toLowerCase()));
}

test('every list of the course has a pattern here', () => {
  expect([...TEXTS.keys()].sort()).toEqual(Object.keys(PATTERNS).sort());
});

test('the app knows each list by the name in its first line', () => {
  expect(Object.fromEntries(COURSE.map(({ id, path, name }) => [id, [path, name]]))).toEqual(
    Object.fromEntries(
      lists.map(({ id, name }) => [`course-${id}`, [`course/${id.slice(0, -3)}.txt`, name]]),
    ),
  );
});

test('a year leads to its level, and a list to the next of its subject', () => {
  const starts = (subject) => [1, 2, 3, 6].map((year) => firstInCourse(subject, year).id.slice(7));
  expect(starts('el')).toEqual(['el1-01', 'el1-01', 'el2-01', 'el3-01']);
  expect(starts('en')).toEqual(['en-01', 'en-01', 'en-05', 'en-09']);
  expect(
    ['el1-01', 'el1-12', 'el3-12', 'en-12', 'none'].map((id) => nextInCourse(`course-${id}`)?.id),
  ).toEqual(['course-el1-02', 'course-el2-01', undefined, undefined, undefined]);
});

test('there are 60 verbs, each with three forms and a meaning of its own', () => {
  const verbs = entriesOf('verbs');
  expect(verbs).toHaveLength(60);
  expect(verbs.filter(({ word }) => word.split(', ').length !== 3)).toEqual([]);
  expect(repeated(verbs.flatMap(({ sentence }) => sentence.split(', ')))).toEqual([]);
});

test.each(['el1', 'el2', 'el3', 'verbs', 'en'])('no word comes twice in %s', (part) => {
  expect(repeated(entriesOf(part).map(({ word }) => word))).toEqual([]);
});

test('every word of the first level has an emoji', () => {
  expect(entriesOf('el1').filter(({ emoji }) => !emoji)).toEqual([]);
});

test.each([
  ['el', 'sentence'],
  ['en', 'word'],
])('every word in %s is in the dictionary', (language, sideOfVerbs) => {
  const texts = [
    ...entriesOf(language).flatMap(({ word, sentence }) => [word, sentence]),
    ...entriesOf('verbs').map((entry) => entry[sideOfVerbs]),
  ];
  expect(unknownAmong(texts.flatMap(wordsOf), language)).toEqual([]);
});

test('τη, στη, δε and μη keep their final ν just where the school grammar does', () => {
  const keepsNu = /^([αάεέηήιίοόυύωώκπτξψ]|μπ|ντ|γκ)/;
  const wrong = entriesOf('el')
    .map(({ word, sentence }) => sentence.replace('___', word).toLowerCase())
    .filter((text) =>
      [...text.matchAll(/(?<!\p{L})(?:σ?τη|δε|μη)(ν?) (?=(\p{L}+))/gu)].some(
        ([, nu, next]) => keepsNu.test(next) !== (nu === 'ν'),
      ),
    );
  expect(wrong).toEqual([]);
});

describe.each(lists)('$id', ({ id, name, rule, entries }) => {
  test('has a short name, a short rule and 10 to 12 entries', () => {
    expect(name).toMatch(/^[^\t]{1,22}$/);
    expect(rule).toMatch(/^[^\t]{20,159}\.$/);
    expect(entries.length).toBeGreaterThanOrEqual(10);
    expect(entries.length).toBeLessThanOrEqual(12);
    expect(entries.filter(({ line }) => line.split('\t').length !== 2)).toEqual([]);
  });

  test('has only words that obey its rule or are named in it', () => {
    const obeys = ({ spelling }) => PATTERNS[id].test(spelling.replace('[', '<').replace(']', '>'));
    const others = entries.filter((entry) => !obeys(entry));
    expect(others.filter(({ word }) => !wordsOf(rule).includes(word))).toEqual([]);
    expect(others.length).toBeLessThanOrEqual(4);
  });

  if (id.startsWith('verbs')) return;

  test('gives each word a sentence with one gap, which keeps it secret', () => {
    for (const { word, sentence } of entries) {
      expect(sentence).toMatch(/^\p{Lu}[^_]* ___(?!\p{L})[^_]*[.;?]$/u);
      expect(word).toMatch(/^\p{L}+$/u);
      expect(wordsOf(sentence.toLowerCase())).not.toContain(word);
    }
  });

  test('has emoji that all differ', () => {
    const emoji = entries.flatMap((entry) => entry.emoji ?? []);
    expect(emoji.filter((text) => !/^\p{Extended_Pictographic}\uFE0F?$/u.test(text))).toEqual([]);
    expect(repeated(emoji)).toEqual([]);
  });
});
