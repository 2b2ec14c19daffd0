import { alphabetOf, type Alphabet } from '@/words/alphabet';
import { boardForm } from '@/words/boardForm';
import type { Entry } from '@/words/entry';

const SAMPLE_SIZE = 200;

/** The alphabet of most of a list's words. */
export function mainAlphabet(entries: readonly Entry[]): Alphabet {
  const stride = Math.ceil(entries.length / SAMPLE_SIZE);
  const sample = entries.filter((_, index) => index % stride === 0);
  const greek = sample.filter(({ spelling }) => alphabetOf(boardForm(spelling)) === 'greek');
  return 2 * greek.length >= sample.length ? 'greek' : 'latin';
}
