import { memo } from '@/core/lib/memo';
import { range } from '@/core/lib/numbers';
import type { Conventions } from './conventions';
import { lettersOf, monotonic, unitsOf, withoutMarks } from './letters';
import { GREEK_SOUNDS } from './sounds';

type Slip =
  | 'accent'
  | 'diaeresis'
  | 'sigma'
  | 'capital'
  | 'small'
  | 'punctuation'
  /** These two are whole words of a sentence. */
  | 'omitted'
  | 'added'
  | 'double'
  | 'single'
  | 'sound'
  | 'space'
  | 'hyphen'
  | 'apostrophe'
  | 'article'
  | 'missing'
  | 'extra'
  | 'letters'
  /** The answer is too far from the word to be corrected letter by letter. */
  | 'word';

/** A stretch of what was typed, with what belongs there. It has a slip if the two differ. */
export interface DiffSegment {
  readonly typed: string;
  readonly wanted: string;
  readonly slip?: Slip;
}

const UNIT = /[αεου]ι|[αεο]υ|γκ|([^\Wαεηιουωaeiou]|[βγδζθκλμνξπρστφχψ])\1|./gu;
const SEPARATORS = { '-': 'hyphen', "'": 'apostrophe', ' ': 'space' } as const;
const VAGUE: readonly (Slip | undefined)[] = ['missing', 'extra', 'letters'];

const plain = memo((text) => withoutMarks(text.toLowerCase()));
const undoubled = memo((text) => text.replace(/(.)\1/g, '$1'));
const isCapital = (letter = ''): boolean => letter !== letter.toLowerCase();

/** Compares two stretches that have the same letters. A capital sigma stands for either small one. */
function slipOfMarks(typed: string, wanted: string, counted: Conventions): Slip | undefined {
  const given = lettersOf(typed);
  const lacksCapital = lettersOf(wanted).some(
    (letter, place) => isCapital(letter) && !isCapital(given[place]),
  );
  const [one, other] = [typed, wanted].map((text) =>
    monotonic(text.toLowerCase()).normalize('NFD').replaceAll('ς', 'σ'),
  ) as [string, string];
  if (counted.accents && one !== other)
    return one.includes('\u0308') === other.includes('\u0308') ? 'accent' : 'diaeresis';
  return counted.capitals && lacksCapital ? 'capital' : undefined;
}

function slipOf(typed: string, wanted: string, counted: Conventions): Slip | undefined {
  if (typed === wanted) return undefined;
  const [given, right] = [plain(typed), plain(wanted)];
  if (given === right) return slipOfMarks(typed, wanted, counted);
  if (given.replaceAll('ς', 'σ') === right.replaceAll('ς', 'σ'))
    return typed.includes('Σ') ? slipOfMarks(typed, wanted, counted) : 'sigma';
  if (GREEK_SOUNDS.some((ways) => ways.includes(given) && ways.includes(right))) return 'sound';
  if (undoubled(given) === undoubled(right))
    return right.length > given.length ? 'double' : 'single';
  if (!/\p{L}/u.test(given + right)) {
    const separator = Object.entries(SEPARATORS).find(([sign]) => (right || given).includes(sign));
    if (separator) return separator[1];
  }
  if (!given) return 'missing';
  return right ? 'letters' : 'extra';
}

function segmentOf(typed: string, wanted: string, counted: Conventions): DiffSegment {
  const slip = slipOf(typed, wanted, counted);
  return slip ? { typed, wanted, slip } : { typed, wanted };
}

/** A slip with a name is the likelier reading of a mistake. */
const costOf = ({ slip }: DiffSegment): number => (slip ? (VAGUE.includes(slip) ? 1 : 0.4) : 0);

export interface Alignment {
  readonly segments: readonly DiffSegment[];
  readonly cost: number;
}

const extended = ({ segments, cost }: Alignment, segment: DiffSegment): Alignment => ({
  segments: [...segments, segment],
  cost: cost + costOf(segment),
});

/** αφ for αυ comes out as two vague slips side by side, and is one with a name. */
function joinVague(segments: readonly DiffSegment[], counted: Conventions): DiffSegment[] {
  return segments.reduce<DiffSegment[]>((joined, segment) => {
    const last = joined.at(-1);
    return last && VAGUE.includes(last.slip) && VAGUE.includes(segment.slip)
      ? joined.with(
          -1,
          segmentOf(last.typed + segment.typed, last.wanted + segment.wanted, counted),
        )
      : [...joined, segment];
  }, []);
}

/** Finds the cheapest way to turn the given units into the right ones, as an edit distance does. */
function cheapest(
  given: readonly string[],
  right: readonly string[],
  counted: Conventions,
): Alignment {
  const start: Alignment = { segments: [], cost: 0 };
  // Most answers have the right letters, and then there is nothing to search for.
  if (given.length === right.length && given.every((unit, at) => plain(unit) === plain(right[at]!)))
    return given.map((unit, at) => segmentOf(unit, right[at]!, counted)).reduce(extended, start);

  let above: Alignment[] = [];
  for (const row of range(given.length + 1)) {
    const cells: Alignment[] = [];
    for (const column of range(right.length + 1)) {
      const [unit = '', own = ''] = [given[row - 1], right[column - 1]];
      const ways = [
        row > 0 && column > 0 && extended(above[column - 1]!, segmentOf(unit, own, counted)),
        row > 0 && extended(above[column]!, segmentOf(unit, '', counted)),
        column > 0 && extended(cells[column - 1]!, segmentOf('', own, counted)),
      ].filter((way) => way !== false);
      cells.push(ways.sort((a, b) => a.cost - b.cost)[0] ?? start);
    }
    above = cells;
  }
  return above.at(-1)!;
}

/** Lays what was typed against the word, with the fewest and likeliest slips. */
export function align(typed: string, wanted: string, counted: Conventions): Alignment {
  // A word in capitals does not show which sigma it ends in.
  const lowered = counted.capitals ? wanted : wanted.replace(/(?<=\p{L})Σ(?!\p{L})/gu, 'ς');
  const right = unitsOf(lowered, UNIT);
  const { segments, cost } = cheapest(unitsOf(typed, UNIT), right, counted);
  const isFar =
    cost > Math.max(2, right.length / 2) || segments.every((each) => costOf(each) === 1);
  return {
    cost,
    segments: isFar ? [{ typed, wanted, slip: 'word' }] : joinVague(segments, counted),
  };
}
