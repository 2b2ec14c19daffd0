import { isoDateOf } from '@/platform/today';
import { t } from '@/kit/results/messages';
import { isRight, type Mark } from '@/core/results/result';
import type { MarkTable } from '@/core/results/table';

const HEADINGS = ['pupil', 'attempt', 'date', 'right', 'asked'] as const;

const cellOf = (mark: Mark | undefined): string =>
  !mark ? '' : isRight(mark) ? '✓' : `✗ ${mark.typed ?? ''}`.trim();

/** The score takes two columns, since a spreadsheet would read 5/7 as a date. */
export const spreadsheetOf = ({ columns, rows }: MarkTable): string[][] => [
  [...HEADINGS.map((heading) => t(`heading.${heading}`)), ...columns.map(({ word }) => word)],
  ...rows.map(({ pupil, attempt, result, right, asked, cells }) => [
    pupil.name,
    String(attempt),
    // Every spreadsheet understands this form of date.
    isoDateOf(result.time),
    String(right),
    String(asked),
    ...cells.map(cellOf),
  ]),
];
