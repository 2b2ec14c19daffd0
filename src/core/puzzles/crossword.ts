import { joinWords } from './generator';
import type { GridWord } from './gridWord';
import { lettersOf, type Extent, type Letter, type Placed } from './layout';

export type PlacedWord = GridWord & Placed;

export interface Crossword {
  readonly words: PlacedWord[];
  /** They would not join, or have the same letters as a word that did. */
  readonly leftOut: GridWord[];
}

export function makeCrossword(words: readonly GridWord[], seed: number, most?: Extent): Crossword {
  const forms = words.map(({ word }) => word);
  const places = new Map(joinWords(forms, seed, { most }).map((place) => [place.word, place]));
  const crossword: Crossword = { words: [], leftOut: [] };
  for (const each of words) {
    const place = places.get(each.word);
    if (place) crossword.words.push({ ...each, ...place });
    else crossword.leftOut.push(each);
    places.delete(each.word);
  }
  return crossword;
}

const keyOf = ({ row, col }: Letter): string => `${row} ${col}`;

/** The letters that a fill-in gives away, so that it has one solution and needs no guess. */
export function startersOf(placed: readonly Placed[]): Letter[] {
  const known = new Set<string>();
  const starters: Letter[] = [];
  let open = placed;
  while (open.length > 0) {
    const slots = open.map((slot) => {
      const letters = lettersOf(slot);
      const fits = ({ word }: Placed): boolean =>
        word.length === letters.length &&
        letters.every((each, at) => word[at] === each.letter || !known.has(keyOf(each)));
      return { slot, letters, rivals: open.filter((other) => other !== slot && fits(other)) };
    });
    const { slot, letters, rivals } = slots.sort((a, b) => a.rivals.length - b.rivals.length)[0]!;
    const telling = letters.find(({ letter }, at) =>
      rivals.some(({ word }) => word[at] !== letter),
    );
    if (telling) starters.push(telling);
    else open = open.filter((other) => other !== slot);
    for (const each of telling ? [telling] : letters) known.add(keyOf(each));
  }
  return starters;
}
