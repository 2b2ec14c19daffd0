import type { Answer } from '@/lib/answer';
import type { Entry } from '@/words/entry';
import type { ListLanguage } from '@/words/languages';
import { entryLine } from '@/words/packedEntries';
import { subjectOf } from '@/words/subject';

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
