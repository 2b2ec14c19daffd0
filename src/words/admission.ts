import { alphabetOf, isPlainWord } from './alphabet';
import { boardForm } from './boardForm';
import { LONGEST_SPELLING } from './limits';
import { wordOf } from './word';

export type Flaw = 'digits' | 'script' | 'start' | 'short' | 'long';

const UNACCENTED = /^[Α-Ωα-ωA-Za-z]+$/;

/** Why no game could play a spelling, if none could. */
export function flawOf(spelling: string, form = boardForm(spelling)): Flaw | undefined {
  if (spelling.length > LONGEST_SPELLING) return 'long';
  if (form.length > 1 && isPlainWord(form)) return undefined;
  if (/\p{N}/u.test(form)) return 'digits';
  const letters = form.replace(/[^\p{L}\ufffd]/gu, '');
  if (letters && !isPlainWord(letters)) return 'script';
  if (!alphabetOf(form.charAt(0))) return 'start';
  return letters.length < 2 ? 'short' : undefined;
}

/** Each accent with its letter's place. Greek has one stress, however old spelling draws it. */
function accentsOf(spelling: string): string[] {
  const text = wordOf(spelling, 'en').headword;
  const letters = text.normalize('NFD').match(/\p{L}\p{M}*/gu) ?? [];
  return letters.flatMap((letter, place) =>
    Array.from(letter.slice(1).replace(/[\u0300\u0342]/g, '\u0301'), (mark) => `${place}${mark}`),
  );
}

/** For spellings of one board form: θεός and ΘΕΟΣ are one word, πότε and ποτέ are two. */
export function isSameWord(one: string, other: string): boolean {
  if (UNACCENTED.test(one) || UNACCENTED.test(other)) return true;
  if (one.toLowerCase() === other.toLowerCase()) return true;
  const [fewer, more] = [accentsOf(one), accentsOf(other)].sort((a, b) => a.length - b.length);
  return fewer!.every((accent) => more!.includes(accent));
}

/** No language accents one word in more ways. The bound keeps a contrived file from taking hours. */
const MOST_RIVALS = 8;

const repeats = (spelling: string, rivals: readonly string[]): boolean =>
  rivals.length === MOST_RIVALS || rivals.some((rival) => isSameWord(rival, spelling));

/** Gives a doorkeeper for one list: it lets each spelling in, or says why not. */
export function createAdmission(): (spelling: string) => Flaw | 'repeat' | undefined {
  // The spellings of each board form, a line each: nearly all have one, which then costs no array.
  const admitted = new Map<string, string>();
  return (spelling) => {
    const form = boardForm(spelling);
    const flaw = flawOf(spelling, form);
    if (flaw) return flaw;
    const rivals = admitted.get(form);
    if (rivals && repeats(spelling, rivals.split('\n'))) return 'repeat';
    admitted.set(form, rivals ? `${rivals}\n${spelling}` : spelling);
    return undefined;
  };
}
