import type { Conventions } from '@/core/marking/conventions';
import type { PromptedWord } from '../../rules/record';

/** What every question's page is given. Each says `answer`, and judges nothing. */
export interface QuestionProps {
  word: PromptedWord;
  conventions: Conventions;
  /** Once it has been answered rightly. */
  praise?: string;
}
