import { pick, sample, type Random } from '@/core/lib/random';
import { range } from '@/core/lib/numbers';
import type { ListWords } from '@/core/words/entry';
import type { Entry } from '@/core/words/entry';
import { conventionsOf, type Conventions } from '@/core/marking/conventions';
import { gapsOf } from '@/core/questions/gaps';
import { writtenForm } from '@/core/marking/marking';
import { soundOf } from '@/core/marking/sounds';
import { wordOf } from '@/core/words/word';
import { withoutAnswer } from '@/core/words/withoutAnswer';
import { sensesOf } from './senses';
import type { PromptedWord, Question } from './record';

const MOST_CHOICES = 4;
const RIVALS_TRIED = 24;
/** Four meanings longer than this are too much to read, and do not fit a small phone. */
const LONGEST_MEANING_TO_CHOOSE = 30;

export interface Examiner {
  readonly conventions: Conventions;
  prompted(entry: Entry): PromptedWord;
  /** One for each step that the word can have, in order. */
  questions(entry: Entry, random: Random): Question[];
}

/** Those that occur more than once. */
function repeated(keys: readonly string[]): Set<string> {
  const seen = new Set<string>();
  return new Set(keys.filter((key) => seen.has(key) || !seen.add(key)));
}

/** Sets questions on a list's words. Each has one right answer, whatever else the list holds. */
export function createExaminer({ entries, language }: ListWords): Examiner {
  const spellings = entries.map(({ spelling }) => spelling);
  const conventions = conventionsOf(spellings, language);
  const words = spellings.map((spelling) => wordOf(spelling, language));
  const keyOf = (headword: string, article = ''): string => `${article} ${headword}`.toLowerCase();
  const listed = new Set(
    words.flatMap(({ headword, article }) => [keyOf(headword), keyOf(headword, article)]),
  );
  const withClues = entries.filter(({ clue }) => clue);
  const sharedSenses = repeated(withClues.flatMap(({ clue = '' }) => sensesOf(clue)));
  const sharedSounds = repeated(words.map(({ headword }) => soundOf(headword, language)));

  const headwordOf = ({ spelling }: Entry): string => wordOf(spelling, language).headword;
  const meaningFor = (entry: Entry): string | undefined =>
    entry.clue && withoutAnswer(entry.clue, headwordOf(entry));
  /** Two entries that have one of these in common could both be right. */
  const traitsOf = (entry: Entry): string[] => [
    keyOf(headwordOf(entry)),
    ...sensesOf(entry.clue ?? ''),
    ...sensesOf(meaningFor(entry) ?? ''),
  ];

  function prompted(entry: Entry): PromptedWord {
    const meaning = meaningFor(entry);
    const word = meaning ? { ...entry, meaning } : entry;
    if (meaning && !traitsOf(entry).some((trait) => sharedSenses.has(trait)))
      return { ...word, toldBy: 'meaning' };
    const hasHomophone = sharedSounds.has(soundOf(headwordOf(entry), language));
    return { ...word, toldBy: hasHomophone ? 'eye' : 'ear' };
  }

  function choose(entry: Entry, random: Random): Question[] {
    if (!meaningFor(entry)) return [];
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
    const areShort = meanings.every(({ length }) => length <= LONGEST_MEANING_TO_CHOOSE);
    const among = areShort && random() < 0.5 ? 'meanings' : 'words';
    const texts =
      among === 'words' ? offered.map(({ spelling }) => writtenForm(spelling, language)) : meanings;
    return [
      { step: 'choose', among, choices: sample(random, texts, MOST_CHOICES), right: texts[0]! },
    ];
  }

  function fill({ spelling }: Entry, random: Random): Question[] {
    const gaps = gapsOf(spelling, conventions, (...word) => listed.has(keyOf(...word)));
    const byHardness = gaps.flatMap((gap) => range(gap.hardness ** 2).map(() => gap));
    return gaps.length > 0 ? [{ step: 'fill', gap: pick(random, byHardness) }] : [];
  }

  return {
    conventions,
    prompted,
    questions: (entry, random) => [
      { step: 'meet' },
      ...choose(entry, random),
      ...fill(entry, random),
      { step: 'write' },
    ],
  };
}
