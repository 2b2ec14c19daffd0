import { hasGreek } from '@/core/words/alphabet';
import { isAnyArticle } from '@/core/words/articles';
import { shareOf } from '@/core/words/sampling';
import { headwordOf, isCapitalised, isContent } from './cells';
import type { Row } from './reading';

/** Tells the two sides of a card apart. */
type Trait = (line: string) => boolean;

const isGreek: Trait = (line) => hasGreek(headwordOf(line));
const isShort: Trait = (line) => headwordOf(line).split(' ').length < 3;
const hasArticle: Trait = (line) =>
  isAnyArticle(/^\s*(\p{L}+['’]|\S+ )/u.exec(line)?.[1]?.trim() ?? '');
const isIndented: Trait = (line) => /^\s/.test(line);

function alternatingTrait(lines: readonly string[]): Trait | undefined {
  const alternates = (trait: Trait): boolean => {
    const looks = lines.map(trait);
    const changes = looks.filter((look, at) => at > 0 && look !== looks[at - 1]).length;
    // Two alphabets seldom take turns by chance.
    return changes >= (trait === isGreek ? 3 : 5) && changes > 0.8 * (lines.length - 1);
  };
  return [isGreek, isIndented, isShort, hasArticle].find(alternates);
}

/** Whether blank lines part the text into pairs of lines. */
function hasCards(text: string): boolean {
  const cards = text
    .slice(0, 5000)
    .trim()
    .split(/\n\s*\n/);
  return cards.length > 2 && shareOf(cards, (card) => card.split('\n').length === 2) > 0.7;
}

/** Whether each word has its clue on the line below. */
export const isOnTwoLines = (text: string, lines: readonly string[]): boolean =>
  !!alternatingTrait(lines) || hasCards(text);

/** Knows a word's line by its trait, so that a missing clue does not turn the rest upside down. */
function wordLineTest(lines: readonly string[]): Trait | undefined {
  const trait = alternatingTrait(lines);
  if (!trait || trait === isShort) return trait;
  const isTitle = (at: number): boolean =>
    isCapitalised(lines[at]!) && !isCapitalised(lines[at + 2] ?? 'A');
  const first = lines.find(
    (line, at) => !isTitle(at) && trait(line) !== trait(lines[at + 1] ?? ''),
  );
  const look = trait(first ?? '');
  return (line) => trait(line) === look;
}

export function pairLines(text: string, sample: readonly string[]): Row[] {
  const isCarded = hasCards(text);
  const isWordLine = isCarded ? undefined : wordLineTest(sample);
  const rows: string[][] = [];
  let open: string[] | undefined;
  for (const line of text.split('\n')) {
    if (!isContent([line])) {
      if (isCarded || line.trim()) {
        rows.push([line]);
        open = undefined;
      }
    } else if (open && !isWordLine?.(line)) {
      open.push(line);
      open = undefined;
    } else {
      rows.push((open = [line]));
    }
  }
  return rows;
}
