import Papa from 'papaparse';
import { guardFormulas } from './formulaGuard';

/** A Greek Excel parts columns at semicolons only, and a `sep=` line would make it ignore the BOM. */
export const delimited = (rows: string[][]): string =>
  `${Papa.unparse(rows, { delimiter: ';', newline: '\n' })}\n`;

/** Every cell stays text in a spreadsheet. */
export const csvOf = (rows: readonly (readonly string[])[]): string =>
  delimited(rows.map((row) => row.map(guardFormulas)));
