import { capitals } from './capitals';

/** `-e`, `¨-er`, `-ή`: the end of another form, as a source for larger patterns. */
export const ENDING = String.raw`(?:¨-?|["=]?[-–])¨?\p{Ll}{0,5}`;
/** These abbreviations cannot be words in any of the languages, so they need no brackets. */
export const ABBREVIATION = String.raw`(?:n?[mf]|[nv]|pl|sg|adj|adv|prep|conj|pron|ουσ|επίθ|επίρρ|ρ)\.?`;
/** Something in brackets, or a pronunciation between slashes. */
export const ASIDE = String.raw` ?(?:\([^()\n]{0,200}\)|\[[^[\]\n]{0,200}\]|\{[^{}\n]{0,200}\})| /[^/ \n][^/\n]{0,60}/(?![^\s,;:])`;

const TERMS = new Set(
  `N V VB VT VI ADJ ADV PREP PRON CONJ DET INTERJ EXCL PHR PHRV EXPR IDM NOUN VERB ADJECTIVE ADVERB
  PREPOSITION PRONOUN CONJUNCTION PHRASE PHRASAL IDIOM PL PLURAL SG SINGULAR U C COUNTABLE
  UNCOUNTABLE M F NM NF NT MPL FPL MASC FEM MASCULINE FEMININE NEUTER IRR IRREG IRREGULAR TR INTR
  REFL FORMAL INFORMAL FAM BRE AME UK US SB STH SMB SMTH QN QCH QQN QQCH ETW JDN JDM AKK DAT GEN
  NOM VERBE ADJECTIF ADVERBE NOMEN SUBSTANTIV ADJEKTIV SUST SUSTANTIVO VERBO ADJETIVO AGG AVV SOST
  Ρ ΡΗΜ ΡΗΜΑ ΟΥΣ ΟΥΣΙΑΣΤΙΚΟ ΕΠ ΕΠΙΘ ΕΠΙΘΕΤΟ ΕΠΙΡΡ ΕΠΙΡΡΗΜΑ ΠΡΟΘ ΠΡΟΘΕΣΗ ΑΝΤΩΝΥΜΙΑ ΣΥΝΔΕΣΜΟΣ ΜΤΧ
  ΜΕΤΟΧΗ ΦΡΑΣΗ ΑΡΣ ΑΡΣΕΝΙΚΟ ΘΗΛ ΘΗΛΥΚΟ ΟΥΔ ΟΥΔΕΤΕΡΟ ΠΛΗΘ ΠΛΗΘΥΝΤΙΚΟΣ ΜΤΦ ΑΚΛΙΤΟ`.split(/\s+/),
);

const ENDINGS = new RegExp(`^${ENDING}(?:[,/ ]+${ENDING})*$`, 'u');
const PRONUNCIATION = /^\/.+\/$|^\[.+\]$|^[^/[(]*[\u0251-\u02af\u02c8\u02d0]/;

/** A part of speech, a gender, endings or a pronunciation: about the word, and not its meaning. */
export function isGrammar(text: string): boolean {
  const note = text.trim().replace(/^\((.+)\)$/, '$1');
  if (ENDINGS.test(note) || PRONUNCIATION.test(note)) return true;
  const terms = capitals(note).match(/[^\s,./&+;-]+/g) ?? [];
  // `pl. children` is a note all through.
  return terms.length > 0 && (terms.every((term) => TERMS.has(term)) || /^pl\b/.test(note));
}
