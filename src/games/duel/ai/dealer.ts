import { clamp, range, sum } from '@/core/lib/numbers';
import { pick, sample, seededRandom, type Random } from '@/core/lib/random';
import { fail, ok, type Result } from '@/core/lib/result';
import type { Alphabet } from '@/core/words/alphabet';
import { boardForm } from '@/core/words/boardForm';
import type { ListLanguage } from '@/core/words/languages';
import { colOf, fixedDoubles, rowOf } from '../rules/grid';
import { startingPosition } from '../rules/position';
import {
  DEFAULT_BOARD,
  DEFAULT_DEAL,
  LARGEST_BOARD,
  LARGEST_DEAL,
  SMALLEST_DEAL,
  type DuelRecord,
} from '../rules/record';
import { GameTree } from './board/gameTree';
import { classicMove } from './simplePlayers';
import { mixOf, poolOf, type LeftOut, type WordPool } from './wordPool';

export interface DealRequest {
  readonly spellings: readonly string[];
  readonly language?: ListLanguage;
  readonly size: number;
  /** `'all'` is the whole list if at most 256 of its words fit, and otherwise 32. */
  readonly count: number | 'all';
  /** Everyday spellings, of which short ones are added to a list that lacks them. */
  readonly topUp?: readonly string[];
  /** The player should meet these of `spellings`. The most wanted comes first. */
  readonly favoured?: readonly string[];
  readonly freeOpening: boolean;
  readonly seed: number;
}

export interface Deal {
  readonly record: DuelRecord;
  readonly leftOut: LeftOut;
  /** The list's own words, if others were added. */
  readonly ownWords?: string[];
  /** Maps each word to the spelling that it was made from. */
  readonly spellings: Record<string, string>;
}

export interface SetUpAdvice {
  readonly alphabet: Alphabet;
  /** How many of the list's words fit a board of `size`. */
  readonly playable: number;
  readonly size: number;
  readonly topUp: boolean;
}

const SHORT_WORD = 5;
/** A top-up brings a whole list to this many short words. */
const SHORT_WORDS_WANTED = 16;
const CANDIDATES = 32;
const PLAY_OUTS = 8;

const countShort = (words: readonly string[]): number =>
  words.filter((word) => word.length <= SHORT_WORD).length;

/** Says how many words to deal from the list, and how many a top-up would add. */
function quotas(words: readonly string[], count: number | 'all'): { own: number; added: number } {
  if (count === 'all' && words.length <= LARGEST_DEAL) {
    const lacking = Math.max(DEFAULT_DEAL - words.length, SHORT_WORDS_WANTED - countShort(words));
    return { own: words.length, added: clamp(lacking, 0, LARGEST_DEAL - words.length) };
  }
  const total = count === 'all' ? DEFAULT_DEAL : clamp(count, SMALLEST_DEAL, LARGEST_DEAL);
  return { own: Math.min(total, words.length), added: Math.max(0, total - words.length) };
}

function topUpWords(spellings: readonly string[], pool: WordPool): string[] {
  const own = new Set(pool.words);
  return poolOf(spellings, SHORT_WORD, { only: pool.alphabet }).words.filter(
    (word) => !own.has(word),
  );
}

/**
 * Favoured words take up to half the deal, which leaves room for the short words that make a good
 * game.
 */
function favouredWords(
  { favoured = [], size, language }: DealRequest,
  { alphabet }: WordPool,
  dealt: number,
): string[] {
  return poolOf(favoured, size, { language, only: alphabet }).words.slice(0, dealt >> 1);
}

function spellingsOf(words: readonly string[], request: DealRequest): Deal['spellings'] {
  const { favoured = [], spellings, topUp = [], language } = request;
  const wanted = new Set(words);
  const found: Deal['spellings'] = {};
  for (const spelling of [favoured, spellings, topUp].flat()) {
    if (wanted.size === 0) break;
    const word = boardForm(spelling, language);
    if (wanted.delete(word)) found[word] = spelling;
  }
  return found;
}

export function scatterDoubles(random: Random, size: number): DuelRecord['doubles'] {
  const fixed = fixedDoubles(size);
  const others = range(size * size).filter((cell) => !fixed.includes(cell));
  return [...fixed, ...sample(random, others, size - 3)]
    .sort((a, b) => a - b)
    .map((cell) => [rowOf(size, cell), colOf(size, cell)]);
}

/**
 * Picks from the longest quarter of the words, since a long first word offers more letters to
 * cross.
 */
function drawOpening(random: Random, words: readonly string[]): string {
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  return pick(random, longestFirst.slice(0, Math.ceil(words.length / 4)));
}

/**
 * Scores a deal by how long `classic` players keep it going: the mean of a few games, plus the
 * shortest.
 */
function gameLengthScore(random: Random, record: DuelRecord): number {
  const tree = new GameTree(startingPosition(record));
  const lengths = range(PLAY_OUTS).map(() => {
    while (tree.ply > 0) tree.undo();
    while (tree.moveCount > 0) tree.play(classicMove(tree, random));
    return tree.ply;
  });
  return sum(lengths) / PLAY_OUTS + Math.min(...lengths);
}

/** Deals several games and keeps the one that lasts longest. */
export function deal(request: DealRequest): Result<Deal, 'no-word-fits'> {
  const { size, topUp, freeOpening } = request;
  const pool = poolOf(request.spellings, size, { language: request.language });
  if (pool.words.length === 0) return fail('no-word-fits');

  const random = seededRandom(request.seed);
  const quota = quotas(pool.words, request.count);
  const favoured = favouredWords(request, pool, quota.own);
  const drawOthers = mixOf(pool.words.filter((word) => !favoured.includes(word)));
  const drawAdded = mixOf(topUp && quota.added > 0 ? topUpWords(topUp, pool) : []);
  const candidates = range(CANDIDATES).map(() => {
    const ownWords = [...favoured, ...drawOthers(random, quota.own - favoured.length)].sort();
    const record: DuelRecord = {
      size,
      doubles: scatterDoubles(random, size),
      words: [...ownWords, ...drawAdded(random, quota.added)].sort(),
      ...(!freeOpening && { opening: drawOpening(random, ownWords) }),
      moves: [],
    };
    return { record, ownWords, merit: gameLengthScore(random, record) };
  });

  const { record, ownWords } = candidates.reduce((a, b) => (b.merit > a.merit ? b : a));
  const isToppedUp = record.words.length > ownWords.length;
  return ok({
    record,
    leftOut: pool.leftOut,
    spellings: spellingsOf(record.words, request),
    ...(isToppedUp && { ownWords }),
  });
}

/** Gives the board that suits a list, and whether the list needs short words added. */
export function adviseSetUp(spellings: readonly string[], language?: ListLanguage): SetUpAdvice {
  const { alphabet, words } = poolOf(spellings, LARGEST_BOARD, { language });
  const isPlayedWhole = words.length > 0 && words.length <= LARGEST_DEAL;
  const lengths = words.map((word) => word.length);
  // Long words need room to cross, and a list that is played whole should lose none of them.
  const room = isPlayedWhole ? Math.max(...lengths, (1.7 * sum(lengths)) / words.length) : 0;
  const size = clamp(Math.ceil(room) | 1, DEFAULT_BOARD, LARGEST_BOARD);
  const isThin =
    words.length < SMALLEST_DEAL * 1.5 || countShort(words) < SHORT_WORDS_WANTED * 0.75;
  return {
    alphabet,
    playable: lengths.filter((length) => length <= size).length,
    size,
    topUp: isPlayedWhole && isThin,
  };
}
