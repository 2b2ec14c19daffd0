import Papa from 'papaparse';

// A spreadsheet starts a new cell at its own country's separator, whatever the file's.
const FORMULA_START = /(^|[,;])(?=['"]*[=+@-])/g;
const GUARD = /(^|[,;])'(?=['"]*[=+@-])/g;

/** Puts an apostrophe before whatever a spreadsheet would run. */
export const guardFormulas = (text: string): string => text.replace(FORMULA_START, "$1'");

export const unguardFormulas = (text: string): string =>
  text.includes("'") ? text.replace(GUARD, '$1') : text;

/** A Greek Excel splits columns at semicolons only, and a `sep=` line would make it ignore the BOM. */
export const delimited = (rows: string[][]): string =>
  `${Papa.unparse(rows, { delimiter: ';', newline: '\n' })}\n`;

/** Every cell stays text in a spreadsheet. */
export const csvOf = (rows: readonly (readonly string[])[]): string =>
  delimited(rows.map((row) => row.map(guardFormulas)));
