import { withoutLookAlikes } from './lookAlikes';

const PLAIN_WORD = /^(?:[Α-Ω]+|[A-Z]+)$/;

/** What Unicode's own decomposition leaves alone, or takes apart wrongly for a board. */
const SPECIAL_CAPITALS: readonly (readonly [RegExp, string])[] = [
  [/[‘’‚‛ʼ´`᾽᾿′]/, "'"],
  [/[‐‑‒–—―−]/, '-'],
  [/[΄΅\p{Cf}]/u, ''],
  [/[\s\p{Cc}]/u, ' '],
  [/æ/i, 'AE'],
  [/œ/i, 'OE'],
  [/ø/i, 'O'],
  [/ł/i, 'L'],
  [/∆/, 'Δ'],
];

function capitalOf(character: string): string {
  const special = SPECIAL_CAPITALS.find(([pattern]) => pattern.test(character));
  return special?.[1] ?? character.normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase();
}

// Normalising is slow and a list uses few characters, so each is worked out once.
const knownCapitals = new Array<string | undefined>(0x10000);

/** Any text without accents or case, for comparing. */
export function capitals(text: string): string {
  let result = '';
  for (let index = 0; index < text.length; index++) {
    result += knownCapitals[text.charCodeAt(index)] ??= capitalOf(text.charAt(index));
  }
  return result;
}

const GREEK_ARTICLE = '(?:Ο|Η|ΤΟ|ΟΙ|ΤΑ)(?: ?[/,] ?(?:Ο|Η|ΤΟ))*';
const ARTICLE = `(?:${GREEK_ARTICLE}|ΕΝΑΣ|ΜΙΑ|ΕΝΑ|THE|AN?)`;
const WORD = "(\\p{L}[\\p{L}'-]+)";
const LONE_ARTICLE = new RegExp(`^\\(?${ARTICLE}\\)?$`);
const WORD_WITH_ARTICLE = new RegExp(
  [
    `^(?:${ARTICLE} |\\(${ARTICLE}\\) ?)${WORD}$`,
    `^${WORD}(?: ?, ?${ARTICLE}| ?\\(${ARTICLE}\\)| ${GREEK_ARTICLE})$`,
  ].join('|'),
  'u',
);

/** The form in which games compare and place a word: plain capitals, without its article. */
export function boardForm(spelling: string): string {
  let form = capitals(spelling);
  if (PLAIN_WORD.test(form)) return form;
  if (/[Α-Ω]/.test(form) && /[A-Z]/.test(form)) form = capitals(withoutLookAlikes(spelling));
  form = form.trim().replace(/ {2,}/g, ' ');
  const match = WORD_WITH_ARTICLE.exec(form);
  return match?.[1] ?? match?.[2] ?? form;
}

export const isArticle = (text: string): boolean => LONE_ARTICLE.test(capitals(text).trim());
