import * as v from 'valibot';
import { hasGreek } from '@/core/words/alphabet';
import { languageOfWord } from '@/core/words/articles';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import type { Span } from '@/core/words/brackets';
import { parseEntry, withArticle } from '@/core/words/word';
import { conventionsFor, type Conventions } from '@/core/marking/conventions';
import type { Aim } from './aim';
import { hardSpots } from './hardSpots';
import { ACUTE, isInCapitals, monotonic } from '@/core/marking/letters';

export const gapSchema = v.object({
  kind: v.picklist(['letters', 'accent', 'article']),
  /** `before`, `hidden` and `after` make the word with its article. An accent's gap is the headword. */
  before: v.string(),
  hidden: v.string(),
  after: v.string(),
  /** `fills` is what a choice puts in the gap. Exactly one choice fills in `hidden`. */
  choices: v.array(v.object({ label: v.string(), fills: v.string() })),
  /** Hardness runs from 1, where the obvious choice is right, to 4. */
  hardness: v.number(),
});

export type Gap = v.InferOutput<typeof gapSchema>;

const GREEK_SYLLABLE = /[^αεηιουω]*(?:[αεου]ι(?!\u0308)|[αεο]υ(?!\u0308)|[αεηιουω])\p{M}*/giu;
const MOST_CHOICES = 5;
const MOST_LONG_CHOICES = 3;
const NO_LETTER = '–';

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

/** Hides the letters that a lesson is about. Each wrong choice has one slip, the likeliest first. */
function aimedGap(word: string, span: Span, spots: readonly Gap[]): Gap {
  const endOf = (spot: Gap): number => spot.before.length + spot.hidden.length;
  const within = spots.filter((spot) => spot.before.length < span.end && endOf(spot) > span.start);
  const start = Math.min(span.start, ...within.map(({ before }) => before.length));
  const end = Math.max(span.end, ...within.map(endOf));
  const hidden = word.slice(start, end);
  const slips = within
    .toSorted((a, b) => b.hardness - a.hardness)
    .flatMap((spot) =>
      spot.choices.map(
        ({ fills }) => spot.before.slice(start) + fills + word.slice(endOf(spot), end),
      ),
    );
  // Where the ear settles every letter, one of them may be silent.
  const shortened = [hidden.slice(1), hidden.slice(0, -1)];
  const texts = [...new Set([hidden, ...(slips.length > 0 ? slips : shortened)])];
  const most = hidden.length > 2 ? MOST_LONG_CHOICES : MOST_CHOICES;
  const choices = texts
    .slice(0, most)
    .sort()
    .map((fills) => ({ label: fills || NO_LETTER, fills }));
  return {
    kind: 'letters',
    before: word.slice(0, start),
    hidden,
    after: word.slice(end),
    choices,
    hardness: 4,
  };
}

/**
 * The places where a word may go wrong, or only those that its list is aimed at. A choice that makes
 * another word of the list would be right too, so it is left out: `isListed` is asked of each headword.
 */
export function gapsOf(
  spelling: string,
  list: Conventions,
  isListed: (headword: string, article?: string) => boolean = () => false,
  aim: Aim = ({ marked }) => marked,
): Gap[] {
  const entry = parseEntry(spelling.normalize(), list.language);
  if (entry.kind === 'sentence') return [];
  const { article, headword } = entry;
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
      : isListed(before.slice(opening.length) + fills + after) ||
        entry.forms[0].spellings.some((each) => opening + each.headword === before + fills + after);
  const fair = (gaps: readonly Gap[]): Gap[] =>
    gaps
      .map((gap) => ({
        ...gap,
        choices: gap.choices.filter(
          ({ fills }) => fills === gap.hidden || !makesAnother(gap, fills),
        ),
      }))
      .filter(
        ({ choices, hidden }) =>
          choices.length > 1 && choices.some(({ fills }) => fills === hidden),
      );
  const accentGaps = counted.accents && hasGreek(headword) ? accentGap(opening, headword) : [];
  const aimed = aim(entry).map((span) => {
    const inWord = { start: span.start + opening.length, end: span.end + opening.length };
    return aimedGap(opening + headword, inWord, letterGaps);
  });
  const fairlyAimed = fair(aimed);
  return fairlyAimed.length > 0
    ? fairlyAimed
    : fair([...articleGap(article, headword, list), ...letterGaps, ...accentGaps]);
}
