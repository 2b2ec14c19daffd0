import { ABBREVIATION, ASIDE } from '@/core/words/grammar';
import { LIST_MARKER } from '@/core/words/tidy';

/** Stands for a character that belongs to a word, though it looks like a separator. */
export const MASK = '\ue000';

const MORE_ENDINGS = String.raw`, (?:¨-?|-¨?)\p{Ll}{0,5}(?!\p{L})`;
const THREE_GENDERS = String.raw`(?=,)(?<=(?<!\p{L})(?<stem>\p{L}{2,30})[οόυύηή]ς), \k<stem>ι?[ηήαά]ς?, \k<stem>(?:[οόυύί]|[εέ]ς)(?!\p{L})`;
const PLURAL = String.raw`(?=,)(?<=(?<!\p{L})(?:[οη]|το) (?<root>\p{L}{3})\p{L}*), (?:οι|τα) \k<root>`;
const PART_OF_SPEECH = String.raw`, ${ABBREVIATION}(?<=\.)(?= )`;
const WHATEVER = String.raw`,(?<=(?<!\p{L})[οόΟΌ],)(?=[τΤ][ιΙ](?!\p{L}))`;
const SPACED_ENDINGS = String.raw`(?<=\p{Script=Greek}) -\p{Script=Greek}{1,4}(?!\p{L})| -[a-z]{1,2}(?= *[\t;=:–—-])`;
const LAST_ARTICLE = String.raw`, ?(?:[οηὁἡ]|τ[οό]|οι|τα|the|der|die|das)(?=\s*$|\s*[\t;=:–—-]|, -)`;

const COMMAS_OF_A_WORD = new RegExp(
  [String.raw`\([^()\n"]{0,60}\)`, MORE_ENDINGS, THREE_GENDERS, PLURAL, WHATEVER].join('|'),
  'gu',
);
const MARKS_OF_A_WORD = new RegExp(
  [
    ASIDE,
    '"[^"]*"',
    MORE_ENDINGS,
    THREE_GENDERS,
    PLURAL,
    WHATEVER,
    SPACED_ENDINGS,
    PART_OF_SPEECH,
    LAST_ARTICLE,
  ].join('|'),
  'gu',
);

const mask = (text: string): string => MASK.repeat(text.length);

/** A line of the same length, in which only real separators show: not `1.`, `(n, v)` or `, -ή`. */
export const masked = (line: string): string =>
  line.replace(LIST_MARKER, mask).replace(MARKS_OF_A_WORD, mask);

/** Splits a text at its commas, except those inside `ό,τι`, `der Hund, -e` and the like. */
export function sparingCommas(text: string, split: (text: string) => string[][]): string[][] {
  const spared = text.replace(COMMAS_OF_A_WORD, (part) => part.replaceAll(',', MASK));
  const rows = split(spared);
  return spared === text ? rows : rows.map((row) => row.map((cell) => cell.replaceAll(MASK, ',')));
}
