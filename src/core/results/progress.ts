import type { Conventions } from '@/core/marking/conventions';
import { withoutMarks } from '@/core/marking/letters';
import { align, type DiffSegment } from '@/core/marking/slips';
import { markPart } from '@/core/marking/marking';
import { GREEK_SOUNDS } from '@/core/marking/sounds';
import { WORD } from '@/core/words/sentences';
import { grouped } from '@/core/lib/grouped';
import { missesOf, type Mark } from './marks';
import type { MarkTable, Row } from './table';

/** The first three are the first rows of `GREEK_SOUNDS`. */
const SLIP_KINDS = ['i', 'o', 'e', 'accent', 'double', 'article', 'other'] as const;
const SOUNDS_NAMED = 3;

type SlipKind = (typeof SLIP_KINDS)[number];

function kindOf({ slip, wanted }: DiffSegment): SlipKind {
  if (slip === 'accent' || slip === 'diaeresis') return 'accent';
  if (slip === 'double' || slip === 'single') return 'double';
  if (slip === 'article') return slip;
  const letters = withoutMarks(wanted.toLowerCase());
  const sound = GREEK_SOUNDS.slice(0, SOUNDS_NAMED).findIndex((ways) => ways.includes(letters));
  return slip === 'sound' ? (SLIP_KINDS[sound] ?? 'other') : 'other';
}

function slipsIn(mark: Mark, conventions: Conventions): DiffSegment[] {
  const { item, dictation, isOnPaper } = mark;
  if (isOnPaper || item.part === 'meaning') return [];
  return missesOf(mark)
    .filter(({ typed }) => typed)
    .flatMap(({ word, typed }) =>
      dictation
        ? align(typed, word, { ...conventions, capitals: false }).segments
        : markPart(typed, item.entry, item.part, conventions).segments,
    )
    .filter(({ slip }) => slip);
}

/** A table with one pupil's rows alone. */
export const tableOfPupil = (table: MarkTable, id: string): MarkTable => ({
  ...table,
  rows: table.rows.filter(({ pupil }) => pupil.id === id),
});

const marksOf = ({ cells }: Row): Mark[] => cells.filter((mark) => mark !== undefined);

/** Counts the slips of every try by their kind, the commonest first. */
export function slipsOf(tables: readonly MarkTable[]): { kind: SlipKind; count: number }[] {
  const kinds = tables.flatMap(({ rows, conventions }) =>
    rows.flatMap((row) => {
      const articles = row.result.daysPractised !== undefined;
      return marksOf(row).flatMap((mark) =>
        slipsIn(mark, { ...conventions, articles }).map(kindOf),
      );
    }),
  );
  return grouped(kinds, (kind) => kind)
    .map((same) => ({ kind: same[0], count: same.length }))
    .sort((a, b) => b.count - a.count);
}

/** The words whose latest answer, on any list, was wrong. The latest comes first. */
export function stillMissed(tables: readonly MarkTable[]): string[] {
  const rows = tables.flatMap((table) => table.rows).sort((a, b) => a.result.time - b.result.time);
  const missed = new Map<string, string>();
  for (const mark of rows.flatMap(marksOf)) {
    const { item, dictation, typed } = mark;
    const keyOf = (word: string): string => `${item.part === 'meaning'} ${word.toLowerCase()}`;
    const written = dictation && typed ? (item.word.match(WORD) ?? []) : [item.word];
    for (const word of written) missed.delete(keyOf(word));
    for (const { word } of missesOf(mark)) missed.set(keyOf(word), word);
  }
  return [...new Set(missed.values())].reverse();
}
