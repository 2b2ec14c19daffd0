export const MOST_MEGABYTES = 20;
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
export const MOST_ENTRIES = 500_000;

/** This leaves room for a full list as Office writes it, and none for a zip bomb. */
export const MOST_UNPACKED_MEGABYTES = 128;
export const MOST_UNPACKED_BYTES = MOST_UNPACKED_MEGABYTES * 2 ** 20;
/** These allow a full list with blank lines and unused columns. A larger file is not even split. */
export const MOST_ROWS = 3 * MOST_ENTRIES;
export const MOST_CELLS = 12 * MOST_ENTRIES;

/** A longer PDF is a book, and would keep a phone busy for minutes. */
export const MOST_PDF_PAGES = 100;

/** A teacher can set no longer test. */
export const MOST_TEST_WORDS = 200;

export const LONGEST_HEADWORD = 40;
/** A sentence, or a word with its article and notes. */
export const LONGEST_SPELLING = 300;
export const LONGEST_CLUE = 500;
export const LONGEST_NAME = 80;
export const LONGEST_RULE = 200;
/** More boxes than this do not fit above the keys of a small phone. */
export const MOST_FORMS = 4;
