import { fail, ok, type Result } from '@/core/lib/result';
import { matchStrangers } from '@/core/results/matching';
import { ownersOf, type RosterPupil, type SchoolClass } from '@/core/results/roster';
import { freeName } from '@/core/words/names';
import { putRows, readSchool } from '@/kit/results/classStore';
import type { Stored } from '@/kit/results/resultStore';
import type { StorageFault } from '@/platform/database';
import { freshId } from '@/platform/entropy';
import { readStrangers } from '../reading';

/** A pupil's id signs the paper tests, so it is as long as a code may be. */
const CODE_LENGTH = 8;

export interface Newcomer {
  readonly name: string;
  readonly codes?: string[];
}

/** Gives the results that belong to nobody yet to the pupils whose names they have. */
export async function matchByName(): Stored {
  const read = await readStrangers();
  if (!read.ok) return fail('unavailable');
  const { strangers, school, keys } = read.value;
  return putRows({ pupils: matchStrangers(strangers, school.pupils, school.assignments, keys) });
}

/** Stores pupils, each under a name that nobody else in that class has. */
export async function savePupils(changed: readonly RosterPupil[]): Stored {
  const school = await readSchool();
  if (!school.ok) return school;
  const others = school.value.pupils.filter(({ id }) => !changed.some((each) => each.id === id));
  const pupils: RosterPupil[] = [];
  for (const pupil of changed) {
    const classmates = [...others, ...pupils].filter((each) => each.class === pupil.class);
    pupils.push({ ...pupil, name: freeName(pupil.name, classmates) });
  }
  const written = await putRows({ pupils });
  return written.ok ? matchByName() : written;
}

export const newPupil = (classId: string, newcomer: Newcomer): RosterPupil => ({
  ...newcomer,
  id: freshId().slice(-CODE_LENGTH),
  class: classId,
  time: 0,
});

export async function makeClass(
  name: string,
  newcomers: readonly Newcomer[],
): Promise<Result<SchoolClass, StorageFault>> {
  const school = await readSchool();
  if (!school.ok) return school;
  const made = { id: freshId(), name: freeName(name, school.value.classes), time: 0 };
  const written = await putRows({ classes: [made] });
  const filled = written.ok
    ? await savePupils(newcomers.map((each) => newPupil(made.id, each)))
    : written;
  return filled.ok ? ok(made) : filled;
}

/** Every result with this code, past or to come, is that pupil's from now on. */
export async function giveCode(code: string, to: RosterPupil): Stored {
  const school = await readSchool();
  if (!school.ok) return school;
  const from = ownersOf(school.value.pupils).get(code);
  if (from?.id === to.id) return ok(undefined);
  return savePupils([
    ...(from ? [{ ...from, codes: from.codes?.filter((each) => each !== code) }] : []),
    { ...to, codes: [...(to.codes ?? []), code] },
  ]);
}
