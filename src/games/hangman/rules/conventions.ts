import { USUAL_LANGUAGE } from '@/core/words/languages';
import { alphabetOf } from '@/core/words/alphabet';
import { conventionsOf, type Conventions } from '@/core/marking/conventions';
import type { RecordOf } from './record';

/** A round that was dealt without its list's conventions is marked by its word alone. */
export function conventionsOfRound({ word, language, conventions }: RecordOf<'solo'>): Conventions {
  const usual = USUAL_LANGUAGE[alphabetOf(word.secret) ?? 'latin'];
  return conventions ?? conventionsOf([word.spelling], language ?? usual);
}
