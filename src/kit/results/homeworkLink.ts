import * as v from 'valibot';
import { fail, ok, type Result } from '@/core/lib/result';
import {
  entriesSet,
  homeworkSchema,
  type Assignment,
  type Homework,
} from '@/core/results/homework';
import { unpackWords } from '@/core/words/packedEntries';
import { builtInList } from '@/kit/lists/builtInLists';
import type { PackedList } from '@/kit/lists/editions';
import { linkTo } from '@/platform/addresses';
import { freshId } from '@/platform/entropy';
import { packForLink, unpackFromLink, textOf } from '@/platform/linkPacking';
import { putRows, touched } from './classStore';
import type { Stored } from './resultStore';
import { currentPublicKey } from './teacherKeys';

const MOST_BYTES = 250_000;

export const newAssignment = (list: PackedList, classId?: string): Assignment => ({
  id: freshId(),
  list: list.identity,
  name: list.name,
  class: classId,
  since: Date.now(),
  time: 0,
});

/** A part of the list is set in today's spellings. */
function wordsNow(list: PackedList, { words }: Assignment): string[] | undefined {
  if (!words) return undefined;
  const whole = unpackWords(list);
  const part = entriesSet(whole, words);
  return part.length < whole.entries.length ? part.map(({ spelling }) => spelling) : undefined;
}

/** Stores the assignment, and gives it as it travels: with the teacher's key, and without its class. */
export async function setHomework(list: PackedList, given: Assignment): Stored<Homework> {
  const assignment = { ...given, name: list.name, words: wordsNow(list, given) };
  const key = await currentPublicKey();
  if (!key.ok) return key;
  const stored = await putRows({ assignments: [assignment] });
  if (!stored.ok) return stored;
  const direction = assignment.direction ?? list.settings?.direction ?? 'word';
  return ok(v.parse(homeworkSchema, { ...touched(assignment), direction, key: key.value }));
}

/** Adds the homework to its list's link. */
export async function homeworkLink(homework: Homework, listLink: string): Promise<string> {
  const packed = await packForLink(JSON.stringify(v.parse(homeworkSchema, homework)));
  return `${builtInList(homework.list) ? linkTo('/lists/in') : listLink}?homework=${packed}`;
}

export async function homeworkFromLink(packed: string): Promise<Result<Homework, 'broken'>> {
  const content = await unpackFromLink(packed, MOST_BYTES);
  const schema = v.pipe(v.string(), v.parseJson(), homeworkSchema);
  const read = v.safeParse(schema, content.ok && textOf(content.value));
  return read.success ? ok(read.output) : fail('broken');
}
