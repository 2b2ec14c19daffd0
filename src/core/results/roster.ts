import * as v from 'valibot';
import { tidyName } from '@/core/words/tidy';

export const MOST_PUPILS = 100;

export const classSchema = v.object({ id: v.string(), name: v.string(), time: v.number() });

/** A row with no class is only the teacher's own name for the code that is its id. */
export const pupilSchema = v.object({
  id: v.string(),
  name: v.string(),
  class: v.optional(v.string()),
  /** Each of the pupil's phones signs its results with a code. A paper test has the pupil's id. */
  codes: v.optional(v.array(v.string())),
  time: v.number(),
});

export type SchoolClass = v.InferOutput<typeof classSchema>;
export type RosterPupil = v.InferOutput<typeof pupilSchema>;

export const codesOf = ({ id, codes = [] }: RosterPupil): string[] => [id, ...codes];

/** The pupils who are in a class, by each of their codes. */
export const ownersOf = (pupils: readonly RosterPupil[]): Map<string, RosterPupil> =>
  new Map(pupils.flatMap((pupil) => (pupil.class ? codesOf(pupil).map((id) => [id, pupil]) : [])));

const collator = new Intl.Collator('el', { numeric: true });

export const byName = (a: { name: string }, b: { name: string }): number =>
  collator.compare(a.name, b.name);

const ROW_NUMBER = /^\s*(?:\d+[.)]\s*|\d+\s+|[•*–-]\s+)/;

/** Reads a roster as it is pasted: a name a line, perhaps numbered or in cells, or all on one line. */
export function namesIn(text: string): string[] {
  const lines = text.trim().split(/[\r\n]+/);
  return (lines.length > 1 ? lines : text.split(/[,;]/))
    .map((line) => tidyName(line.replace(ROW_NUMBER, '')))
    .filter(Boolean);
}
