import { sum } from '@/core/lib/numbers';
import type { Alphabet } from '@/core/words/alphabet';
import type { Cell } from '../rules/turns';

/** Letters are listed with the commonest first. That order decides when a list is too short to tell. */
const USUAL_ORDER: Readonly<Record<Alphabet, string>> = {
  greek: 'ΑΟΙΕΤΡΣΝΗΚΛΜΠΥΓΔΩΦΧΘΒΖΞΨ',
  latin: 'EARTIONSLCUDPMHGBFYWKVXZJQ',
};

const EDGE = ' ';
const ANY = '.';
/** A sample this large has all the statistics of a longer list. */
const MOST_WORDS_STUDIED = 20_000;
/** How many sightings a narrow context needs before it counts as much as the wider one. */
const DOUBT = 8;

/** Gives the untried letters, the likeliest first. */
type LetterModel = (cells: readonly Cell[], untried: readonly string[]) => string[];

/** Counts each letter alone, after a letter, before one, and between two. */
function countContexts(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  const stride = Math.ceil(words.length / MOST_WORDS_STUDIED);
  for (let index = 0; index < words.length; index += stride) {
    const word = EDGE + words[index]! + EDGE;
    for (let place = 1; place < word.length - 1; place++) {
      for (const before of [ANY, word[place - 1]!]) {
        for (const after of [ANY, word[place + 1]!]) {
          const context = before + word[place]! + after;
          counts.set(context, (counts.get(context) ?? 0) + 1);
        }
      }
    }
  }
  return counts;
}

function normalised(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** Models how likely a letter is beside its neighbours, for a word that the list may lack. */
export function createLetterModel(words: readonly string[], alphabet: Alphabet): LetterModel {
  const counts = countContexts(words);

  function chancesBetween(before: string, after: string, letters: readonly string[]): number[] {
    const refine = (wider: number[], left: string, right: string): number[] =>
      normalised(
        letters.map(
          (letter, index) => (counts.get(left + letter + right) ?? 0) + DOUBT * wider[index]!,
        ),
      );
    const usual = normalised(
      letters.map((letter) => 1 / (3 + USUAL_ORDER[alphabet].indexOf(letter))),
    );
    const anywhere = refine(usual, ANY, ANY);
    const [byLeft, byRight] = [refine(anywhere, before, ANY), refine(anywhere, ANY, after)];
    const byEither = anywhere.map((chance, index) => (byLeft[index]! * byRight[index]!) / chance);
    return refine(normalised(byEither), before, after);
  }

  return (cells, untried) => {
    const padded = [EDGE, ...cells.map((cell) => cell ?? ANY), EDGE];
    const gaps = cells.flatMap((cell, place) =>
      cell === null ? [chancesBetween(padded[place]!, padded[place + 2]!, untried)] : [],
    );
    const missChances = untried.map((_, index) =>
      gaps.reduce((chance, gap) => chance * (1 - gap[index]!), 1),
    );
    return [...untried.keys()]
      .sort((a, b) => missChances[a]! - missChances[b]!)
      .map((index) => untried[index]!);
  };
}
