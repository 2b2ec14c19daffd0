import { sum } from '@/core/lib/numbers';
import type { Score } from '@/core/marking/score';
import type { Mark } from '@/core/results/marks';
import type { Pupil } from '@/core/results/roll';
import type { MarkTable } from '@/core/results/table';
import { GAP } from '@/core/words/sentences';
import { t } from '@/kit/results/messages';
import { lettersRight, signOf, titleOf } from '@/kit/results/wording';
import { isoDateOf } from '@/platform/today';
import type { Year } from './reading';
import { overallOf, gradesOf } from './year/grades';

const OF_SCORES = ['right', 'asked', 'accents'] as const;
const HEADINGS = ['pupil', 'attempt', 'date', ...OF_SCORES] as const;
const OF_SENTENCES = ['capitals', 'punctuation'] as const;

function cellOf(mark: Mark | undefined): string {
  if (!mark) return '';
  // A sentence's score alone would be read as a date.
  const sign = mark.verdict === 'wrong' && mark.dictation ? `✗ ${signOf(mark)}` : signOf(mark);
  const notes = [
    mark.verdict !== 'right' && mark.typed !== GAP && mark.typed,
    mark.isSeen && `(${t('mark.seen')})`,
  ];
  return [sign, ...notes].filter(Boolean).join(' ');
}

/** A score takes columns of its own, since a spreadsheet would read 5/7 as a date. */
const cellsOf = (score: Score): string[] =>
  [lettersRight(score), score.asked, score.accents].map(String);

export function spreadsheetOf(table: MarkTable, roll: readonly Pupil[] = []): string[][] {
  const { columns, rows, formHeadings } = table;
  const apart = columns.some(({ kind }) => kind === 'sentence') ? OF_SENTENCES : [];
  const headings = [
    ...[...HEADINGS, ...apart].map((name) => t(`heading.${name}`)),
    ...columns.map((item) => titleOf(item, formHeadings)),
  ];
  return [
    headings,
    ...rows.map(({ pupil, attempt, result, score, cells }) => [
      pupil.name,
      result.enteredAt ? t('pupil.onPaper') : String(attempt),
      // Every spreadsheet understands this form of date.
      isoDateOf(result.time),
      ...cellsOf(score),
      ...apart.map((name) => String(sum(cells.map((mark) => mark?.dictation?.[name] ?? 0)))),
      ...cells.map(cellOf),
    ]),
    ...roll
      .filter(({ results }) => results.length === 0)
      .map(({ name }) => headings.map((_, at) => [name, t('year.gap')][at] ?? '')),
  ];
}

export function spreadsheetOfYear({ roster, homework }: Year): string[][] {
  const titles = homework.map(({ name, time }) => `${name} (${isoDateOf(time)})`);
  const headings = [...titles, t('year.overall')].flatMap((title) =>
    OF_SCORES.map((name) => `${title}: ${t(`heading.${name}`)}`),
  );
  return [
    [t('heading.pupil'), ...headings],
    ...roster.map(({ id, name }) => {
      const grades = gradesOf(homework, id);
      const cells = [...grades, overallOf(grades)].flatMap((grade) =>
        typeof grade === 'object' ? cellsOf(grade) : [grade ? t('year.gap') : '', '', ''],
      );
      return [name, ...cells];
    }),
  ];
}
