import Papa from 'papaparse';

/** Two stray quotes pair up, and make one cell of the whole rows between them. */
function swallowsRows(row: readonly string[], delimiter: string): boolean {
  if (row.length < 2 || !row.some((cell) => cell.includes('\n'))) return false;
  const lines = row.join(delimiter).replaceAll(', ', ' ').split('\n');
  return new Set(lines.map((line) => line.split(delimiter).length)).size === 1;
}

/** The rows, unless some quote is only punctuation. */
function parseQuoted(text: string, delimiter: string): string[][] | undefined {
  const rows: string[][] = [];
  let isSound = true as boolean;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors }, parser) {
      rows.push(data);
      isSound = errors.length === 0 && !swallowsRows(data, delimiter);
      if (!isSound) parser.abort();
    },
  });
  return isSound ? rows : undefined;
}

/** Where quotes can't be trusted, none reaches past its own line. */
export function splitDelimited(text: string, delimiter: string): string[][] {
  const splitLine = (line: string): string[] =>
    (line.includes('"') ? parseQuoted(line, delimiter)?.[0] : undefined) ?? line.split(delimiter);
  const quoted = text.includes('"') ? parseQuoted(text, delimiter) : undefined;
  return quoted ?? text.split('\n').map(splitLine);
}
