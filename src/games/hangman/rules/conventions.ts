import { USUAL_LANGUAGE } from '@/words/languages';
import { alphabetOf } from '@/words/alphabet';
import { conventionsOf, type Conventions } from '@/words/spelling/conventions';
import type { RecordOf } from './record';

/** A round that was dealt without its list's conventions is marked by its word alone. */
export function conventionsOfRound({ word, language, conventions }: RecordOf<'solo'>): Conventions {
  const usual = USUAL_LANGUAGE[alphabetOf(word.secret) ?? 'latin'];
  return conventions ?? conventionsOf([word.spelling], language ?? usual);
}
