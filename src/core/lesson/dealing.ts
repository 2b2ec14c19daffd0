import { pick, sample, type Random } from '../lib/random';
import { conventionsOf, type Conventions } from '../marking/conventions';
import { aimOf } from '../questions/aim';
import { createExaminer, type Examiner } from '../questions/examiner';
import { HARD, hardSpots } from '../questions/hardSpots';
import type { Span } from '../words/brackets';
import type { Entry, ListWords } from '../words/entry';
import type { ListLanguage } from '../words/languages';
import { wordsOfSentence } from '../words/played';
import { splitClue, withGapFilled } from '../words/sentences';
import { withoutAnswers } from '../words/withoutAnswer';
import { parseEntry, writtenForm } from '../words/word';
import type { Line, Turn } from './lesson';

/** Maps an entry's spelling, or a sentence's word, to the share of the class that missed it. */
export type MissedShares = ReadonlyMap<string, number>;

/** A word that the whole class missed weighs this much more than one that nobody did. */
const WEIGHT_OF_MISSES = 6;
const SHARE_PER_ROUND = 0.5;
const MOST_ENTRIES = 200;
const MOST_CHOICES = 4;
const SHORTEST_IN_SENTENCE = 4;

/** Shuffles so that the words that were missed tend to come first (Efraimidis and Spirakis). */
function byWeight(entries: readonly Entry[], missed: MissedShares, random: Random): Entry[] {
  const weightOf = ({ spelling }: Entry): number =>
    1 + WEIGHT_OF_MISSES * (missed.get(spelling) ?? 0);
  return entries
    .map((entry) => ({ entry, key: random() ** (1 / weightOf(entry)) }))
    .sort((a, b) => b.key - a.key)
    .slice(0, MOST_ENTRIES)
    .map(({ entry }) => entry);
}

/** The teams play a sentence by its longer words. */
function wordsOf(entry: Entry, language: ListLanguage): Entry[] {
  const words = wordsOfSentence(entry.spelling, language);
  if (words.length === 0) return [entry];
  return words.filter(({ spelling }) => spelling.length >= SHORTEST_IN_SENTENCE);
}

function formTurns(entry: Entry, list: ListWords, random: Random): Turn[] {
  const { language, entries, settings } = list;
  const { forms } = parseEntry(entry.spelling, language);
  if (forms.length < 2 || settings?.ignoresForms) return [];
  const place = 1 + Math.floor(random() * (forms.length - 1));
  const shown = forms.map((form) => form.shown);
  const { shown: hidden, spellings } = forms[place]!;
  const regular = language === 'en' ? [shown[0]!.replace(/^(?:to )?(\S+?)e?(?= |$)/, '$1ed')] : [];
  const others = sample(random, entries, MOST_CHOICES).map((other) =>
    writtenForm(other.spelling, language, place),
  );
  const isRight = (text: string): boolean =>
    text === hidden || spellings.some(({ headword }) => headword === text);
  const wrong = [...new Set([...regular, ...shown, ...others])].filter((text) => !isRight(text));
  const choices = sample(random, [hidden, ...wrong.slice(0, MOST_CHOICES - 1)], MOST_CHOICES);
  const turn: Turn = {
    task: 'form',
    before: `${shown.slice(0, place).join(', ')}, `,
    hidden,
    after: ['', ...shown.slice(place + 1)].join(', '),
    clue: withoutAnswers(entry, language),
    choices,
    right: choices.indexOf(hidden),
  };
  return choices.length > 1 ? [turn] : [];
}

function turnsOf(entry: Entry, list: ListWords, examiner: Examiner, random: Random): Turn[] {
  const forms = formTurns(entry, list, random);
  if (forms.length > 0) return forms;
  const { questions, meaning: clue } = examiner.taught(entry, random);
  const word = writtenForm(entry.spelling, list.language);
  return questions.flatMap((question): Turn[] => {
    if (question.step === 'fill') {
      const { kind: task, before, hidden, after, choices } = question.gap;
      const right = choices.findIndex(({ fills }) => fills === hidden);
      const labels = choices.map(({ label }) => label);
      return [{ task, before, hidden, after, clue, choices: labels, right }];
    }
    if (question.step !== 'choose') return [];
    const { among: task, choices, right } = question;
    const board =
      task === 'words' ? { before: '', hidden: word, clue } : { before: word, hidden: '' };
    return [{ task, ...board, after: '', choices, right: choices.indexOf(right) }];
  });
}

/** A short list goes round again with other questions. One that allows none gives none. */
export function dealTurns(
  list: ListWords,
  { count, missed }: { count: number; missed: MissedShares },
  random: Random,
): Turn[] {
  const entries = byWeight(list.entries, missed, random).flatMap((entry) =>
    wordsOf(entry, list.language),
  );
  const words = { ...list, settings: { ...list.settings, direction: 'word' as const }, entries };
  const examiner = createExaminer(words, { id: '' });
  const turns: Turn[] = [];
  // Each round leaves some words out, so that the missed ones gain even in a short list.
  const perRound = missed.size > 0 ? Math.ceil(entries.length * SHARE_PER_ROUND) : entries.length;
  for (let round = 0; round < count && turns.length < count; round++)
    for (const entry of byWeight(entries, missed, random).slice(0, perRound)) {
      const offered = turns.length < count ? turnsOf(entry, words, examiner, random) : [];
      if (offered.length > 0) turns.push(pick(random, offered));
    }
  return turns;
}

/**
 * The letters before `from` are an article's. A board with no voice shows these as gaps, so half of
 * the letters at least are left to tell the word by.
 */
function hardSpans(text: string, from: number, conventions: Conventions): Span[] {
  const spots = hardSpots(text, conventions).filter(({ start }) => start >= from);
  const hard = spots.filter(({ hardness }) => hardness === HARD);
  let room = (text.length - from) / 2;
  return (hard.length > 0 ? hard : spots.slice(-1))
    .filter(({ text: letters }) => (room -= letters.length) >= 0)
    .map(({ start, text: letters }) => ({ start, end: start + letters.length }));
}

function piecesOf(text: string, spans: readonly Span[]): string[] {
  const cuts = [0, ...spans.flatMap(({ start, end }) => [start, end]), text.length];
  return cuts.slice(1).map((end, place) => text.slice(cuts[place], end));
}

/** The hard letters are those that the list is aimed at, or else those that the ear can't settle. */
export function dealLines(
  list: ListWords,
  { count, missed }: { count: number; missed: MissedShares },
  random: Random,
): Line[] {
  const { language, settings } = list;
  const pool = byWeight(list.entries, missed, random);
  const conventions = conventionsOf(
    pool.map(({ spelling }) => spelling),
    language,
  );
  const aim = aimOf(
    pool.map(({ spelling }) => parseEntry(spelling, language)),
    conventions,
  );
  // The list's order is kept, since its sentences may tell a story.
  const chosen = new Set(pool.slice(0, count));
  return list.entries
    .filter((entry) => chosen.has(entry))
    .map((entry): Line => {
      const parsed = parseEntry(entry.spelling, language);
      const forms = settings?.ignoresForms ? [parsed.forms[0]] : parsed.forms;
      const text = forms.map(({ shown }) => shown).join(', ');
      const isSentence = parsed.kind === 'sentence';
      const offset = isSentence ? 0 : forms[0].shown.lastIndexOf(parsed.headword);
      const aimed = (isSentence ? parsed.marked : aim(parsed)).flatMap(({ start, end }) =>
        offset < 0 ? [] : { start: start + offset, end: end + offset },
      );
      const word = writtenForm(entry.spelling, language);
      const { sentence } = splitClue(entry.clue);
      return {
        pieces: piecesOf(text, aimed.length > 0 ? aimed : hardSpans(text, offset, conventions)),
        spoken: sentence ? `${word}. ${withGapFilled(sentence, parsed.headword)}` : word,
        clue: withoutAnswers(entry, language),
        kind: isSentence ? 'sentence' : forms.length > 1 ? 'forms' : 'word',
      };
    });
}
