import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { conventionsOf } from '@/core/marking/conventions';
import { mark, markPart, verdictOf } from '@/core/marking/marking';
import { flawOf } from '@/core/words/admission';
import { followCorrections } from '@/core/words/corrections';
import { ACCENT_KEYS, keyPagesOf, letterOf, lettersBeyondKeys } from '@/core/words/keyboard';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import { playedEntries } from '@/core/words/played';
import { phrasesOf } from '@/core/words/sentences';
import { tidyEntry } from '@/core/words/tidy';
import { parseEntry, withArticle } from '@/core/words/word';
import { BUILT_IN_LISTS } from '@/kit/lists/builtInLists';

const careful = (language) => ({ language, accents: true, capitals: true });
const RAIN = 'Όταν βρέχει, μένουμε στο σπίτι.';

test.each([
  ['el', 'χειμώνας', 'word', 'χειμώνας'],
  ['el', 'καλός, -ή, -ό', 'word', 'καλός'],
  ['el', 'δρόμος, ο', 'word', 'ο δρόμος'],
  ['el', 'ο/η γιατρός', 'word', 'ο/η γιατρός'],
  ['es', 'amigo/a', 'word', 'amigo'],
  ['el', 'αυγό/αβγό', 'either', 'αυγό|αβγό'],
  ['el', 'το αυγό / αβγό', 'either', 'το αυγό|το αβγό'],
  ['el', 'καινούρ(γ)ιος', 'either', 'καινούριος|καινούργιος'],
  ['en', 'neighbo(u)r', 'either', 'neighbor|neighbour'],
  ['en', 'travel(l)er (n)', 'either', 'traveler|traveller'],
  ['en', 'car park / parking lot', 'either', 'car park|parking lot'],
  ['en', 'car park/parking lot', 'either', 'car park|parking lot'],
  ['en', 'take a bath/shower', 'either', 'take a bath|take a shower'],
  ['en', 'listen (to)', 'phrase', 'listen|listen to'],
  ['en', 'neither…nor', 'phrase', 'neither nor'],
  ['en', 'go, went, gone', 'forms', 'go; went; gone'],
  ['en', 'go / went / gone', 'forms', 'go; went; gone'],
  ['en', 'get up, got up, got up', 'forms', 'get up; got up; got up'],
  ['en', 'learn, learnt/learned, learnt/learned', 'forms', 'learn; learnt|learned; learnt|learned'],
  ['en', 'be, was/were, been', 'forms', 'be; was|were; been'],
  ['el', 'ο μαθητής, οι μαθητές', 'forms', 'ο μαθητής; οι μαθητές'],
  ['de', 'gehen, ging, ist gegangen', 'forms', 'gehen; ging; ist gegangen'],
  ['el', RAIN, 'sentence', RAIN],
  ['de', 'Nein, danke.', 'sentence', 'Nein, danke.'],
])('%s: %s is of the kind %s', (language, spelling, kind, spellings) => {
  const entry = parseEntry(spelling, language);
  const described = entry.forms.map((form) =>
    form.spellings.map(({ article, headword }) => withArticle(article, headword)).join('|'),
  );
  expect([entry.kind, described.join('; ')]).toEqual([kind, spellings]);
  expect(tidyEntry(spelling)).toEqual({ spelling });
  expect(flawOf(spelling, language)).toBeUndefined();
});

test.each([
  ['el', 'απλ[ώ]νω', 'απλώνω', 'ώ'],
  ['el', 'απλ(ώνω)', 'απλώνω', 'ώνω'],
  ['el', 'βρέχ(ει)', 'βρέχει', 'ει'],
  ['el', 'το σχολ[εί]ο', 'σχολείο', 'εί'],
  ['el', '[η] γάτα', 'γάτα', ''],
  ['el', 'χ[ει]μ[ώ]νας', 'χειμώνας', 'ει ώ'],
  ['en', 'rec(ei)ve', 'receive', 'ei'],
  ['en', '[k]nife', 'knife', 'k'],
  ['en', 'autum[n]', 'autumn', 'n'],
  ['en', 'advice[U]', 'advice', ''],
])('%s: %s is %s with "%s" marked', (language, spelling, headword, letters) => {
  const entry = parseEntry(spelling, language);
  expect(entry.headword).toBe(headword);
  expect(entry.marked.map(({ start, end }) => headword.slice(start, end)).join(' ')).toBe(letters);
  expect(tidyEntry(spelling)).toEqual({ spelling });
});

test.each([
  [
    'en',
    'take care of sb/sth',
    ['take care of', 'take care of sb', 'take care of sb/sth', 'take care of something'],
    ['take care', 'take care off'],
  ],
  ['en', 'colour/color', ['colour', 'color', 'colour/color'], ['coulor']],
  ['en', 'listen (to)', ['listen', 'listen to', 'listen (to)'], ['listen at']],
  ['en', 'agree (with sb)', ['agree', 'agree with', 'agree with someone'], ['agree to']],
  ['en', 'neither…nor', ['neither nor', 'neither...nor', 'neither … nor'], ['neither']],
  ['en', "I don't mind", ['I do not mind', 'I don’t mind'], ['I dont mind']],
  ['en', "can't stand", ['cannot stand'], ['ca not stand']],
  ['en', 'take a bath/shower', ['take a shower'], ['shower']],
  ['fr', 'le coeur', ['le cœur', 'le coeur'], ['la cœur']],
  ['fr', 'la sœur', ['la soeur'], ['la seur']],
  ['el', 'απλ(ώνω)', ['απλώνω'], ['απλ', 'απλόνω']],
])('%s: %s takes %j, and not %j', (language, spelling, right, wrong) => {
  const isRight = (typed) => mark(typed, spelling, careful(language)).isRight;
  expect([...right, ...wrong].filter(isRight)).toEqual(right);
});

test('each form is marked by itself, and a meaning by any of its senses', () => {
  const entry = {
    spelling: 'learn, learnt/learned, learnt/learned',
    clue: 'μαθαίνω, πληροφορούμαι',
  };
  const verdict = (typed, part) => verdictOf(markPart(typed, entry, part, careful('en')));
  expect([verdict('learned', 1), verdict('learn', 1), verdict('learnt', 0)]).toEqual([
    'right',
    'wrong',
    'wrong',
  ]);
  expect(
    ['ΜΑΘΑΙΝΩ', 'πληροφορουμαι', 'διδάσκω', 'μαθαίνω, διδάσκω'].map((typed) =>
      verdict(typed, 'meaning'),
    ),
  ).toEqual(['right', 'right', 'wrong', 'wrong']);
});

test('a missing accent is told from a wrong letter, and a test asks for an article that shows the gender', () => {
  const verdict = (typed, spelling, conventions) => verdictOf(mark(typed, spelling, conventions));
  expect(verdict('χειμωνας', 'χειμώνας', careful('el'))).toBe('accents');
  expect(verdict('χιμωνας', 'χειμώνας', careful('el'))).toBe('wrong');
  expect(verdict('Katze', 'die Katze', careful('de'))).toBe('right');
  expect(verdict('Katze', 'die Katze', { ...careful('de'), articles: true })).toBe('wrong');
  expect(verdict('road', 'the road', { ...careful('en'), articles: true })).toBe('right');
  expect(verdict('όταν βρέχει μένουμε στο σπίτι', RAIN, conventionsOf([RAIN], 'el'))).toBe(
    'punctuation',
  );
});

test('a word in its sentence, and a number in a phrase or a sentence, are taken as typed', () => {
  expect(tidyEntry('1. An ____ flew over the hill. (eagle)')).toEqual({
    spelling: 'eagle',
    clue: 'An ___ flew over the hill.',
  });
  expect(
    [
      'η 28η Οκτωβρίου',
      'Ξυπνάω κάθε μέρα στις 7.',
      'γάτα 12',
      `Μια ${'πολύ '.repeat(60)}μεγάλη.`,
    ].map((each) => flawOf(each, 'el')),
  ).toEqual([undefined, undefined, 'digits', 'long']);
});

test('games take a sentence’s longer words, and no number or bracket', () => {
  expect(
    playedEntries([RAIN, 'απλ[ώ]νω\tτα ρούχα', 'η 28η Οκτωβρίου', 'γάτα'].join('\n'), 'el').split(
      '\n',
    ),
  ).toEqual([
    'βρέχει\tΌταν ___, μένουμε στο σπίτι.',
    'μένουμε\tΌταν βρέχει, ___ στο σπίτι.',
    'σπίτι\tΌταν βρέχει, μένουμε στο ___.',
    'απλώνω\tτα ρούχα',
    'γάτα',
  ]);
});

test('a sentence is dictated in short phrases that make it up', () => {
  expect(phrasesOf(RAIN)).toEqual(['Όταν βρέχει,', 'μένουμε στο σπίτι.']);
  expect(phrasesOf('The old dog slept all day by the fire.')).toEqual([
    'The old dog',
    'slept all day',
    'by the fire.',
  ]);
});

test.each([
  ['de', ['der Katze', 'der Hund'], ['der Hund', 'die Katze'], ['die Katze', 'der Hund']],
  ['el', ['ταξείδι', 'νησί'], ['νησί', 'θάλασσα', 'ταξίδι'], ['ταξίδι', 'νησί']],
  ['en', ['recieve', 'cat'], ['car', 'receive'], ['receive', undefined]],
  ['de', ['die See', 'der See'], ['der See', 'die See'], ['die See', 'der See']],
])('%s: %j, corrected to %j, become %j', (language, held, list, now) => {
  const entries = (spellings) => spellings.map((spelling) => ({ spelling }));
  expect(
    followCorrections(entries(held), { language, entries: entries(list) }).map(
      (entry) => entry?.spelling,
    ),
  ).toEqual(now);
});

function writable(language) {
  const keys = [...keyPagesOf(language).flat().join(''), ' '];
  const accents = keys.filter((key) => ACCENT_KEYS.has(key));
  const held = [[], ...accents.map((key) => [key]), ...(language === 'el' ? [accents] : [])];
  return new Set(
    keys.flatMap((key) =>
      held.flatMap((each) => [true, false].map((shift) => letterOf(key, each, shift))),
    ),
  );
}

const LATIN = 'abcdefghijklmnopqrstuvwxyz';
test.each([
  ['el', 'αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ', ";!,.·«»-'"],
  ['en', `${LATIN}éèï`, '?!,.:;"-\''],
  ['fr', `${LATIN}æÿ`, "?!,.-'"],
  ['de', LATIN, '?!,.'],
  ['es', LATIN, '¿?¡!,.'],
  ['it', LATIN, "?!,.'"],
])(
  '%s: its alphabet and its built-in lists can be written on its keys',
  (language, alphabet, signs) => {
    const letters = alphabet + LANGUAGE_FACTS[language].accentedLetters;
    const capitals = [...letters]
      .map((letter) => letter.toUpperCase())
      .filter(({ length }) => length === 1);
    const builtIn = BUILT_IN_LISTS.filter((list) => list.language === language).flatMap(
      ({ path }) =>
        readFileSync(`public/${path}`, 'utf8')
          .split('\n')
          .flatMap((line) => (/^(#|word\b)/.test(line) ? [] : [...line.split(/[,;\t]/)[0].trim()])),
    );
    const keys = writable(language);
    expect(
      [...new Set([...letters, ...capitals, ...signs, ...'0123456789', ...builtIn])].filter(
        (each) => !keys.has(each),
      ),
    ).toEqual([]);
  },
);

test('a letter of another language gets a key of its own', () => {
  expect(lettersBeyondKeys('ğüşÇ', 'other')).toEqual(['ğ', 'ş']);
});
