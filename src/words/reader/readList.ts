import { fail, ok, type Result } from '@/lib/result';
import { unguardFormulas } from '../formulaGuard';
import { tidyName } from '../tidy';
import { columnsOf, isBlank, isHeading, rowText } from './cells';
import { collectEntries, type OnProgress } from './entries';
import { guessLayout, withHalvesInTurn } from './layout';
import type { Choices, Layout, Reading, Refusal, Table } from './reading';
import { openSource } from './source';
import { findTop, type Top } from './top';

function titleOf({ rows, delimiter }: Table, { start, header }: Top): string | undefined {
  const row = rows.slice(0, start).find((each) => !isBlank(each));
  if (!row || row === header) return undefined;
  const text = unguardFormulas(delimiter === ' ' ? row.join(' ') : rowText(row));
  return tidyName(text.replace(/^#+ ?|^([^#].*):$/, '$1')) || undefined;
}

/** Makes the best reading of a file, within the player's choices: bytes → rows → columns → entries. */
export async function readList(
  bytes: Uint8Array,
  choices: Choices = {},
  onProgress?: OnProgress,
): Promise<Result<Reading, Refusal>> {
  const source = await openSource(bytes, choices);
  if (!source.ok) return source;
  const { encoding, sheets = [], sheet = 0 } = source.value;

  const table = withHalvesInTurn(source.value.table, findTop(source.value.table));
  const top = findTop(table);
  const columns = columnsOf(top.sample);
  // The row in doubt is the last that was taken for a title or a header, or else the first entry.
  const dropped = table.rows
    .slice(0, top.start)
    .findLastIndex((row) => !isBlank(row) && !isHeading(row));
  const doubtful = dropped < 0 ? top.start : dropped;
  const layout: Layout = {
    ...guessLayout(table, top, columns),
    keepsFirstRow: dropped < 0,
    ...choices,
  };
  const start = layout.keepsFirstRow ? doubtful : doubtful + 1;

  const collected = collectEntries(table, { ...top, start }, layout, onProgress);
  if (!collected) return fail('tooMany');
  return ok({
    ...collected,
    title: titleOf(table, top),
    layout,
    firstRow: tidyName(rowText(table.rows[doubtful] ?? [])),
    columns: columns.map(({ cells }) => tidyName(rowText(cells.slice(0, 3)))),
    encoding,
    sheets,
    sheet,
  });
}
