import * as v from 'valibot';
import { fail, ok, type Result } from '@/core/lib/result';
import {
  assignmentSchema,
  homeworkSchema,
  type Assignment,
  type Homework,
} from '@/core/results/homework';
import { builtInList } from '@/kit/lists/builtInLists';
import { currentPublicKey } from '@/kit/results/teacherKeys';
import { linkTo } from '@/platform/addresses';
import { inTransaction, intact, type StorageFault } from '@/platform/database';
import { freshId } from '@/platform/entropy';
import { packForLink, unpackFromLink } from '@/platform/linkPacking';

const MOST_BYTES = 250_000;

/** A list that is shared again is the same homework, under the same id. */
const assign = (list: string): Promise<Result<Assignment, StorageFault>> =>
  inTransaction(['assignments'], async ({ store }) => {
    const earlier = intact(assignmentSchema, await store.getAll()).find((row) => row.list === list);
    const time = Math.max(Date.now(), earlier?.time ?? 0);
    const assignment: Assignment = { id: freshId(), list, direction: 'word', ...earlier, time };
    await store.put(assignment);
    return assignment;
  });

/** Adds the homework and the teacher's public key to a list's link. */
export async function homeworkLink(
  listIdentity: string,
  listLink: string,
): Promise<Result<string, StorageFault>> {
  const [assignment, key] = await Promise.all([assign(listIdentity), currentPublicKey()]);
  if (!assignment.ok) return assignment;
  if (!key.ok) return key;
  const packed = await packForLink(JSON.stringify({ ...assignment.value, key: key.value }));
  return ok(`${builtInList(listIdentity) ? linkTo('/lists/in') : listLink}?homework=${packed}`);
}

export async function homeworkFromLink(packed: string): Promise<Result<Homework, 'broken'>> {
  const content = await unpackFromLink(packed, MOST_BYTES);
  const schema = v.pipe(v.string(), v.parseJson(), homeworkSchema);
  const read = v.safeParse(schema, content.ok && (await content.value.text()));
  return read.success ? ok(read.output) : fail('broken');
}
