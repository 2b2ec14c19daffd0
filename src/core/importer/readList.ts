import { fail, ok, type Result } from '@/core/lib/result';
import { most } from '@/core/words/sampling';
import { isOtherScript } from './cells';
import { looksMisdecoded, WESTERN } from './decode';
import type { OnProgress } from './entries';
import { interpret, type Content } from './interpret';
import type { Choices, Interpretation, Reading, Refusal } from './reading';
import { openSource } from './source';
import { candidateOf, headOf, sampleOf, weigh } from './weigh';

const LONGEST_EDITED = 100_000;

function editableText(content: Content): string | undefined {
  if (typeof content === 'string') return content.length > LONGEST_EDITED ? undefined : content;
  if (content.isExact || content.rows.length > LONGEST_EDITED / 20) return undefined;
  return editableText(content.rows.map((row) => row.join('\t').replaceAll('\n', ' ')).join('\n'));
}

function lackOf({ entries, skipped }: Interpretation): Refusal | undefined {
  if (entries.length > 0) return undefined;
  const lost = skipped
    .slice(0, 200)
    .filter(({ reason }) => reason !== 'heading' && reason !== 'column');
  return most(lost, ({ text }) => isOtherScript(text)) ? 'otherScript' : 'noWords';
}

/** Nothing of a wrongly decoded text can be trusted. The likeliest encoding is offered as a sample. */
async function misdecoded(bytes: Uint8Array): Promise<Partial<Reading>> {
  const choices = { encoding: WESTERN } as const;
  const other = await openSource(bytes, choices);
  const samples = other.ok ? [sampleOf(candidateOf(headOf(other.value.content), choices))] : [];
  return { entries: [], doubts: [], samples, lack: 'wrongEncoding', text: undefined };
}

/** Whether the player has had a say in how the text is laid out. Then the reader has no other. */
const hasChosen = (choices: Choices): boolean =>
  [
    choices.separator,
    choices.wordColumn,
    choices.clueColumn,
    choices.isEveryCellAWord,
    choices.keepsFirstRow,
  ].some((choice) => choice !== undefined);

/** Makes the best reading of a file, within the player's choices, and says when it is unsure. */
export async function readList(
  bytes: Uint8Array,
  asked: Choices = {},
  onProgress?: OnProgress,
): Promise<Result<Reading, Refusal>> {
  const source = await openSource(bytes, asked);
  if (!source.ok) return source;
  const { content, encoding, sheets = [], sheet = 0 } = source.value;
  const first = interpret(content, asked, onProgress);
  if (!first) return fail('tooMany');

  const isOpen = first.doubts.length > 0 && !hasChosen(asked);
  const candidates = isOpen ? weigh(content, asked, first.doubts) : [];
  const choices = candidates[0]?.choices ?? asked;
  const best = choices === asked ? first : interpret(content, choices, onProgress);
  if (!best) return fail('tooMany');

  const isMisdecoded = !asked.encoding && looksMisdecoded(bytes, encoding);
  return ok({
    ...best,
    choices,
    samples: best.doubts.length > 0 && candidates.length > 1 ? candidates.map(sampleOf) : [],
    lack: lackOf(best),
    text: editableText(content),
    isText: typeof content === 'string',
    encoding,
    sheets,
    sheet,
    ...(isMisdecoded ? await misdecoded(bytes) : {}),
  });
}
