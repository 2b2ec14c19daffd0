import { sum } from '@/core/lib/numbers';
import { alphabetOf } from '@/core/words/alphabet';
import { isAnyArticle } from '@/core/words/articles';
import { capitals } from '@/core/words/capitals';
import { ABBREVIATION } from '@/core/words/grammar';
import { commonest, most, shareOf } from '@/core/words/sampling';
import { isMarked } from './cells';
import { isHeader } from './labels';
import { MASK, masked } from './masking';
import { isOnTwoLines } from './twoLines';

const DELIMITERS = ['\t', ';', ',', '|'];

const after = (script: string, other: string): string =>
  String.raw`[ -](?=\p{Script=${other}}(?:\p{L}| \p{L}))(?<=\p{Script=${script}}{2}[^\p{L} ]{0,99}.)`;

/** The gaps that people type between a word and its clue, as found in a masked line. */
export const GAPS: Readonly<Record<string, RegExp>> = {
  /** ` - `, ` = `, `: ` and arrows, which one list may mix. */
  mark: /(?<=\S)(?: {0,9}(?:[=-]{1,2}>|[=→⇒⇨➔➜↔\uf0e0\uf0e8–—]|:(?!\d|\/)) {0,9}| {1,9}-+ {1,9}|- | -(?=[a-z]|\S{5}))(?=\S)/,
  wide: /(?<=\S)(?: {2,99}| ?[.…]{4,99} ?)(?=[^\s.…])/,
  number: /(?<=\D) (?=\d[\d.,% ]{0,60}$)/,
  alphabet: new RegExp(`${after('Greek', 'Latin')}|${after('Latin', 'Greek')}`, 'u'),
  note: new RegExp(String.raw`(?<=\p{L}${MASK}{4,99}|\p{L} ${ABBREVIATION}) (?=\p{L})`, 'u'),
  emoji:
    /(?<=\p{L}) (?=\p{Extended_Pictographic})|(?<=\p{Extended_Pictographic}\ufe0f?) (?=\p{L})/u,
};

/** Whatever symbols an author has chosen: `///`, `::`, ` ~ `, `_`. */
const SYMBOLS = new RegExp(
  String.raw`(?<=[\p{L}${MASK}]) ?(?!-+>|=+>|-+ )([-_/\\~*#@+^<>&%$·•|:;=]{2,9}|[_/\\~*#@+^>&%$·•])(?= ?(?:\p{L}{2}|\p{L} |[¿¡${MASK}]))`,
  'u',
);
/** One of these may be part of a word. Two in a line join a run of words. */
const JOINERS = { '-': /\p{L}-\p{L}{3,}-\p{L}/u, '.': /\p{L}\.\p{L}{3,}\.\p{L}/u };
const LABELLED_RUN = /^[^:,]+:[^,]+,[^,]+,/;
const LITTLE_WORD =
  /^(?:OF|IN|ON|AT|UP|FOR|AND|IS|ARE|IT|YOU|MY|YOUR|DE|DU|EN|SE|DI|SICH|ΝΑ|ΚΑΙ|ΜΕ|ΣΕ|ΔΕΝ|[ΜΣΤ]ΟΥ|Σ?Τ[ΟΗ]Ν?|ΤΗΣ)$/;

/** What a masked line is most likely parted by. */
function voteOf(line: string): string | undefined {
  if (line.includes('\t')) return '\t';
  const symbols = SYMBOLS.exec(line);
  // One slash between words of one alphabet parts two spellings.
  const isEither = /^[^/]+\/[^/]+$/.test(line) && alphabetOf(capitals(line));
  const own = isEither ? undefined : symbols?.[1];
  const isDeliberate = own && own.length > 1 && !/^([;|])\1+$/.test(own);
  const places = [
    ...(symbols && isDeliberate ? [{ separator: own, at: symbols.index }] : []),
    { separator: 'mark', at: line.search(GAPS.mark!) },
    ...DELIMITERS.map((separator) => ({ separator, at: line.indexOf(separator) })),
  ];
  const [first, second] = places.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at);
  if (first?.separator !== ',') return first?.separator ?? own;
  // A semicolon outranks commas, unless it ends the line as a Greek question mark.
  if (/;./.test(line)) return ';';
  // So does a dash after the forms of a word: `go, went, gone - πηγαίνω`.
  const isAfterForms =
    second && /^[^,]+(?:, (?:\p{L}{1,4} )?[^ ,]+)+ ?$/u.test(line.slice(0, second.at));
  return isAfterForms ? second.separator : ',';
}

/** Phrases lean on little words, and words that merely stand side by side do not. */
function areSpacedWords(lines: readonly string[]): boolean {
  if (most(lines, (line) => isMarked([line]) || line.includes('/'))) return false;
  const rows = lines.map((line) => masked(line).replaceAll(MASK, '').trim().split(/\s+/));
  // The last line of a paragraph may be as short as it likes.
  const full = rows.slice(0, Math.max(1, rows.length - 1));
  const perLine =
    sum(full.map((row) => row.filter((word) => !isAnyArticle(word)).length)) / full.length;
  const little = shareOf(
    rows.flat(),
    (word) => isAnyArticle(word) || LITTLE_WORD.test(capitals(word)),
  );
  const areLong = shareOf(full, (row) => row.length > 2) >= 0.5;
  return areLong && (perLine > 7 || (perLine > 2.2 && (little < 0.15 || lines.length === 1)));
}

/** The separators that a text's first lines vote for, a vote a line at most. */
export const votesOf = (lines: readonly string[]): string[] =>
  lines.map((line) => voteOf(masked(line).trim())).filter((vote) => vote !== undefined);

/** The separator that most of the lines have, if there is one. */
export function commonSeparator(lines: readonly string[]): string | undefined {
  const votes = votesOf(lines);
  const declared = DELIMITERS.find((each) =>
    lines.slice(0, 10).some((line) => line.includes(each) && isHeader(line.split(each))),
  );
  if (declared && lines.filter((line) => line.includes(declared)).length * 2 >= votes.length) {
    return declared;
  }
  const skeletons = lines.map((line) => masked(line).trim());
  const gap = Object.keys(GAPS).find(
    (name) => shareOf(skeletons, (line) => GAPS[name]!.test(line)) > 0.6,
  );
  if (votes.length * 2 <= lines.length) return gap;
  // `cat γάτα, γατί` is parted where its alphabet changes, before any comma.
  const winner = commonest(votes.toReversed())!;
  const comesFirst = (line: string): boolean => GAPS[gap!]!.test(line.split(winner, 1)[0]!);
  return (gap === 'alphabet' || gap === 'note') &&
    winner !== '\t' &&
    winner !== 'mark' &&
    most(skeletons, comesFirst)
    ? gap
    : winner;
}

/** What parts the cells of a text, judged from its first lines that are not blank or headings. */
export function chooseSeparator(text: string, lines: readonly string[]): string {
  if (lines.length === 1 && LABELLED_RUN.test(lines[0]!)) return ',';
  const common = commonSeparator(lines);
  if (common) return common;
  if (isOnTwoLines(text, lines)) return 'lines';
  if (areSpacedWords(lines)) return ' ';
  const joiner = Object.entries(JOINERS).find(
    ([, run]) => shareOf(lines, (line) => run.test(line)) > 0.6,
  );
  if (joiner) return joiner[0];
  const usual = votesOf(lines).filter((vote) => vote === 'mark' || DELIMITERS.includes(vote));
  return commonest(usual.toReversed()) ?? 'none';
}
