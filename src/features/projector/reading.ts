import { ok, type Result } from '@/core/lib/result';
import type { MissedShares } from '@/core/lesson/dealing';
import { hardWordsOf } from '@/core/results/hardWords';
import { entriesSet, type Assignment } from '@/core/results/homework';
import { rollOf } from '@/core/results/roll';
import { ownersOf } from '@/core/results/roster';
import { tableOf } from '@/core/results/table';
import type { ListWords } from '@/core/words/entry';
import { unpackWords } from '@/core/words/packedEntries';
import type { PackedList } from '@/kit/lists/editions';
import { readSchool } from '@/kit/results/classStore';
import { readAcceptances, readResults } from '@/kit/results/resultStore';

/** A lesson is on one of a list's homeworks, or on the whole list. */
export interface Subject {
  readonly assignment?: Assignment;
  readonly className?: string;
  readonly words: ListWords;
  readonly missed: MissedShares;
}

/** The latest homework comes first. If results can't be read, a lesson goes on without them. */
export async function readSubjects(list: PackedList): Promise<Result<Subject[], never>> {
  const [school, results, accepted] = await Promise.all([
    readSchool(),
    readResults(list.identity),
    readAcceptances(),
  ]);
  const { classes = [], pupils = [], assignments = [] } = school.ok ? school.value : {};
  const acceptances = accepted.ok
    ? accepted.value.filter((each) => each.list === list.identity)
    : [];
  const owners = ownersOf(pupils);
  const whole = unpackWords(list);

  function subjectOf(assignment?: Assignment): Subject {
    const own = (results.ok ? results.value : []).filter(
      ({ pupil }) => !assignment?.class || owners.get(pupil)?.class === assignment.class,
    );
    const hardWords =
      own.length > 0 ? hardWordsOf(tableOf(whole, rollOf(own), { acceptances })) : [];
    return {
      assignment,
      className: classes.find(({ id }) => id === assignment?.class)?.name,
      words: { ...whole, entries: entriesSet(whole, assignment?.words) },
      missed: new Map(
        hardWords.toReversed().map(({ entry, missed, asked }) => [entry.spelling, missed / asked]),
      ),
    };
  }

  const set = assignments.filter((each) => each.list === list.identity).reverse();
  const hasWhole = set.some((each) => !each.class);
  return ok([...set.map(subjectOf), ...(hasWhole ? [] : [subjectOf()])]);
}
