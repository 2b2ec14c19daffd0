import * as v from 'valibot';
import { alphabetOf } from '@/core/words/alphabet';
import { boardForm } from '@/core/words/boardForm';
import { entrySchema, type Entry } from '@/core/words/entry';
import type { ListLanguage } from '@/core/words/languages';
import { LEVELS, type Level } from './levels';
import { lastStateOf, type Seat } from './turns';
import { checkSetUp, MOST_WORDS, recordFields } from './record';
import { endingOf } from './ending';

/** `person` shares this device; `friend` plays by link. */
export const OPPONENTS = [...LEVELS, 'person', 'friend'] as const;
export type Opponent = (typeof OPPONENTS)[number];

const count = v.pipe(v.number(), v.integer());

const dealtEntrySchema = v.object({
  ...entrySchema.entries,
  /** The list has corrected this spelling, but the game has had to keep the old letters. */
  isRespelt: v.optional(v.boolean()),
});

export const matchSchema = v.pipe(
  v.object({
    ...recordFields,
    words: v.pipe(recordFields.words, v.maxLength(MOST_WORDS)),
    /** For each word, this is how the list spells and explains it. A link does not carry these. */
    entries: v.optional(v.record(v.string(), dealtEntrySchema)),
    /** The list that the game was dealt from on this device, and the edition that it matches. */
    listId: v.optional(v.string()),
    edition: v.optional(v.number()),
    opponent: v.picklist(OPPONENTS),
    /** The seat of this device's player, who writes in blue. */
    seat: v.picklist([0, 1]),
    friendName: v.optional(v.string()),
    /** In a game by link, the last move has yet to leave this device. */
    isUnsent: v.optional(v.boolean()),
    /** In a deal that was topped up, these words come from the player's list. */
    ownWords: v.optional(v.array(v.string())),
    leftOut: v.optional(
      v.object({ tooLong: count, tooShort: count, phrases: count, otherAlphabet: count }),
    ),
    /** The game was tried again from a review, so the statistics count it apart. */
    isPractice: v.optional(v.boolean()),
  }),
  checkSetUp(),
);

/** A game record, with who plays it. */
export type Match = v.InferOutput<typeof matchSchema>;

export const isLevel = (opponent: Opponent): opponent is Level =>
  opponent !== 'person' && opponent !== 'friend';

export const isPlayedHere = (match: Match, seat: Seat): boolean =>
  seat === match.seat || match.opponent === 'person';

/** A new game from a finished one's first moves. The computer stands in for a friend. */
export const triedAgain = (match: Match, movesKept: number): Match => ({
  ...match,
  opponent: match.opponent === 'friend' ? 'classic' : match.opponent,
  moves: match.moves.slice(0, movesKept),
  isPractice: true,
  isUnsent: false,
});

/** Gives the entries that came from the player's list, without the words that topped the deal up. */
export const listEntriesOf = ({ entries = {}, ownWords }: Match): [string, Entry][] =>
  Object.entries(entries).filter(([word]) => ownWords?.includes(word) ?? true);

/** Puts `spelt` in the place of a dealt word, or gives null if the game could not go on with it. */
function withWordReplaced(match: Match, word: string, spelt: string, entry: Entry): Match | null {
  if (spelt.length > match.size || alphabetOf(spelt) !== alphabetOf(word)) return null;
  const swap = (each: string): string => (each === word ? spelt : each);
  const others = Object.entries(match.entries ?? {}).filter(([each]) => each !== word);
  const next = {
    ...match,
    words: match.words.map(swap),
    opening: match.opening && swap(match.opening),
    ownWords: match.ownWords?.map(swap),
    entries: { ...Object.fromEntries(others), [spelt]: entry },
  };
  if (!v.is(matchSchema, next)) return null;
  const { turns, position } = lastStateOf(next);
  return turns.length === match.moves.length && !endingOf(position) ? next : null;
}

/**
 * Brings a game up to date with its list. A word whose letters have changed is replaced, unless it
 * is on the board already, a friend holds the same deal, or the game is over. Then it is marked.
 */
export function withCorrections(
  match: Match,
  corrections: (entry: Entry) => Entry | undefined,
  language: ListLanguage,
): Match {
  const isDealFixed = match.opponent === 'friend' || !!endingOf(lastStateOf(match).position);
  return listEntriesOf(match).reduce((game, [word, old]): Match => {
    const entry = corrections(old);
    if (!entry || entry === old) return game;
    const spelt = boardForm(entry.spelling, language);
    const isRespelt = spelt !== word;
    const replaced = isRespelt && !isDealFixed ? withWordReplaced(game, word, spelt, entry) : null;
    const entries = { ...game.entries, [word]: isRespelt ? { ...entry, isRespelt } : entry };
    return { ...(replaced ?? { ...game, entries }), edition: undefined };
  }, match);
}
