import { sum } from '@/core/lib/numbers';
import type { Item, Mark } from '@/core/results/marks';
import type { MarkTable } from '@/core/results/table';
import { t } from '@/kit/results/messages';
import { headingOf, lettersRight, signOf } from '@/kit/results/wording';
import { isoDateOf } from '@/platform/today';

const HEADINGS = ['pupil', 'attempt', 'date', 'right', 'asked', 'accents'] as const;
const OF_SENTENCES = ['capitals', 'punctuation'] as const;

function cellOf(mark: Mark | undefined): string {
  if (!mark) return '';
  // A sentence's score alone would be read as a date.
  const sign = mark.verdict === 'wrong' && mark.dictation ? `✗ ${signOf(mark)}` : signOf(mark);
  const notes = [mark.verdict !== 'right' && mark.typed, mark.isSeen && `(${t('mark.seen')})`];
  return [sign, ...notes].filter(Boolean).join(' ');
}

/** The score takes two columns, since a spreadsheet would read 5/7 as a date. */
export function spreadsheetOf({ columns, rows, formHeadings }: MarkTable): string[][] {
  const apart = columns.some(({ kind }) => kind === 'sentence') ? OF_SENTENCES : [];
  const titleOf = (item: Item): string =>
    headingOf(item) ? `${item.word} (${headingOf(item, formHeadings)})` : item.word;
  return [
    [...[...HEADINGS, ...apart].map((name) => t(`heading.${name}`)), ...columns.map(titleOf)],
    ...rows.map(({ pupil, attempt, result, score, cells }) => [
      pupil.name,
      String(attempt),
      // Every spreadsheet understands this form of date.
      isoDateOf(result.time),
      ...[lettersRight(score), score.asked, score.accents].map(String),
      ...apart.map((name) => String(sum(cells.map((mark) => mark?.dictation?.[name] ?? 0)))),
      ...cells.map(cellOf),
    ]),
  ];
}
