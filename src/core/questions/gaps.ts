import * as v from 'valibot';
import { hasGreek } from '@/core/words/alphabet';
import { languageOfWord } from '@/core/words/articles';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import { wordOf } from '@/core/words/word';
import { conventionsFor, type Conventions } from '@/core/marking/conventions';
import { hardSpots } from './hardSpots';
import { ACUTE, isInCapitals, monotonic } from '@/core/marking/letters';
import { withArticle } from '@/core/marking/marking';

export const gapSchema = v.object({
  kind: v.picklist(['letters', 'accent', 'article']),
  /** `before`, `hidden` and `after` make the word with its article. An accent's gap is the headword. */
  before: v.string(),
  hidden: v.string(),
  after: v.string(),
  /** Each with what it puts in the gap. Just one puts `hidden` there. */
  choices: v.array(v.object({ label: v.string(), fills: v.string() })),
  /** From 1, where the obvious choice is right, to 4. */
  hardness: v.number(),
});

export type Gap = v.InferOutput<typeof gapSchema>;

const GREEK_SYLLABLE = /[^αεηιουω]*(?:[αεου]ι(?!\u0308)|[αεο]υ(?!\u0308)|[αεηιουω])\p{M}*/giu;
const MOST_CHOICES = 5;

const asChoices = (texts: readonly string[]): Gap['choices'] =>
  texts.map((text) => ({ label: text, fills: text }));

export const withoutAccent = (text: string): string =>
  text.normalize('NFD').replaceAll(ACUTE, '').normalize();

/** Each syllable is a choice. Two that look the same would make two right ones. */
function accentGap(before: string, headword: string): Gap[] {
  const bare = withoutAccent(headword).normalize('NFD');
  const choices = Array.from(bare.matchAll(GREEK_SYLLABLE), ({ index, 0: syllable }) => {
    const end = index + syllable.length;
    const fills = (bare.slice(0, end) + ACUTE + bare.slice(end)).normalize();
    return { label: (syllable + ACUTE).normalize(), fills };
  }).slice(-3);
  const isFair =
    /^\p{L}+$/u.test(headword) &&
    headword === monotonic(headword) &&
    choices.some(({ fills }) => fills === headword) &&
    new Set(choices.map(({ label }) => label)).size === choices.length;
  return isFair
    ? [{ kind: 'accent', before, hidden: headword, after: '', choices, hardness: 2 }]
    : [];
}

function articleGap(article: string, headword: string, { language }: Conventions): Gap[] {
  const own = languageOfWord(headword, language);
  const hidden = article.toLowerCase();
  const rivals = LANGUAGE_FACTS[own].rivalArticles.find((each) => each.includes(hidden));
  if (!rivals) return [];
  // A Greek child knows a word's gender, and a learner of German does not.
  const hardness = own === 'el' || own === 'en' ? 1 : 4;
  const choices = asChoices(rivals);
  return [{ kind: 'article', before: '', hidden, after: ` ${headword}`, choices, hardness }];
}

/**
 * The places where a word may go wrong, in the order of its letters. A choice that makes another
 * word of the list would be right too, so it is left out: `isListed` is asked of each headword.
 */
export function gapsOf(
  spelling: string,
  list: Conventions,
  isListed: (headword: string, article?: string) => boolean = () => false,
): Gap[] {
  const { article, headword } = wordOf(spelling.normalize(), list.language);
  const counted = conventionsFor(headword, list);
  const opening = withArticle(article, '');
  const letterGaps = hardSpots(headword, counted).map(({ start, text, ways, hardness }): Gap => {
    const cased = (way: string): string => {
      if (isInCapitals(headword)) return way.toUpperCase();
      return text === text.toLowerCase() ? way : way.charAt(0).toUpperCase() + way.slice(1);
    };
    const choices = asChoices(ways.slice(0, MOST_CHOICES).map(cased));
    const [before, after] = [headword.slice(0, start), headword.slice(start + text.length)];
    return { kind: 'letters', before: opening + before, hidden: text, after, choices, hardness };
  });
  const makesAnother = ({ kind, before, after }: Gap, fills: string): boolean =>
    kind === 'article'
      ? isListed(headword, fills)
      : isListed(before.slice(opening.length) + fills + after);
  return [
    ...articleGap(article, headword, list),
    ...letterGaps,
    ...(counted.accents && hasGreek(headword) ? accentGap(opening, headword) : []),
  ]
    .map((gap) => ({
      ...gap,
      choices: gap.choices.filter(({ fills }) => fills === gap.hidden || !makesAnother(gap, fills)),
    }))
    .filter(
      ({ choices, hidden }) => choices.length > 1 && choices.some(({ fills }) => fills === hidden),
    );
}
