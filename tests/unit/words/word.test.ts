import { expect, test } from 'vitest';
import { boardForm } from '@/core/words/boardForm';
import { guessLanguage } from '@/core/words/guessLanguage';
import { wordOf } from '@/core/words/word';

test.each([
  ['de', 'der Hund, -e', 'Hund', 'der', '-e'],
  ['de', 'das Haus, die Häuser', 'Haus', 'das', 'die Häuser'],
  ['de', 'die Mutter, ¨-', 'Mutter', 'die', '¨-'],
  ['de', 'der/die Angestellte', 'Angestellte', 'der/die', ''],
  ['de', 'gehen, ging, ist gegangen', 'gehen', '', 'ging, ist gegangen'],
  ['fr', "l'école", 'école', "l'", ''],
  ['fr', 'l’arbre (m)', 'arbre', 'l’', '(m)'],
  ['fr', 'ami(e)', 'ami', '', '(e)'],
  ['fr', 'maison f.', 'maison', '', 'f.'],
  ['fr', 'en retard', 'en retard', '', ''],
  ['fr', 'la pomme de terre', 'la pomme de terre', '', ''],
  ['it', 'gli occhiali', 'occhiali', 'gli', ''],
  ['es', '¿dónde?', 'dónde', '', ''],
  ['es', 'a menudo', 'a menudo', '', ''],
  ['en', 'to climb', 'climb', 'to', ''],
  ['en', '(to) travel', 'travel', 'to', ''],
  ['en', 'achieve (v)', 'achieve', '', '(v)'],
  ['en', 'advice [U]', 'advice', '', '[U]'],
  ['en', 'island /ˈaɪ.lənd/', 'island', '', '/ˈaɪ.lənd/'],
  ['en', 'look after', 'look after', '', ''],
  ['en', 'die hard', 'die hard', '', ''],
  ['en', 'hello, how are you', 'hello, how are you', '', ''],
  ['el', 'ζεστός, ζεστή, ζεστό', 'ζεστός', '', 'ζεστή, ζεστό'],
  ['el', 'καλός, -ή, -ό', 'καλός', '', '-ή, -ό'],
  ['el', 'καλός-ή-ό', 'καλός', '', '-ή-ό'],
  ['el', 'ποταμός, ὁ, -οῦ', 'ποταμός', 'ὁ', '-οῦ'],
  ['el', 'δρόμος ο', 'δρόμος', 'ο', ''],
  ['el', 'τρέχω (ρήμα)', 'τρέχω', '', '(ρήμα)'],
  ['el', 'ό,τι', 'ό,τι', '', ''],
  ['de', 'ο δρόμος', 'δρόμος', 'ο', ''],
])('%s: %s', (language, spelling, headword, article, notes) => {
  expect(wordOf(spelling, language)).toEqual({ headword, article, notes });
});

test('a board form is that of the headword, in the language of its list', () => {
  const forms = ['die Straße, -n', 'a menudo'].map((spelling) => boardForm(spelling, 'de'));
  expect(forms).toEqual(['STRASSE', 'A MENUDO']);
});

test.each([
  ['el', 'γάτα; ο σκύλος; taxi'],
  ['en', 'cat; dog; café; piano; table; window'],
  ['en', 'to arrive; to leave'],
  ['de', 'der Hund, -e; die Katze; laufen'],
  ['de', 'Wolke; Regen; Schnee; Nebel; Blitz'],
  ['fr', "le chien; l'école; la fenêtre"],
  ['es', 'despacio; a menudo; todavía; a veces'],
  ['it', 'il gatto; la casa; gli occhiali'],
  ['other', 'ağaç; kuş; kapı; ev'],
])('the language of a list is %s: %s', (language, spellings) => {
  expect(guessLanguage(spellings.split('; '))).toBe(language);
});
