import { withoutMarks } from '@/core/marking/letters';
import { asksArticle, type Mark } from '@/core/marking/marking';
import type { AskedEntry } from '@/core/questions/question';
import type { Part } from '@/core/words/entry';
import { splitClue, withGapFilled } from '@/core/words/sentences';
import { parseEntry, writtenForm } from '@/core/words/word';
import { language } from '@/platform/i18n';
import { t } from './messages';

/** What a teacher would say of a wrong answer. It names every slip. */
export function remarkOn({ segments, dictation }: Mark): string {
  if (dictation) {
    const { words, mistakes, capitals, punctuation } = dictation;
    return [
      t(mistakes > 0 ? 'dictation.mistakes' : 'dictation.allRight', { count: mistakes, words }),
      capitals > 0 ? t('dictation.capitals', { count: capitals }) : '',
      punctuation > 0 ? t('dictation.punctuation', { count: punctuation }) : '',
    ]
      .join(' ')
      .trim();
  }
  const sounds = segments.flatMap(({ slip, wanted }) =>
    slip === 'sound' ? withoutMarks(wanted) : [],
  );
  const named = segments.flatMap(({ slip, wanted }) => {
    if (!slip) return [];
    const letters =
      slip === 'sound'
        ? new Intl.ListFormat(language.value).format(new Set(sounds))
        : wanted.trim();
    return t(`slip.${slip}`, { letters, letter: letters.charAt(0) });
  });
  const isNear = named.length === 1 && segments.every(({ slip }) => slip !== 'word');
  return [...(isNear ? [t('nearly')] : []), ...new Set(named)].join(' ');
}

/** What belongs in a part's box, as a teacher would write it up. */
export function shownPart(
  { spelling, clue, conventions }: Pick<AskedEntry, 'spelling' | 'clue' | 'conventions'>,
  part: Part = 0,
): string {
  if (part === 'meaning') return splitClue(clue).meaning ?? '';
  const { forms } = parseEntry(spelling, conventions.language);
  return (forms[part] ?? forms[0]).shown;
}

/** The voice says the word and then its sentence, and keeps back an article that is being asked for. */
export function spokenText({ spelling, clue, conventions }: AskedEntry): string {
  const entry = parseEntry(spelling, conventions.language);
  const word = asksArticle(entry, conventions)
    ? entry.headword
    : writtenForm(spelling, conventions.language);
  const { sentence } = splitClue(clue);
  return sentence ? `${word}. ${withGapFilled(sentence, entry.headword)}` : word;
}

export const headingOf = (
  { formHeadings }: Pick<AskedEntry, 'formHeadings'>,
  part: Part,
): string =>
  part === 'meaning'
    ? t('box.meaning')
    : (formHeadings?.[part] ?? t('box.form', { number: part + 1 }));
