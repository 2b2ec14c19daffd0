import { capitals } from '@/core/words/capitals';
import { grouped } from '@/core/lib/grouped';
import type { Assignment } from './homework';
import type { ResultKey, TestResult } from './result';
import { codesOf, ownersOf, type RosterPupil } from './roster';

const GREEK = 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ';
const LATIN = 'A V G D E Z I TH I K L M N X O P R S T Y F X PS O'.split(' ');

/** These bring together the ways in which people write a Greek name in Latin letters. */
const SOUNDS: readonly (readonly [RegExp, string])[] = [
  [/W/g, 'O'],
  [/PH/g, 'F'],
  [/[CK]H|KS|(?<!T)H/g, 'X'],
  [/O[UY]/g, 'U'],
  [/(?<=[AE])[UYF]/g, 'V'],
  [/AI/g, 'E'],
  [/[EO]I|[YJ]/g, 'I'],
  [/^GI(?=[AEOU])/, 'I'],
  [/M[PB]|B/g, 'V'],
  [/N[TD]/g, 'D'],
  [/[NG][GK]/g, 'G'],
  [/C/g, 'K'],
];

function soundsOf(name: string): string[] {
  const latin = capitals(name).replace(/[Α-Ω]/g, (letter) => LATIN[GREEK.indexOf(letter)] ?? '');
  return (latin.match(/\p{L}+/gu) ?? []).map((word) =>
    SOUNDS.reduce((text, [pattern, sound]) => text.replace(pattern, sound), word).replace(
      /(.)\1+/g,
      '$1',
    ),
  );
}

const LONGEST_INITIAL = 3;

/** One word must be the same, and each other word of the shorter name the same or an initial. */
export function isLikeName(one: string, other: string): boolean {
  const [shorter = [], longer = []] = [one, other]
    .map(soundsOf)
    .sort((a, b) => a.length - b.length);
  const shared = shorter.filter((word) => longer.includes(word));
  const rest = longer.filter((word) => !shared.includes(word));
  const abbreviates = (initial: string, word: string): boolean =>
    initial.length <= LONGEST_INITIAL && word.startsWith(initial);
  return (
    shared.some((word) => word.length > 1) &&
    shorter.every(
      (word) =>
        shared.includes(word) ||
        rest.some((each) => abbreviates(word, each) || abbreviates(each, word)),
    )
  );
}

/** The classes that a result's homework, or else its list, was set for. */
export function classesSet(result: TestResult, assignments: readonly Assignment[]): string[] {
  const own = assignments.find(({ id }) => id === result.homework)?.class;
  if (own) return [own];
  return assignments.flatMap((each) => (each.list === result.list ? (each.class ?? []) : []));
}

/**
 * Gives each stranger's code to the one pupil who has that name, and returns the pupils who changed.
 * `strangers` has a result for each code that no pupil has. A doubt is left for the teacher.
 */
export function matchStrangers(
  strangers: readonly TestResult[],
  pupils: readonly RosterPupil[],
  assignments: readonly Assignment[],
  keys: readonly ResultKey[],
): RosterPupil[] {
  const owners = ownersOf(pupils);
  const senders = new Map(
    grouped(keys, ([list]) => list).map((own) => [own[0][0], new Set(own.map(([, code]) => code))]),
  );
  const namesakes = new Map(
    strangers.map(({ pupil: code, name }) => [
      code,
      pupils.filter((pupil) => pupil.class && isLikeName(pupil.name, name)),
    ]),
  );

  /** A list that was set for no class is taken to be a class's if half of its senders are in it. */
  function isOfClass(result: TestResult, id = ''): boolean {
    const classes = classesSet(result, assignments);
    if (classes.length > 0) return classes.includes(id);
    const codes = [...(senders.get(result.list) ?? [])];
    const inClass = codes.filter((code) =>
      (namesakes.get(code) ?? [owners.get(code)]).some((pupil) => pupil?.class === id),
    );
    return 2 * inClass.length >= codes.length;
  }

  const changed = new Map<string, RosterPupil>();
  for (const result of strangers) {
    const [match, rival] = namesakes
      .get(result.pupil)!
      .filter((pupil) => isOfClass(result, pupil.class));
    if (!match || rival) continue;
    const pupil = changed.get(match.id) ?? match;
    // A second phone that sends the same list may be another child's.
    const [, ...phones] = codesOf(pupil);
    if (phones.some((code) => senders.get(result.list)?.has(code))) continue;
    changed.set(pupil.id, { ...pupil, codes: [...phones, result.pupil] });
  }
  return [...changed.values()];
}
