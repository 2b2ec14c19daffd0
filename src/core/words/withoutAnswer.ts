import { capitals } from './capitals';
import type { Entry } from './entry';
import type { ListLanguage } from './languages';
import { GAP } from './sentences';
import { parseEntry } from './word';

/** A shorter answer lies inside other words by chance: "ant" in "giant" and "antler". */
const TELLS_ANYWHERE = 4;
const LONGEST_ENDING = 2;

function patternOf(letters: readonly string[]): RegExp {
  if (letters.length >= TELLS_ANYWHERE) return new RegExp(letters.join("[ '-]?"), 'gu');
  const ending = letters.length > LONGEST_ENDING ? LONGEST_ENDING : 0;
  return new RegExp(String.raw`(?<!\p{L})${letters.join('')}(?!\p{L}{${ending + 1}})`, 'gu');
}

/** Blanks the answer under any accent or case. A clue that says nothing else is no clue. */
export function withoutAnswer(clue: string, answer: string): string | undefined {
  const forms = clue.split('').map(capitals);
  const sources = [...forms.flatMap((form, at) => form.split('').map(() => at)), clue.length];
  const found = [...forms.join('').matchAll(patternOf(capitals(answer).match(/\p{L}/gu) ?? []))];
  const hidden = found.reduceRight(
    (text, { index, 0: { length } }) =>
      text.slice(0, sources[index]) + GAP + text.slice(sources[index + length]),
    clue,
  );
  return /[\p{L}\p{N}\p{S}]/u.test(hidden) ? hidden : undefined;
}

/** An entry's clue, with every form and spelling of the entry blanked out of it. */
export const withoutAnswers = (
  { spelling, clue }: Entry,
  language: ListLanguage,
): string | undefined =>
  parseEntry(spelling, language)
    .forms.flatMap(({ spellings }) => spellings)
    .reduce((text, { headword }) => text && withoutAnswer(text, headword), clue);
