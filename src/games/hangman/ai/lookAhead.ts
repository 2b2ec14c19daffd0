/** A word is stored as a bit set for each letter of the alphabet, of the places where it stands. */
type Places = Int32Array;

/** Looking ahead costs some hundred times a plain count, so it waits until this few words fit. */
const MOST_WORDS_TO_PLAY_OUT = 1500;
/** One word lost outweighs any number of misses. */
const COST_OF_HANGING = 1e6;

function encode(word: string, letters: readonly string[]): Places {
  const places = new Int32Array(letters.length);
  for (let place = 0; place < word.length; place++) {
    const letter = letters.indexOf(word[place]!);
    if (letter >= 0) places[letter]! |= 1 << place;
  }
  return places;
}

/** The untried letters that some word has, the one in most words first. */
function byFrequency(words: readonly Places[], tried: number): number[] {
  const counts = new Int32Array(words[0]!.length);
  for (const word of words) {
    for (let letter = 0; letter < counts.length; letter++) if (word[letter]) counts[letter]!++;
  }
  return [...counts.keys()]
    .filter((letter) => counts[letter]! > 0 && !(tried & (1 << letter)))
    .sort((a, b) => counts[b]! - counts[a]!);
}

/** Returns the cost, over all the words, of asking for `letter` and from then on for the commonest. */
function playOut(words: readonly Places[], letter: number, tried: number, lives: number): number {
  const byAnswer = new Map<number, Places[]>();
  for (const word of words) {
    const group = byAnswer.get(word[letter]!);
    if (group) group.push(word);
    else byAnswer.set(word[letter]!, [word]);
  }
  const nowTried = tried | (1 << letter);
  let cost = 0;
  for (const [places, group] of byAnswer) {
    const livesLeft = places ? lives : lives - 1;
    if (!places) cost += group.length * (livesLeft === 0 ? COST_OF_HANGING : 1);
    if (livesLeft > 0 && group.length > 1) {
      cost += playOut(group, byFrequency(group, nowTried)[0]!, nowTried, livesLeft);
    }
  }
  return cost;
}

/**
 * The untried letters that lose the fewest of these different words, then miss least. The commonest
 * letter is always among those weighed, so none of them does worse than asking for it.
 */
export function bestLetters(
  words: readonly string[],
  untried: readonly string[],
  lives: number,
): string[] {
  const encoded = words.map((word) => encode(word, untried));
  const letters = byFrequency(encoded, 0);
  if (words.length > MOST_WORDS_TO_PLAY_OUT) return [untried[letters[0]!]!];
  const costs = letters.map((letter) => playOut(encoded, letter, 0, lives));
  const least = Math.min(...costs);
  return letters.filter((_, index) => costs[index] === least).map((letter) => untried[letter]!);
}
