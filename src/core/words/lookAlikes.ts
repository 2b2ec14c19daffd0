// Letter by letter: what a hand on the wrong keyboard layout types, and what it meant.
const LATIN = 'ABEZHIKMNOPTYXoaikvpuxnwyáéíóú';
const GREEK = 'ΑΒΕΖΗΙΚΜΝΟΡΤΥΧοαικνρυχηωγάέίόύ';
/** The first so many pairs are alike enough to be mistaken in a Latin word too. */
const TWINS = 15;

const pairs = Array.from(LATIN, (latin, index) => [latin, GREEK.charAt(index)] as const);
const TO_GREEK = new Map(pairs);
const TO_LATIN = new Map(pairs.slice(0, TWINS).map(([latin, greek]) => [greek, latin]));

const GREEK_LETTERS = /[\p{Script=Greek}µ]/gu;
const LATIN_LETTERS = /\p{Script=Latin}/gu;

export const asGreek = (text: string): string =>
  text.replace(LATIN_LETTERS, (letter) => TO_GREEK.get(letter) ?? letter);

/** A text that mixes Greek and Latin letters in one alphabet, if look-alikes explain the mix. */
export function withoutLookAlikes(text: string): string {
  const greek = text.match(GREEK_LETTERS) ?? [];
  const latin = text.match(LATIN_LETTERS) ?? [];
  const mayBeGreek = latin.every((letter) => TO_GREEK.has(letter));
  const mayBeLatin = greek.every((letter) => TO_LATIN.has(letter));
  if (mayBeLatin && (!mayBeGreek || latin.length > greek.length)) {
    return text.replace(GREEK_LETTERS, (letter) => TO_LATIN.get(letter)!);
  }
  return mayBeGreek ? asGreek(text) : text;
}
