import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { conventionsOf } from '@/core/marking/conventions';
import { gapsOf } from '@/core/questions/gaps';
import { isInOtherAlphabet, mark } from '@/core/marking/marking';
import { soundOf } from '@/core/marking/sounds';

const careful = (language) => ({ language, accents: true, capitals: true });
const slips = (typed, spelling, conventions) =>
  mark(typed, spelling, conventions)
    .segments.filter(({ slip }) => slip)
    .map(({ slip, typed, wanted }) => `${slip} ${typed.trim()}>${wanted.trim()}`)
    .join(', ');

test.each([
  ['el', 'χιμώνας', 'χειμώνας', 'sound ι>ει'],
  ['el', 'χειμωνας', 'χειμώνας', 'accent ω>ώ'],
  ['el', 'χειμώνασ', 'χειμώνας', 'sigma σ>ς'],
  ['el', 'χείμωνας', 'χειμώνας', 'accent εί>ει, accent ω>ώ'],
  ['el', 'σχολίω', 'το σχολείο', 'sound ί>εί, sound ω>ο'],
  ['el', 'θάλασα', 'θάλασσα', 'double σ>σσ'],
  ['el', 'καλλός', 'καλός, -ή, -ό', 'single λλ>λ'],
  ['el', 'αφτός', 'αυτός', 'sound αφ>αυ'],
  ['el', 'μαιμού', 'μαϊμού', 'diaeresis αι>αϊ'],
  ['el', 'αθήνα', 'Αθήνα', 'capital α>Α'],
  ['el', 'ι θάλασσα', 'η θάλασσα', 'article ι>η'],
  ['el', 'ή θάλασσα', 'η θάλασσα', 'article ή>η'],
  ['el', 'φώς', 'φως', 'accent ώ>ω'],
  ['el', 'ΘΕΟΣ', 'θεός', 'accent Ο>ό'],
  ['el', 'ότι', 'ό,τι', 'missing >,'],
  ['el', 'σκύλος', 'γάτα', 'word σκύλος>γάτα'],
  ['el', '', 'γάτα', 'word >γάτα'],
  ['en', 'don t', "don't", "apostrophe >'"],
  ['en', 'dont', 'don’t', "apostrophe >'"],
  ['en', 'icecream', 'ice cream', 'space >'],
  ['en', 't shirt', 't-shirt', 'hyphen >-'],
  ['en', 'a cross', 'across', 'space >'],
  ['en', 'freind', 'friend', 'letters ei>ie'],
  ['de', 'die katze', 'die Katze', 'capital k>K'],
  ['de', 'der Katze', 'die Katze', 'article der>die'],
  ['fr', 'le eau', "l'eau", "article le>l'"],
  ['fr', 'élêve', 'élève', 'accent ê>è'],
])('%s: "%s" is wrong for %s', (language, typed, spelling, named) => {
  expect(mark(typed, spelling, careful(language)).isRight).toBe(false);
  expect(slips(typed, spelling, careful(language))).toBe(named);
});

test.each([
  ['en', 'don’t', "don't"],
  ['en', 'donʼt', "don't"],
  ['en', '  give   up ', 'to give up'],
  ['en', 'to give up', 'give up'],
  ['en', 'go', 'go, went, gone'],
  ['en', 'go, went, gone', 'go, went, gone'],
  ['en', 'how are you?', 'how are you'],
  ['en', 'dοg', 'dog'],
  ['de', 'Katze', 'die Katze'],
  ['de', 'Der Hund', 'der Hund, -e'],
  ['fr', 'l’ eau', "l'eau"],
  ['el', 'χειμώνας'.normalize('NFD'), 'ο χειμώνας'],
  ['el', 'o δρόμoς', 'δρόμος, ο'],
  ['el', 'η γιατρός', 'ο/η γιατρός'],
  ['el', 'Χειμώνας', 'χειμώνας'],
  ['el', 'ΧΕΙΜΏΝΑΣ', 'χειμώνας'],
  ['el', 'ο άνθρωπος', 'ὁ ἄνθρωπος'],
  ['el', 'γάτα', 'γατα'],
  ['el', 'σ΄ αγαπώ', 'σ’ αγαπώ'],
])('%s: "%s" is right for %s', (language, typed, spelling) => {
  expect(slips(typed, spelling, careful(language))).toBe('');
});

test.each([
  ['el', ['Γάτα', 'Σκύλος'], 'γάτα', true],
  ['el', ['Γάτα', 'Σκύλος'], 'γατα', false],
  ['el', ['Αθήνα', 'πόλη'], 'αθήνα', false],
  ['el', ['ΑΓΙΟΣ', 'ΑΣ'], 'άγιος', true],
  ['el', ['ΑΓΙΟΣ', 'ΑΣ'], 'ΑΓΙΟΣ', true],
  ['el', ['ΑΓΙΟΣ', 'ΑΣ'], 'άγιοσ', false],
  ['fr', ['ecole', 'eleve'], 'école', true],
  ['de', ['der Hund', 'die Katze'], 'hund', false],
  ['de', ['Der Hund', 'Die Katze'], 'hund', false],
  ['de', ['STRASSE', 'HUND'], 'Straße', true],
  ['en', ['DVD', 'film'], 'dvd', false],
])('%s: for the first of %j, "%s" is right: %s', (language, list, typed, isRight) => {
  expect(mark(typed, list[0], conventionsOf(list, language)).isRight).toBe(isRight);
});

describe('of any two words', () => {
  const word = fc
    .string({ unit: fc.constantFrom(...'αεέιίϊηουωλσςτφ'), minLength: 1, maxLength: 9 })
    .map((letters) => `${letters}ά`);

  test('only the word itself is right, and the corrections turn one into the other', () => {
    const near = fc
      .tuple(word, word, fc.nat(9), fc.nat(2), fc.nat(2))
      .map(([one, other, at, cut, put]) => [
        one.slice(0, at) + other.slice(0, put) + one.slice(at + cut),
        one,
      ]);
    fc.assert(
      fc.property(near, ([typed, spelling]) => {
        const { isRight, segments } = mark(typed, spelling, careful('el'));
        expect(isRight).toBe(typed === spelling);
        expect(segments.map((piece) => piece.typed).join('')).toBe(typed);
        expect(segments.map((piece) => piece.wanted).join('')).toBe(spelling);
      }),
      { numRuns: 400 },
    );
  });

  test('composition and outer spaces never count', () => {
    fc.assert(
      fc.property(
        word,
        (spelling) => mark(` ${spelling.normalize('NFD')}\u00a0`, spelling, careful('el')).isRight,
      ),
    );
  });

  test('any text at all can be marked', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: 'binary' }),
        word,
        (typed, spelling) => !mark(typed, spelling, careful('el')).isRight,
      ),
    );
  });
});

test('a keyboard in the other alphabet is noticed', () => {
  expect(isInOtherAlphabet('gata', 'γάτα')).toBe(true);
  expect(isInOtherAlphabet('ψατ', 'cat')).toBe(true);
  expect(isInOtherAlphabet('γατα', 'γάτα')).toBe(false);
});

test.each([
  [
    'el',
    'ο χειμώνας',
    ['ο:ο η το οι τα', 'ει:ι η υ ει οι', 'μ:μ μμ', 'ώ:ό ώ', 'ν:ν νν', 'χειμώνας:χεί μώ νά'],
  ],
  ['el', 'αύρα', ['αύ:αύ άφ άβ', 'ρ:ρ ρρ', 'αύρα:αύ ρά']],
  ['el', 'ΑΛΛΑ', ['ΛΛ:Λ ΛΛ']],
  ['el', 'μαμά', ['μ:μ μμ']],
  ['en', 'sheep', ['ee:ea ee ei ie']],
  ['de', 'der Fuß', ['der:der die das', 'u:u ü', 'ß:s ss ß']],
  ['fr', 'thé', ['é:e è é ê ë']],
])('%s: the gaps of %s', (language, spelling, gaps) => {
  const described = gapsOf(spelling, careful(language)).map(
    ({ hidden, choices }) => `${hidden}:${choices.map(({ label }) => label).join(' ')}`,
  );
  expect(described).toEqual(gaps);
});

test('a choice that makes another word of the list is not offered', () => {
  const [gap] = gapsOf('ψηλός', careful('el'), (headword) => headword === 'ψιλός');
  expect(gap.choices.map(({ label }) => label)).toEqual(['η', 'υ', 'ει', 'οι']);
});

test.each([
  ['el', 'όμως', 'ώμος'],
  ['el', 'τείχη', 'τύχη'],
  ['el', 'φύλλο', 'φίλο'],
  ['en', 'knight', 'night'],
  ['en', 'would', 'wood'],
  ['en', 'their', 'there'],
  ['fr', 'vert', 'verre'],
])('%s: %s sounds like %s', (language, one, other) => {
  expect(soundOf(one, language)).toBe(soundOf(other, language));
  expect(soundOf(one, language)).not.toBe(soundOf(`m${other}`, language));
});
