import { readFileSync } from 'node:fs';
import { boardForm } from '@/core/words/boardForm';
import { readList } from '@/core/importer/readList';

export const fixture = (path) => readFileSync(`tests/fixtures/lists/${path}`);

export const read = (content, choices = {}) =>
  readList(typeof content === 'string' ? new TextEncoder().encode(content) : content, choices);

/** What `bun run words` would print, or the cause of the refusal. */
export async function wordsOf(content, choices = {}) {
  const reading = await read(content, choices);
  if (!reading.ok) return reading.error;
  const lines = reading.value.entries.map(({ spelling, clue }) =>
    [boardForm(spelling, reading.value.language), clue].filter(Boolean).join('\t'),
  );
  return reading.value.lack ?? lines;
}
