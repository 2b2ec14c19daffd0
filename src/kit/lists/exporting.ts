import type { ListsApi } from '@workers/lists';
import { ok, type Result } from '@/core/lib/result';
import { linkTo } from '@/platform/addresses';
import { textFile } from '@/platform/sharing';
import type { WorkerClient, WorkerFault } from '@/platform/workerClient';
import { routeOfExport } from './import/incoming';
import { builtInList } from './builtInLists';
import { editionOf, type PackedList } from './editions';
import { isStored } from './library';

/** Nothing larger would deflate into a link, so it is not worth trying. */
const MOST_LINKED_BYTES = 500_000;

interface Exports {
  readonly file: File;
  readonly link: string | undefined;
}

export async function exportsOf(
  worker: WorkerClient<ListsApi>,
  list: PackedList,
): Promise<Result<Exports, WorkerFault>> {
  const { id, name, language, settings, identity, packed } = list;
  const origin = isStored(id) ? { identity, edition: editionOf(list) } : undefined;
  const exported = await worker.call((remote) =>
    remote.export({ name, language, settings, origin }, packed),
  );
  if (!exported.ok) return exported;
  const { content, extension } = exported.value;
  const file = textFile(name, extension, content);
  if (builtInList(id)) return ok({ file, link: linkTo(`/lists/${id}`) });
  if (content.size > MOST_LINKED_BYTES) return ok({ file, link: undefined });
  return ok({ file, link: linkTo(await routeOfExport(content)) });
}
