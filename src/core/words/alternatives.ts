import { isArticle } from './articles';
import { ASIDE, isGrammar } from './grammar';
import type { ListLanguage } from './languages';

/** The abbreviations by which textbooks stand for a person or a thing, with the words in full. */
const PLACEHOLDERS = new Map(
  Object.entries({
    'sb smb sbd': ['somebody', 'someone'],
    "sb's sb’s": ["somebody's", "someone's"],
    'sth smth sthg': ['something'],
    'qn qqn': ["quelqu'un"],
    'qch qqch': ['quelque chose'],
    etw: ['etwas'],
    'jd jdn jdm jmd jmdn jmdm': ['jemand', 'jemanden', 'jemandem'],
    'κπ κπν': ['κάποιον'],
    κτ: ['κάτι'],
  }).flatMap(([shorts, words]) => shorts.split(' ').map((short) => [short, words] as const)),
);
export const PLACEHOLDER = new RegExp(
  String.raw`(?<![\p{L}'’])(?:${[...PLACEHOLDERS.keys()].join('|')})(?!\p{L})`,
  'u',
);
export const ELLIPSIS = / ?(?:…|\.{2,}) ?/g;
const ASIDES = new RegExp(ASIDE, 'g');
const TOKEN = /\([^()]*\)(?!\p{L})|\S+/gu;
/** No textbook's phrase has more. The bound keeps a contrived one from taking hours. */
const MOST_SPELLINGS = 64;

const wordCount = (text: string): number => text.split(' ').length;

/** Drops what is said about a word, and keeps the bracketed words that may be written with it. */
export const withoutNotes = (text: string, language: ListLanguage): string =>
  text
    .replace(ASIDES, (aside, at: number) => {
      const [, space, inner] = /^( ?)\((.*)\)$/.exec(aside) ?? [];
      if (inner === undefined) return '';
      // English "to" is a preposition after a word, and like an article before it.
      if (PLACEHOLDER.test(inner) || (inner === 'to' && at > 0)) return aside;
      const isInsideWord = !space && at > 0 && /\p{L}/u.test(text.charAt(at + aside.length));
      const isNote = isArticle(inner, language) || isGrammar(inner) || /[^\p{L} /'’]/u.test(inner);
      return isNote && !isInsideWord ? '' : aside;
    })
    .trim();

/** The ways to write one word of a phrase. An empty one leaves it out. */
function waysToWrite(token: string, language: ListLanguage): string[] {
  if (/^\([^()]*\)$/.test(token)) return ['', ...spellingsOf(token.slice(1, -1), language)];
  if (isArticle(token, language)) return [token];
  const choices = token.split('/').filter(Boolean);
  const inFull = choices.map((choice) => PLACEHOLDERS.get(choice.replace(/\.$/, '')));
  if (inFull.every(Boolean) || /^some(?:body|one)\/something$/.test(token))
    return ['', token, ...choices, ...inFull.flatMap((words) => words ?? [])];
  // In `amigo/a` and `καλός/-ή` the second is only an ending.
  const isEnding = (choice: string): boolean =>
    choice.startsWith('-') || (choice.length <= 2 && choices[0]!.length > 3 && language !== 'en');
  return choices
    .filter((choice, place) => place === 0 || !isEnding(choice))
    .flatMap((choice) => [choice.replace(/\(.*?\)/g, ''), choice.replace(/[()]/g, '')]);
}

/** A slash parts whole phrases where it is spaced, or has as many words on either side. */
function wholeAlternatives(text: string, language: ListLanguage): string[] {
  const sides = text.split('/').map((side) => side.trim());
  const [first = '', second = ''] = sides;
  const isBalanced =
    wordCount(first) > 1 && sides.every((side) => wordCount(side) === wordCount(first));
  const areWhole =
    (text.includes(' / ') || isBalanced) &&
    !isArticle(first, language) &&
    !PLACEHOLDER.test(second.split(' ')[0]!);
  return areWhole ? sides : [text.replace(/ ?\/ ?/g, '/')];
}

/** Every right way to write a word or a phrase. The first is the plainest. */
export function spellingsOf(text: string, language: ListLanguage): string[] {
  const spellings = wholeAlternatives(text.replace(ELLIPSIS, ' '), language).flatMap((phrase) =>
    (phrase.match(TOKEN) ?? []).reduce(
      (starts, token) => {
        const ways = [...new Set(waysToWrite(token, language))];
        return starts
          .flatMap((start) => ways.map((way) => `${start} ${way}`.trim()))
          .slice(0, MOST_SPELLINGS);
      },
      [''],
    ),
  );
  return [...new Set(spellings.filter(Boolean))];
}
