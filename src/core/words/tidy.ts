import { PLACEHOLDER } from './alternatives';
import { isAnyArticle } from './articles';
import { withoutMarkers } from './brackets';
import { capitals } from './capitals';
import type { Entry } from './entry';
import { ABBREVIATION, isGrammar } from './grammar';
import { LONGEST_CLUE, LONGEST_NAME } from './limits';
import { GAP, isSentence, joinClue } from './sentences';

/** `•`, `-`, `3.`, `(3)`, `1.2`, `β)`, `iv.` and the like, before an item of a list. */
export const LIST_MARKER =
  /^\s*(?:[•◦▪■□●○·‣⁃∙*+>→➢➤►✓✔☐\uf000-\uf0ff–—-]\s*(?:\[[ x]?\]\s*)?|\(?\d{1,6}(?:\.\d{1,3})*(?:\s?[.):–-]+\s*|\s+)|\(?(?:[a-zα-ω]|στ|ι[α-θ]|[ivx]{2,4})(?:\)\s*|\.\s+))(?=[\p{L}"“«*_(¿¡])/iu;

/** A line to write on. */
export const BLANK = /_{3,}|[.…]{5,}|…{2,}/;

const BARE_WORDS = /^Ά?[a-zA-Zß-öø-ÿΈ-ώ]+(?: [a-zA-Zß-öø-ÿΈ-ώ]+){0,3}$/;
const TIDY_TEXT = /^(?!.* {2})(?! )[ -~Έ-ώ]*(?<! )$/;
const WRAPPED = /^["“«‘'*_]{1,3}(\p{L}[^"“”«»*_]*?)["”»’'*_]{1,3}$/u;
const LAST_BLANK = new RegExp(`(?<=[^_.…])(?:${BLANK.source})$`);
/** A dash after a comma stays: it is the plural of `das Zimmer, -`. */
const LAST_MARK = new RegExp(
  String.raw` ?(?:[,;:·=*•◦▪●✓✔☐□]|(?<![,¨] ?)[–—-])$|\.$(?<=^[^.]+\.)(?<! ${ABBREVIATION})`,
);
const REMARK = /^(.+?)(?: \(([^()]+)\)| ?(\p{Extended_Pictographic}[^\p{L}\p{N}()]*))$/u;
/** `γάτα(cat)`, as against `ami(e)`. */
const TIGHT_REMARK = /(?<=\p{L})\((?=[^()]{3,}\)$)/u;

/** What a textbook brackets after a verb: `listen (to)`, `depend (on)`. */
const PARTICLE =
  /^(?:(?:to|at|on|in|of|for|from|with|about|into|by|up|off|out|over|that|de|à|σε|με|για|από)\/?)+$/;

/** One line, as it was meant. Windows-1253 and ISO-8859-7 each spoil the other's Ά and ’. */
function tidyText(text: string): string {
  if (TIDY_TEXT.test(text)) return text;
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/¶(?=[Α-ώ])/g, 'Ά')
    .replace(/(?<=[a-zα-ω])Ά/g, '’')
    .trim()
    .normalize();
}

export const shortened = (text: string, longest: number): string =>
  text.length > longest ? `${text.slice(0, longest - 1).replace(/\p{Cs}$/u, '')}…` : text;

/** Repeats a tidying until it changes nothing, so that a tidy text always stays as it is. */
function settled(text: string, tidy: (text: string) => string): string {
  const next = tidy(text);
  return next === text ? text : settled(next, tidy);
}

/** Tidying shortens a text, but not by this much. The rest of a huge cell is never looked at. */
const opening = (text: string, longest: number): string => text.trim().slice(0, 4 * longest);

export const tidyName = (name: string): string =>
  shortened(tidyText(opening(name, LONGEST_NAME)), LONGEST_NAME);

const tidyClue = (clue: string): string =>
  shortened(settled(opening(clue, LONGEST_CLUE), tidyText), LONGEST_CLUE);

function withoutDecoration(text: string): string {
  const bare = tidyText(text)
    .replace(/^\p{Cf}+/u, '')
    .replace(WRAPPED, '$1')
    .replace(LIST_MARKER, '')
    .replace(LAST_BLANK, '');
  return isSentence(bare) && /[.;]$/.test(bare) ? bare : bare.replace(LAST_MARK, '');
}

function isMeaning(remark: string, word: string): boolean {
  const isOtherForm = capitals(remark).startsWith(capitals(word).slice(0, 4));
  const isPartOfPhrase = PLACEHOLDER.test(remark) || PARTICLE.test(remark);
  return !isOtherForm && !isPartOfPhrase && !isAnyArticle(remark) && !isGrammar(remark);
}

/**
 * An entry without what a list puts around a word: a bullet, a number, quotes, a full stop. Where
 * there is no clue, an emoji or a meaning in brackets serves as one.
 */
export function tidyEntry(wordText: string, clueText = ''): Entry {
  const clue = clueText && tidyClue(clueText);
  const isBare = wordText.length <= LONGEST_CLUE && BARE_WORDS.test(wordText);
  const spelling = isBare ? wordText : settled(opening(wordText, LONGEST_CLUE), withoutDecoration);
  if (!isBare) {
    const hasMarkers = withoutMarkers(spelling, 'en').marked.length > 0;
    const [, word, bracketed, emoji] =
      REMARK.exec(hasMarkers ? spelling : spelling.replace(TIGHT_REMARK, ' (')) ?? [];
    // `An ___ flew over the hill. (eagle)` is a word in its sentence.
    if (word?.includes(GAP) && bracketed)
      return tidyEntry(bracketed, joinClue(clue, word.replace(/_{3,}/g, GAP)));
    if (word && emoji) return tidyEntry(word, clue || emoji);
    if (word && bracketed && !clue && isMeaning(bracketed, word)) return tidyEntry(word, bracketed);
  }
  return clue ? { spelling, clue } : { spelling };
}
