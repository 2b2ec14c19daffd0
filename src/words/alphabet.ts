export type Alphabet = 'greek' | 'latin';

export const LETTERS: Readonly<Record<Alphabet, string>> = {
  greek: 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ',
  latin: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
};

/** The alphabet of a text in board form; null if it has letters of both, or of neither. */
export function alphabetOf(text: string): Alphabet | null {
  const hasGreek = /[Α-Ω]/.test(text);
  if (hasGreek === /[A-Z]/.test(text)) return null;
  return hasGreek ? 'greek' : 'latin';
}
