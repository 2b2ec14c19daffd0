import Papa from 'papaparse';

/** Quotes that don't pair up are someone's punctuation, and must not swallow the lines below. */
export function splitDelimited(text: string, delimiter: string): string[][] {
  const format = { delimiter, newline: '\n' } as const;
  const rows: string[][] = [];
  let isQuotingSound = true as boolean;
  Papa.parse<string[]>(text, {
    ...format,
    step({ data, errors }, parser) {
      rows.push(data);
      isQuotingSound = errors.length === 0;
      if (!isQuotingSound) parser.abort();
    },
  });
  return isQuotingSound ? rows : Papa.parse<string[]>(text, { ...format, fastMode: true }).data;
}
