import { isAnyArticle } from '@/core/words/articles';
import { ABBREVIATION, ASIDE } from '@/core/words/grammar';
import { SAMPLE_LENGTH } from '@/core/words/sampling';
import { isSentence } from '@/core/words/sentences';
import { LIST_MARKER } from '@/core/words/tidy';
import { isFilled, wordCount } from './cells';

/** Stands for a character that belongs to a word, though it looks like a separator. */
export const MASK = '\ue000';

/** The commas of `(n, v)`, `der Hund, -e`, `νέος, νέα, νέο`, `ο μαθητής, οι μαθητές` and `ό,τι`. */
export const COMMAS_OF_A_WORD = new RegExp(
  [
    String.raw`\([^()\n"]{0,60}\)`,
    String.raw`, (?:¨-?|-¨?)\p{Ll}{0,5}(?!\p{L})`,
    String.raw`(?=,)(?<=(?<!\p{L})(?<stem>\p{L}{2,30})[οόυύηή]ς), \k<stem>ι?[ηήαά]ς?, \k<stem>(?:[οόυύί]|[εέ]ς)(?!\p{L})`,
    String.raw`(?=,)(?<=(?<!\p{L})(?:[οη]|το) (?<root>\p{L}{3})\p{L}{0,30}), (?:οι|τα) \k<root>`,
    String.raw`,(?<=(?<!\p{L})[οόΟΌ],)(?=[τΤ][ιΙ](?!\p{L}))`,
  ].join('|'),
  'gu',
);
const MARKS_OF_A_WORD = new RegExp(
  [
    ASIDE,
    COMMAS_OF_A_WORD.source,
    String.raw`(?<=\p{Script=Greek}) -\p{Script=Greek}{1,4}(?!\p{L})| -[a-z]{1,4}(?= *[\t;=:–—-])`,
    String.raw`, ${ABBREVIATION}(?<=\.)(?= )`,
    String.raw`, ?(?:[οηὁἡ]|τ[οό]|οι|τα|the|der|die|das)(?=\s*$|\s*[\t;=:–—-]|, -)`,
  ].join('|'),
  'gu',
);

const mask = (text: string): string => MASK.repeat(text.length);

/** A line of the same length, in which only real separators show: not `1.`, `(n, v)` or `, -ή`. */
export function masked(line: string): string {
  const unmarked = line.replace(LIST_MARKER, mask);
  return /[,([{/]| -\S/.test(line) ? unmarked.replace(MARKS_OF_A_WORD, mask) : unmarked;
}

/** These marks part a word from what follows in any line. */
export const GAP = new RegExp(
  String.raw`(?<=[^\s${MASK}]${MASK}{0,99})(?:${[
    String.raw` {0,9}(?:\t+|[=-]{1,2}>|[/#~*:|@^=]{2,9}|[=→⇒⇨➔➜↔\uf0e0\uf0e8–—#~|]|:(?![\d/])) {0,9}`,
    String.raw` {1,9}-+(?: {1,9}|(?=${MASK}))|- | -(?=[a-z]{3}|\S{5})|(?<!_)_(?!_)`,
    String.raw` {2,99}| ?[.…]{4,99} ?(?![.…])`,
  ].join('|')})(?=\S)`,
  'gu',
);

const after = (script: string, other: string): string =>
  String.raw`[ /-](?=\p{Script=${other}}(?:\p{L}| \p{L}))(?<=\p{Script=${script}}{2}[^\p{L} ]{0,99}.)`;

/** So does a change of alphabet, or the space after an opening emoji, in a line with no mark. */
export const CHANGE = new RegExp(
  String.raw`${after('Greek', 'Latin')}|${after('Latin', 'Greek')}|(?<=^\p{Extended_Pictographic}\ufe0f?) `,
  'gu',
);

/** These are gaps only in a file where most lines have them. */
export const WEAK_GAPS = {
  number: /(?<=\D) (?=\d[\d.,% ]{0,60}$)/gu,
  note: new RegExp(String.raw`(?<=\p{L}${MASK}{4,99}|\p{L} ${ABBREVIATION}) (?=\p{L})`, 'gu'),
  semicolon: /; ?(?=\S)/gu,
  comma: /, ?(?=\S)/gu,
  dash: /(?<=\p{L})-(?=\p{L})/gu,
  space: /(?<=\p{L}{3}) /gu,
};

export interface Cut {
  readonly pieces: string[];
  readonly gaps: string[];
}

/** Cuts at the first kind of gap that a line has: once, so that a clue keeps its dashes, or at each. */
export function cut(line: string, kinds: readonly RegExp[], isEach = false): Cut {
  const skeleton = masked(isEach ? line : line.slice(0, SAMPLE_LENGTH));
  const [pieces, gaps]: [string[], string[]] = [[], []];
  let start = 0;
  for (const kind of kinds) {
    // `matchAll` would copy the pattern for each of half a million lines.
    kind.lastIndex = 0;
    for (let found; (found = kind.exec(skeleton));) {
      const { index, 0: gap } = found;
      pieces.push(line.slice(start, index));
      gaps.push(gap);
      start = index + gap.length;
      if (!isEach || kind !== GAP) break;
    }
    if (gaps.length > 0) break;
  }
  pieces.push(line.slice(start));
  return { pieces, gaps };
}

export const withoutMarker = (line: string): string => line.replace(LIST_MARKER, '').trim();

/** Two slashes or dashes join a run, where one parts two spellings or makes a compound. */
const JOINED = /^\p{L}+(?:(?: ?\/ ?\p{L}{3,}){2,}|(?:-\p{L}{4,}){2,})$/u;
const LAST_AND = / (?:and|&|και|κι|et|und|y|e) /u;

/** The items of a run such as `γάτα, σκύλος και ψάρι`. Any other text is one item. */
export function itemsOf(text: string): string[] {
  if (JOINED.test(text)) return text.split(/[/-]/);
  if (!/[,;·]/.test(text)) return [text];
  const skeleton = masked(text);
  const items = text
    .replace(/[,;·]/g, (mark, at: number) => (skeleton[at] === MASK ? mark : MASK))
    .split(MASK)
    .filter(isFilled);
  const last = items.pop() ?? '';
  const areWords = items.length > 0 && items.slice(0, 20).every((item) => wordCount(item) === 1);
  const ending = areWords ? ` ${last.trim()}`.split(LAST_AND).filter(isFilled) : [last];
  const isRun = areWords && items.length + ending.length > 2 && wordCount(ending[0] ?? '') === 1;
  return !isRun && isSentence(withoutMarker(text)) ? [text] : [...items, ...ending];
}

/** The words of a run that has only spaces between them. An article stays with its word. */
export function spacedItemsOf(text: string): string[] {
  const items: string[] = [];
  let article = '';
  for (const word of text.trim().split(/\s+/)) {
    const isOpening: boolean = !article && /^(?:ο|η|το|οι|τα|der|die|das)$/.test(word);
    if (!isOpening) items.push(article + word);
    article = isOpening ? `${word} ` : '';
  }
  return article ? [...items, article] : items;
}

const LITTLE_WORD =
  /^(?:of|in|on|at|up|for|and|is|are|it|you|my|your|de|du|en|se|di|sich|να|και|με|σε|δεν|[μστ]ου|σ?τ[οη]ν?|της)$/i;

/** Phrases and sentences lean on these words, and words that merely stand side by side do not. */
export const isLittleWord = (word: string): boolean => LITTLE_WORD.test(word) || isAnyArticle(word);

/** A closed sentence, as against a run of words that ends in a full stop. */
export function isProse(line: string): boolean {
  if (!/[.!?;…]["”»]?\s*$/.test(line)) return false;
  const text = withoutMarker(line);
  return isSentence(text) && itemsOf(text).length === 1;
}
