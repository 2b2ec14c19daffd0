import { fail, ok, type Result } from '@/core/lib/result';
import { packForLink, unpackFromLink } from '@/platform/linkPacking';
import { resultOfText, textOfResult, type TestResult } from '@/core/results/result';

export type LinkFault = 'cut' | 'altered' | 'newer';

const VERSION = 1;
const ROUTE = '/class/in/';
const MOST_BYTES = 250_000;
const LONGEST_CONTEXT = 60;

/** The length tells a link that was cut from one that was changed, and from the words after it. */
export async function routeOfResult(result: TestResult): Promise<string> {
  const packed = await packForLink(textOfResult(result));
  return `${ROUTE}${VERSION}.${packed.length}.${packed}`;
}

async function read(afterRoute: string): Promise<Result<TestResult, LinkFault>> {
  const [code = ''] = /^[\w.-]*/.exec(afterRoute) ?? [];
  const [version, length, packed = ''] = code.split('.');
  if (Number(version) > VERSION && length) return fail('newer');
  if (packed === '' || packed.length < Number(length)) return fail('cut');
  const content = await unpackFromLink(packed.slice(0, Number(length)), MOST_BYTES);
  const result =
    content.ok && Number(version) === VERSION && resultOfText(await content.value.text());
  return result ? ok(result) : fail('altered');
}

/** The last words before a link, which in a chat say who sent it. */
function contextOf(before: string): string {
  const words = before.slice(-1000).replace(/https?:\S*|[\w.-]{40,}/g, '');
  return (words.trim().split('\n').at(-1) ?? '').slice(0, LONGEST_CONTEXT).trim();
}

export interface FoundLink {
  readonly read: Result<TestResult, LinkFault>;
  readonly context: string;
}

/** Every result's link in a text, each judged by itself, whichever copy of the app it points to. */
export async function resultLinksIn(text: string): Promise<FoundLink[]> {
  const parts = text.split(ROUTE);
  const links: FoundLink[] = [];
  for (const [place, part] of parts.slice(1).entries())
    links.push({ read: await read(part), context: contextOf(parts[place] ?? '') });
  return links;
}
