import { range } from '../lib/numbers';
import { hasGreek } from '../words/alphabet';
import { editDistance } from '../words/corrections';
import { asGreek } from '../words/lookAlikes';
import { WORD } from '../words/sentences';
import type { Conventions } from './conventions';
import { monotonic, withoutMarks } from './letters';
import { align, type DiffSegment } from './slips';

export interface DictationMark {
  readonly segments: readonly DiffSegment[];
  readonly words: number;
  /** A word that is misspelt, left out, added, split or joined is one mistake. */
  readonly mistakes: number;
  readonly capitals: number;
  readonly punctuation: number;
  /** The words of the sentence that were not written rightly. */
  readonly missed: readonly { readonly word: string; readonly typed: string }[];
}

interface Token {
  readonly word: string;
  /** The key drops what does not count as spelling, such as capitals. */
  readonly key: string;
  /** The marks and spaces up to the next word. */
  readonly after: string;
}

/** A pairing lays some typed words against some of the sentence's. */
interface Pairing {
  readonly typed: readonly Token[];
  readonly wanted: readonly Token[];
}

/** How many typed and how many wanted words a pairing may take: one each, split, joined, added, left out. */
const SHAPES = [
  [1, 1],
  [2, 1],
  [1, 2],
  [1, 0],
  [0, 1],
] as const;

function tokenise(text: string, counted: Conventions): { opening: string; tokens: Token[] } {
  const matches = [...text.matchAll(WORD)];
  const tokens = matches.map(({ 0: word, index }, place) => {
    const lower = monotonic(word.toLowerCase()).replace(/['’] ?/g, "'");
    const after = text.slice(index + word.length, matches[place + 1]?.index);
    return { word, after, key: counted.accents ? lower : withoutMarks(lower) };
  });
  return { opening: text.slice(0, matches[0]?.index), tokens };
}

const keyOf = (tokens: readonly Token[]): string => tokens.map(({ key }) => key).join(' ');
const textOf = (tokens: readonly Token[]): string => tokens.map(({ word }) => word).join(' ');
const isRight = ({ typed, wanted }: Pairing): boolean => keyOf(typed) === keyOf(wanted);

/** Every mistake costs 1. A small part more for unlike words picks the likeliest of equal readings. */
function costOf(pairing: Pairing): number {
  if (isRight(pairing)) return 0;
  const [typed, wanted] = [pairing.typed, pairing.wanted].map((tokens) =>
    withoutMarks(keyOf(tokens)).replace(/[ '-]/g, '').replaceAll('ς', 'σ'),
  ) as [string, string];
  const isRespaced = pairing.typed.length + pairing.wanted.length > 2;
  if (isRespaced) return typed === wanted ? 1 : Infinity;
  return 1 + editDistance(typed, wanted) / Math.max(typed.length, wanted.length) / 1000;
}

function pairUp(typed: readonly Token[], wanted: readonly Token[]): Pairing[] {
  const best: { cost: number; pairings: Pairing[] }[][] = [];
  for (const row of range(typed.length + 1)) {
    best.push([]);
    for (const column of range(wanted.length + 1)) {
      const ways = SHAPES.flatMap(([taken, given]) => {
        const before = best[row - taken]?.[column - given];
        const pairing = {
          typed: typed.slice(row - taken, row),
          wanted: wanted.slice(column - given, column),
        };
        return before ? { cost: before.cost + costOf(pairing), before, pairing } : [];
      });
      const [way] = ways.sort((a, b) => a.cost - b.cost);
      best[row]!.push({
        cost: way?.cost ?? 0,
        pairings: way ? [...way.before.pairings, way.pairing] : [],
      });
    }
  }
  return best.at(-1)!.at(-1)!.pairings;
}

const marksIn = (text: string): string =>
  text
    .replace(/\s/g, '')
    .replace(/[«»“”„‘’']/g, '"')
    .replace(/[‐‑‒–—―−]/g, '-');
const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);

function segmentsOfWords(pairing: Pairing, counted: Conventions): DiffSegment[] {
  const [typed, wanted] = [textOf(pairing.typed), textOf(pairing.wanted)];
  if (!typed || !wanted) return [{ typed, wanted, slip: typed ? 'added' : 'omitted' }];
  if (!isRight(pairing)) return [...align(typed, wanted, { ...counted, capitals: false }).segments];
  if (isCapitalised(typed) === isCapitalised(wanted)) return [{ typed, wanted }];
  const slip = isCapitalised(wanted) ? 'capital' : 'small';
  return [
    { typed: typed.charAt(0), wanted: wanted.charAt(0), slip },
    { typed: typed.slice(1), wanted: wanted.slice(1) },
  ];
}

/** Marks a sentence word by word, and its capitals and punctuation apart from its spelling. */
export function markDictation(
  answer: string,
  sentence: string,
  counted: Conventions,
): DictationMark {
  // A hand on the wrong layout types a Latin look-alike inside a Greek word.
  const even = (text: string): string =>
    text
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/\p{L}+/gu, (word) => (hasGreek(word) ? asGreek(word) : word));
  const [typed, wanted] = [tokenise(even(answer), counted), tokenise(even(sentence), counted)];
  const pairings = pairUp(typed.tokens, wanted.tokens);
  const segments: DiffSegment[] = [];
  let punctuation = 0;
  // The marks on either side of a word that was left out or added are compared together.
  let marks = { typed: marksIn(typed.opening), wanted: marksIn(wanted.opening) };
  let opening = typed.opening;

  function closeMarks(): void {
    const isAlike = marks.typed === marks.wanted;
    if (!isAlike) punctuation++;
    segments.push(
      isAlike
        ? { typed: opening.trim(), wanted: opening.trim() }
        : { ...marks, slip: 'punctuation' },
    );
    marks = { typed: '', wanted: '' };
    opening = '';
  }

  for (const pairing of pairings) {
    const isPaired = pairing.typed.length > 0 && pairing.wanted.length > 0;
    if (isPaired || marks.typed === marks.wanted) closeMarks();
    if (pairing !== pairings[0]) segments.push({ typed: ' ', wanted: ' ' });
    segments.push(...segmentsOfWords(pairing, counted));
    const [given, own] = [pairing.typed, pairing.wanted].map((tokens) =>
      tokens.map(({ after }) => after).join(''),
    );
    marks = { typed: marks.typed + marksIn(given!), wanted: marks.wanted + marksIn(own!) };
    opening += given!;
  }
  closeMarks();

  const wrong = pairings.filter((pairing) => !isRight(pairing));
  const paired = pairings.filter(
    (pairing) => pairing.typed.length > 0 && pairing.wanted.length > 0,
  );
  return {
    segments: segments.filter((segment) => segment.typed || segment.wanted),
    words: wanted.tokens.length,
    mistakes: wrong.length,
    capitals: paired.filter(
      (each) => isCapitalised(textOf(each.typed)) !== isCapitalised(textOf(each.wanted)),
    ).length,
    punctuation,
    missed: wrong.flatMap((each) =>
      each.wanted.map(({ word }) => ({ word, typed: textOf(each.typed) })),
    ),
  };
}
