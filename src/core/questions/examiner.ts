import { range } from '../lib/numbers';
import { pick, sample, type Random } from '../lib/random';
import { conventionsOf } from '../marking/conventions';
import { sensesOf } from '../marking/senses';
import { soundOf } from '../marking/sounds';
import { partsAsked } from '../memory/standing';
import type { Entry, ListWords } from '../words/entry';
import { splitClue } from '../words/sentences';
import { withoutAnswers } from '../words/withoutAnswer';
import { parseEntry, wordOf, writtenForm } from '../words/word';
import { aimOf } from './aim';
import { gapsOf, type Gap } from './gaps';
import type { AskedEntry, Question } from './question';

const MOST_CHOICES = 4;
const RIVALS_TRIED = 24;
/** Four meanings longer than this are too much to read, and do not fit a small phone. */
const LONGEST_MEANING_TO_CHOOSE = 30;
/** A pattern shows in this many entries, however long the list is. */
const ENTRIES_AIMED_BY = 100;

export interface Examiner {
  /** Returns the entry as a test asks it, with only the questions that are written. */
  asked(entry: Entry): AskedEntry;
  /** Returns the entry with a question for each step that it can have, in order. */
  taught(entry: Entry, random: Random): AskedEntry;
  gaps(entry: Entry): Gap[];
}

/** Returns the keys that occur more than once. */
function repeated(keys: readonly string[]): Set<string> {
  const seen = new Set<string>();
  return new Set(keys.filter((key) => seen.has(key) || !seen.add(key)));
}

/** Sets questions on a list's words. Each has one right answer, whatever else the list holds. */
export function createExaminer(words: ListWords, list: AskedEntry['list']): Examiner {
  const { entries, language, settings = {} } = words;
  const spellings = entries.map(({ spelling }) => spelling);
  const conventions = conventionsOf(spellings, language);
  const heads = spellings.map((spelling) => wordOf(spelling, language));
  const keyOf = (headword: string, article = ''): string => `${article} ${headword}`.toLowerCase();
  const listed = new Set(
    heads.flatMap(({ headword, article }) => [keyOf(headword), keyOf(headword, article)]),
  );
  const withClues = entries.filter(({ clue }) => clue);
  // The commas of a sentence part no senses, and a sentence tells apart two words of one meaning.
  const sensesIn = (clue = ''): string[] => (splitClue(clue).sentence ? [clue] : sensesOf(clue));
  const sharedSenses = repeated(withClues.flatMap(({ clue }) => sensesIn(clue)));
  const sharedSounds = repeated(heads.map(({ headword }) => soundOf(headword, language)));
  const aim = aimOf(
    spellings.slice(0, ENTRIES_AIMED_BY).map((each) => parseEntry(each, language)),
    conventions,
  );

  const headwordOf = ({ spelling }: Entry): string => wordOf(spelling, language).headword;
  const meaningFor = (entry: Entry): string | undefined => withoutAnswers(entry, language);
  /** Two entries that have one of these in common could both be right. */
  const traitsOf = (entry: Entry): string[] => [
    keyOf(headwordOf(entry)),
    ...sensesIn(entry.clue),
    ...sensesIn(meaningFor(entry)),
  ];
  const gaps = ({ spelling }: Entry): Gap[] =>
    gapsOf(spelling, conventions, (...word) => listed.has(keyOf(...word)), aim);

  /** Finds the fewest first letters that tell an entry from its synonyms, up to half the word. */
  function hintFor(entry: Entry, senses: readonly string[]): string | undefined {
    const openingOf = (each: Entry): string => headwordOf(each).replace(/^to /, '');
    const rivals = withClues
      .filter(
        (other) =>
          other.spelling !== entry.spelling &&
          sensesIn(other.clue).some((sense) => senses.includes(sense)),
      )
      .map((other) => openingOf(other).toLowerCase());
    const own = openingOf(entry);
    return range(own.length >> 1)
      .map((place) => own.slice(0, place + 1))
      .find((start) => !rivals.some((rival) => rival.startsWith(start.toLowerCase())));
  }

  function toldBy(entry: Entry, meaning: string | undefined): Pick<AskedEntry, 'toldBy' | 'hint'> {
    const shared = traitsOf(entry).filter((trait) => sharedSenses.has(trait));
    if (meaning && shared.length === 0) return { toldBy: 'meaning' };
    const hint = meaning && hintFor(entry, shared);
    if (hint) return { toldBy: 'meaning', hint };
    return { toldBy: sharedSounds.has(soundOf(headwordOf(entry), language)) ? 'eye' : 'ear' };
  }

  function asked(entry: Entry): AskedEntry {
    const parsed = parseEntry(entry.spelling, language);
    const meaning = meaningFor(entry);
    const parts = partsAsked(entry, words);
    const boxes = [
      parts.filter((part) => part !== 'meaning'),
      parts.filter((part) => part === 'meaning'),
    ];
    const isSentence = parsed.kind === 'sentence';
    const { rule, formHeadings } = settings;
    const hasAim =
      !isSentence &&
      entries
        .slice(0, ENTRIES_AIMED_BY)
        .some(({ spelling }) => aim(parseEntry(spelling, language)).length > 0);
    return {
      ...entry,
      list,
      conventions,
      ...(meaning && { meaning }),
      ...toldBy(entry, meaning),
      ...(formHeadings && { formHeadings: [...formHeadings] }),
      ...(rule && {
        rule,
        ...(hasAim && { ruled: aim(parsed).map(({ start, end }) => ({ start, end })) }),
      }),
      // Writing a whole sentence again would be a punishment. It stays due, with its misspelt words.
      ...(isSentence && { isAskedOnce: true }),
      questions: boxes.flatMap((each) => (each.length > 0 ? { step: 'write', parts: each } : [])),
    };
  }

  function choose(entry: Entry, random: Random): Question[] {
    if (!meaningFor(entry) || parseEntry(entry.spelling, language).kind === 'sentence') return [];
    const taken = new Set<string>();
    const apart = [entry, ...sample(random, withClues, RIVALS_TRIED)].filter((each) => {
      const traits = traitsOf(each);
      const isApart = meaningFor(each) && !traits.some((trait) => taken.has(trait));
      if (isApart) for (const trait of traits) taken.add(trait);
      return isApart;
    });
    const offered = apart.slice(0, MOST_CHOICES);
    if (offered.length < 2) return [];
    const meanings = offered.map((each) => meaningFor(each) ?? '');
    const areShort = meanings.every(
      (text) => text.length <= LONGEST_MEANING_TO_CHOOSE && !splitClue(text).sentence,
    );
    const among = areShort && random() < 0.5 ? 'meanings' : 'words';
    const texts =
      among === 'words' ? offered.map(({ spelling }) => writtenForm(spelling, language)) : meanings;
    return [
      { step: 'choose', among, choices: sample(random, texts, MOST_CHOICES), right: texts[0]! },
    ];
  }

  function fill(entry: Entry, random: Random): Question[] {
    const byHardness = gaps(entry).flatMap((gap) => range(gap.hardness ** 2).map(() => gap));
    return byHardness.length > 0 ? [{ step: 'fill', gap: pick(random, byHardness) }] : [];
  }

  function taught(entry: Entry, random: Random): AskedEntry {
    const word = asked(entry);
    const isSpelt = partsAsked(entry, words).includes(0);
    const lessons: Question[] = [
      { step: 'meet' },
      ...choose(entry, random),
      ...(isSpelt ? fill(entry, random) : []),
    ];
    return { ...word, questions: [...lessons, ...word.questions] };
  }

  return { asked, taught, gaps };
}
