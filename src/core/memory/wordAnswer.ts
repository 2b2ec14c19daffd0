import type { Answer } from '@/core/lib/answer';
import type { Entry } from '@/core/words/entry';
import type { ListLanguage } from '@/core/words/languages';
import { entryLine } from '@/core/words/packedEntries';
import { subjectOf } from '@/core/words/subject';

/** What a game logs about a word of a list. `source` is the game's id, a slash and the list's. */
export const wordAnswer = (
  entry: Entry,
  language: ListLanguage,
  answer: Omit<Answer, 'subject' | 'entry'>,
): Answer => ({
  ...answer,
  subject: subjectOf(entry.spelling, language),
  ...(answer.result === 'wrong' && { entry: entryLine(entry) }),
});
