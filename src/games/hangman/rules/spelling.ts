import { boardForm } from '@/words/boardForm';
import type { ListLanguage } from '@/words/languages';
import { wordOf } from '@/words/word';

export type SpellingVerdict = 'right' | 'letters' | 'accent' | 'sigma';

/** Each letter in lower case with its marks, as a modern keyboard types them, and no article. */
function lettersOf(text: string, language: ListLanguage): string[] {
  const bare = wordOf(text, language).headword;
  const letters =
    bare
      .toLowerCase()
      .normalize('NFD')
      .match(/\p{L}\p{M}*/gu) ?? [];
  return letters.map((letter) =>
    /[α-ω]/.test(letter)
      ? letter.replace(/[\u0300\u0342]/, '\u0301').replace(/[\u0313\u0314\u0345]/g, '')
      : letter,
  );
}

/** Case and the article don't count. A word that its list gives in capitals has no accent to ask. */
export function checkSpelling(
  typed: string,
  spelling: string,
  language: ListLanguage = 'en',
): SpellingVerdict {
  const plain = (text: string): string =>
    boardForm(text, language)
      .replace(/\P{L}+/gu, ' ')
      .trim();
  if (plain(typed) !== plain(spelling)) return 'letters';
  const { headword } = wordOf(spelling, language);
  if (headword === headword.toUpperCase()) return 'right';
  const [given, wanted] = [lettersOf(typed, language), lettersOf(spelling, language)];
  const differIn = (trait: (letter: string) => unknown): boolean =>
    given.map(trait).join() !== wanted.map(trait).join();
  if (differIn((letter) => letter.slice(1))) return 'accent';
  return differIn((letter) => letter === 'ς') ? 'sigma' : 'right';
}
