import { delimited } from './csv';
import type { Entry } from './entry';
import { guardFormulas } from './formulaGuard';
import type { ListLanguage } from './languages';
import { stampLine, type Origin } from './stamp';

export interface Label {
  readonly name: string;
  readonly language: ListLanguage;
  /** A built-in list has none: its file is a copy for whoever brings it in. */
  readonly origin?: Origin;
}

export interface ExportedList {
  readonly text: string;
  readonly extension: 'txt' | 'csv';
}

/** The lines above the entries spare the reader every guess, so it gives the same list back. */
export function exportList(
  { name, language, origin }: Label,
  entries: readonly Entry[],
): ExportedList {
  const hasClues = entries.some((entry) => entry.clue);
  const body = entries.map(({ spelling, clue = '' }) =>
    (hasClues ? [spelling, clue] : [spelling]).map(guardFormulas),
  );
  const rows = [
    [guardFormulas(`# ${name}`)],
    [stampLine(language, origin, body)],
    hasClues ? ['word', 'clue'] : ['word'],
    ...body,
  ];
  return hasClues
    ? { text: delimited(rows), extension: 'csv' }
    : { text: `${rows.join('\n')}\n`, extension: 'txt' };
}
