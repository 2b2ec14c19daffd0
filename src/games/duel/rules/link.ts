import * as v from 'valibot';
import { replay } from '@/core/lib/turns';
import { fail, ok, type Result } from '@/core/lib/result';
import { LETTERS } from '@/core/words/alphabet';
import { duelRules } from './turns';
import { MOST_WORDS, recordSchema, type DuelRecord, type Move } from './record';

export const LONGEST_NAME = 20;

/** What one player sends the other after a move. `docs/formats.md` describes its text. */
export interface GameLink {
  readonly id: string;
  /** This is the sender's name, or `''` if none was given. */
  readonly name: string;
  readonly record: DuelRecord;
}

export type LinkFault = { reason: 'damaged' | 'newer' } | { reason: 'illegal'; at: number };

const VERSION = 1;
const BASE = 36;
const PASS = '----';
const SMALL_A = 'a'.charCodeAt(0);
const GREEK_CAPITALS = new RegExp(`[${LETTERS.greek}]`, 'g');

const digits = (value: number, width = 1): string => value.toString(BASE).padStart(width, '0');
const valueOf = (text: string): number => parseInt(text, BASE);

/** A Greek capital takes two bytes, so each travels as a small Latin letter. */
const shorten = (word: string): string =>
  word.replace(GREEK_CAPITALS, (letter) =>
    String.fromCharCode(SMALL_A + LETTERS.greek.indexOf(letter)),
  );
const lengthen = (word: string): string =>
  word.replace(/[a-x]/g, (letter) => LETTERS.greek.charAt(letter.charCodeAt(0) - SMALL_A));

function writeMove(move: Move, words: readonly string[]): string {
  if (move === 'pass') return PASS;
  const wordAndDirection = 2 * words.indexOf(move.word) + Number(move.dir === 'down');
  return digits(wordAndDirection, 2) + digits(move.row) + digits(move.col);
}

function readMove(text: string, words: readonly string[]): Move {
  if (text === PASS) return 'pass';
  const wordAndDirection = valueOf(text.slice(0, 2));
  return {
    word: words[wordAndDirection >> 1] ?? '',
    row: valueOf(text.charAt(2)),
    col: valueOf(text.charAt(3)),
    dir: wordAndDirection % 2 === 1 ? 'down' : 'across',
  };
}

export function writeLink({ id, name, record }: GameLink): string {
  const { size, doubles, words, opening = '', dictionary = '', moves } = record;
  return [
    VERSION,
    id,
    [size, ...doubles.flat()].map((value) => digits(value)).join(''),
    words.map(shorten).join(' '),
    shorten(opening),
    dictionary,
    moves.map((move) => writeMove(move, words)).join(''),
    name,
  ].join('.');
}

const LINK_TEXT =
  /^1\.([0-9a-z]{1,32})\.(\w)((?:\w\w)+)\.([\w ]*)\.(\w*)\.(\w*)\.((?:[\w-]{4})*)\.(.*)$/s;

/** Gives a link only if its whole game obeys the rules. */
export function readLink(text: string): Result<GameLink, LinkFault> {
  const fields = LINK_TEXT.exec(text)?.slice(1);
  if (!fields) return fail({ reason: parseInt(text) > VERSION ? 'newer' : 'damaged' });
  const [id = '', size = '', doubles = '', deal = '', opening, dictionary, moves = '', name = ''] =
    fields;

  const words = deal.split(' ').filter(Boolean).map(lengthen);
  const parsed = v.safeParse(recordSchema, {
    size: valueOf(size),
    doubles: doubles.match(/../g)?.map((pair) => Array.from(pair, valueOf)),
    words,
    ...(opening && { opening: lengthen(opening) }),
    ...(dictionary && { dictionary }),
    moves: (moves.match(/..../g) ?? []).map((move) => readMove(move, words)),
  });
  if (!parsed.success || name.length > LONGEST_NAME || words.length > MOST_WORDS)
    return fail({ reason: 'damaged' });

  const replayed = replay(duelRules, parsed.output);
  if (!replayed.ok) return fail({ reason: 'illegal', at: replayed.error.at });
  return ok({ id, name, record: parsed.output });
}
