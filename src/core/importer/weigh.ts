import { sum } from '@/core/lib/numbers';
import { hasGreek } from '@/core/words/alphabet';
import { entryLine, packEntries } from '@/core/words/packedEntries';
import { SAMPLE_ROWS } from '@/core/words/sampling';
import { hasMarks } from './doubts';
import { interpret, type Content } from './interpret';
import { sampleLines } from './lineBreaks';
import { SEPARATORS, type Choices, type Doubt, type Interpretation, type Sample } from './reading';
import { votesOf } from './separators';

const HEAD_LENGTH = 6000;
const MOST_SAMPLES = 3;
const ENTRIES_IN_A_SAMPLE = 3;
/** How much more of the text a rival must account for, to replace the first guess. */
const CLEAR_LEAD = 0.3;

export interface Candidate {
  readonly choices: Choices;
  readonly reading: Interpretation;
  /** The letters that ended up in sound entries. */
  readonly weight: number;
}

/** Enough of a file to try many readings on, however long it is. */
export function headOf(content: Content): Content {
  if (typeof content !== 'string') {
    return {
      ...content,
      rows: content.rows.slice(0, SAMPLE_ROWS).map((row) => row.slice(0, SAMPLE_ROWS)),
    };
  }
  const end = content.length > HEAD_LENGTH ? content.lastIndexOf('\n', HEAD_LENGTH) : -1;
  return content.slice(0, end > 0 ? end : HEAD_LENGTH);
}

const letterCount = (text: string): number => text.match(/\p{L}/gu)?.length ?? 0;

export function candidateOf(head: Content, choices: Choices): Candidate {
  const reading = interpret(head, choices)!;
  const sound = reading.entries.filter((entry) => !hasMarks(entry, reading.language));
  const ofList = sound.filter(({ spelling }) => hasGreek(spelling) === (reading.language === 'el'));
  return { choices, reading, weight: sum(ofList.map((entry) => letterCount(entryLine(entry)))) };
}

function otherSplits(head: Content): Choices[] {
  if (typeof head !== 'string') return [];
  const { mark, none, lines } = SEPARATORS;
  const separators = new Set([...votesOf(sampleLines(head)), mark, 'alphabet', '-', none, lines]);
  return Array.from(separators, (separator) => ({ separator }));
}

/** What could be done otherwise, to lay each doubt. */
function remediesFor(doubt: Doubt, { layout, columns }: Interpretation, head: Content): Choices[] {
  const { wordColumn, clueColumn, isEveryCellAWord, keepsFirstRow } = layout;
  const regrouped = { isEveryCellAWord: !isEveryCellAWord };
  const swapped = clueColumn === null ? [] : [{ wordColumn: clueColumn, clueColumn: wordColumn }];
  const otherClues = [...columns.keys()].filter((at) => at !== wordColumn && at !== clueColumn);
  switch (doubt) {
    case 'firstRow':
      return [{ keepsFirstRow: !keepsFirstRow }];
    case 'swapped':
      return swapped;
    case 'grid':
      return [regrouped];
    case 'column':
      return [...otherClues.slice(0, 5).map((column) => ({ clueColumn: column })), regrouped];
    case 'script':
      return [];
    default:
      return [...otherSplits(head), regrouped, ...swapped];
  }
}

export const sampleOf = ({ choices, reading }: Candidate): Sample => ({
  choices,
  entries: reading.entries.slice(0, ENTRIES_IN_A_SAMPLE),
});

/** A doubtful reading and its likeliest rivals, the best first. */
export function weigh(content: Content, choices: Choices, doubts: readonly Doubt[]): Candidate[] {
  const head = headOf(content);
  const first = candidateOf(head, choices);
  const rivals = doubts
    .flatMap((doubt) => remediesFor(doubt, first.reading, head))
    .map((remedy) => candidateOf(head, { ...choices, ...remedy }))
    .filter(({ weight }) => weight > first.weight / 3)
    .sort((a, b) => a.reading.doubts.length - b.reading.doubts.length || b.weight - a.weight);

  // Only another split may win by weight: any table weighs more with every cell as a word.
  const winner = rivals.find(
    ({ choices: { separator }, reading, weight }) =>
      separator &&
      separator !== SEPARATORS.lines &&
      reading.doubts.length === 0 &&
      first.weight < (1 - CLEAR_LEAD) * weight,
  );
  const ranked = [...(winner ? [winner] : []), first, ...rivals];
  const looks = ranked.map((each) => packEntries(sampleOf(each).entries));
  return ranked.filter((_, at) => looks.indexOf(looks[at]!) === at).slice(0, MOST_SAMPLES);
}
