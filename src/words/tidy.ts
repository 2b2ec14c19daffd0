import { isAnyArticle } from './articles';
import type { Entry } from './entry';
import { LONGEST_CLUE, LONGEST_NAME } from './limits';

/** `•`, `-`, `3.`, `(3)`, `1.2`, `β)`, `iv.` and the like, before an item of a list. */
export const LIST_MARKER =
  /^\s*(?:[•◦▪■□●○·‣⁃∙*+>➢➤►✓✔☐\uf000-\uf0ff–—-]\s*(?:\[[ x]?\]\s*)?|\(?\d{1,6}(?:\.\d{1,3})*(?:\s?[.):–-]+\s*|\s+)|\(?(?:[a-zα-ω]|στ|ι[α-θ]|[ivx]{2,4})(?:\)\s*|\.\s+))(?=[\p{L}"“«*_(])/iu;

/** `, -ή, -ό` after a Greek adjective. */
export const ENDINGS = /(?:(?:, ?| )-[α-ωά-ώ]{1,4}){1,3}$|(?<=[ςσ])(?:[-/][ηήαάοό]){2}$/;

const BARE_WORD = /^Ά?[a-zA-ZΈ-ώ]+$/;
const TIDY_TEXT = /^(?!.* {2})(?! )[ -~Έ-ώ]*(?<! )$/;
const WRAPPED = /^["“«‘'*_]{1,3}(\p{L}[^"“”«»*_]*?)["”»’'*_]{1,3}$/u;
const REMARK = /^([^()]+?) ?(?:\(([^()]+)\)|(\p{Extended_Pictographic}[^\p{L}\p{N}()]*))$/u;
const INLINE_TAG = /<\/?(?:b|i|u|em|strong|span)\b[^<>]*>/g;

/** One line, as it was meant. Windows-1253 and ISO-8859-7 each spoil the other's Ά and ’. */
function tidyText(text: string): string {
  if (TIDY_TEXT.test(text)) return text;
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/¶(?=[Α-ώ])/g, 'Ά')
    .replace(/(?<=[a-zα-ω])Ά/g, '’')
    .trim()
    .normalize();
}

const shortened = (text: string, longest: number): string =>
  text.length > longest ? `${text.slice(0, longest - 1).replace(/\p{Cs}$/u, '')}…` : text;

export const tidyName = (name: string): string => shortened(tidyText(name), LONGEST_NAME);

function withoutDecoration(text: string): string {
  if (BARE_WORD.test(text)) return text;
  const bare = tidyText(text)
    .replace(/^\p{Cf}+/u, '')
    .replace(INLINE_TAG, '')
    .replace(WRAPPED, '$1')
    .replace(LIST_MARKER, '')
    .replace(/ ?[,;:·=–—-]$|(?<=^[^.]+)\.$/, '')
    .replace(ENDINGS, '')
    .trim();
  return bare === text ? bare : withoutDecoration(bare);
}

/**
 * An entry without what a list puts around a word: a bullet, a number, quotes, a full stop. A remark
 * in brackets or an emoji serves as the clue, if there is no other.
 */
export function tidyEntry(wordText: string, clueText = ''): Entry {
  const clue = clueText && shortened(tidyText(clueText), LONGEST_CLUE);
  let spelling = wordText;
  if (!BARE_WORD.test(spelling)) {
    spelling = withoutDecoration(spelling.trim().slice(0, LONGEST_CLUE));
    const [, word, bracketed, emoji] = REMARK.exec(spelling) ?? [];
    const remark = bracketed ?? emoji;
    if (word && remark && !isAnyArticle(remark)) return tidyEntry(word, clue || remark);
  }
  return clue ? { spelling, clue } : { spelling };
}
