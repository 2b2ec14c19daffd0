import { hasGreek } from '@/core/words/alphabet';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import type { Conventions } from '@/core/marking/conventions';
import { ACUTE, unitsOf, withoutMarks } from '@/core/marking/letters';
import { GREEK_SOUNDS } from '@/core/marking/sounds';

interface Ways {
  /** The spellings to choose from include the right one, in an order that does not betray it. */
  readonly ways: readonly string[];
  readonly hardness: number;
}

interface HardSpot extends Ways {
  readonly start: number;
  readonly text: string;
}

const GREEK_UNIT = /[αεου]ι|ου|[αε](?:υ|φ|β(?!β))|γκ|([βγκλμνπρστ])\1|./gu;
const LATIN_UNIT = /[aeiou]{2,}|([a-z])\1|./gu;
const VOWEL = /[aeiouyαεηιουω]/;
const OFTEN_DOUBLED = /^[βκλμνπρστbcdfglmnprst]$/;
const VOWEL_PAIRS = [
  ['ea', 'ee', 'ei', 'ie'],
  ['oa', 'oo', 'ou'],
  ['ae', 'ai', 'ia'],
  ['au', 'eu', 'ou'],
];
const EASY = 1;
export const HARD = 3;

/** The accent sits on the last vowel: εί and αύ, but άφ. */
const accented = (way: string): string =>
  way.replace(/[αεηιουω](?![αεηιουω])/, `$&${ACUTE}`).normalize();

function greekWays(unit: string): Ways | undefined {
  const bare = withoutMarks(unit);
  const ways = GREEK_SOUNDS.find((sound) => sound.includes(bare));
  if (!ways) return undefined;
  const hardness = /^(?:[ιοε]|.[φβ])$/.test(bare) ? EASY : HARD;
  if (unit === bare) return { ways, hardness };
  // άι and αϊ are two sounds.
  return unit === accented(bare) ? { ways: ways.map(accented), hardness } : undefined;
}

function latinWays(unit: string, { language, accents }: Conventions): Ways | undefined {
  const bare = withoutMarks(unit);
  if (unit === 'ß') return { ways: ['s', 'ss', 'ß'], hardness: HARD };
  if (unit === bare && /^[aeiou]{2}$/.test(unit)) {
    const [first, second] = [unit.charAt(0), unit.charAt(1)];
    const rival = first === second ? first : second + first;
    const ways = VOWEL_PAIRS.find((pairs) => pairs.includes(unit)) ?? [unit, rival];
    return { ways: ways.toSorted(), hardness: HARD };
  }
  if (!accents) return undefined;
  const variants = Array.from(LANGUAGE_FACTS[language].accentedLetters).filter(
    (letter) => withoutMarks(letter) === bare,
  );
  const ways = [...new Set([bare, unit, ...variants])].sort();
  return ways.length > 1 ? { ways, hardness: unit === bare ? EASY : HARD } : undefined;
}

/** Single consonants are asked too, or the double would always be right. */
function doubling(unit: string, isBetweenVowels: boolean): Ways | undefined {
  const letter = unit.charAt(0);
  const ways = [letter, letter + letter];
  if (unit === letter + letter) return { ways, hardness: HARD };
  return isBetweenVowels && OFTEN_DOUBLED.test(unit) ? { ways, hardness: EASY } : undefined;
}

/** Finds the letters of a headword that can't be told by ear. */
export function hardSpots(headword: string, counted: Conventions): HardSpot[] {
  const isGreek = hasGreek(headword);
  const units = unitsOf(headword, isGreek ? GREEK_UNIT : LATIN_UNIT);
  const isVowel = (letter = ''): boolean => VOWEL.test(withoutMarks(letter.toLowerCase()));
  return units.flatMap((text, place) => {
    const unit = text.toLowerCase();
    const isBetweenVowels = isVowel(units[place - 1]?.at(-1)) && isVowel(units[place + 1]?.[0]);
    const found =
      (isGreek ? greekWays(unit) : latinWays(unit, counted)) ?? doubling(unit, isBetweenVowels);
    return found ? { ...found, text, start: units.slice(0, place).join('').length } : [];
  });
}
