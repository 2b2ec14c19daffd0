import { readFileSync } from 'node:fs';
import { boardForm } from '@/core/words/boardForm';
import { correctionsOf } from '@/core/importer/corrections';
import { ROLES } from '@/core/importer/reading';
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

/** The fewest corrections, each a tap on a piece and a tap on its role, that give these words. */
export async function tapsToReach(content, expected, most = 2) {
  let tried = [{ taps: [], corrections: [] }];
  for (let depth = 0; depth <= most; depth++) {
    const next = [];
    for (const { taps, corrections } of tried) {
      if (String(await wordsOf(content, { corrections })) === String(expected))
        return { taps, corrections };
      const { page } = (await read(content, { corrections })).value;
      const isExample = (line, at) =>
        at === page.findIndex(({ shape, turn }) => shape === line.shape && turn === line.turn);
      for (const line of page.filter(isExample))
        for (const piece of line.pieces.keys())
          for (const role of ROLES.filter((each) => each !== line.roles[piece]))
            next.push({
              taps: [...taps, { line: line.number, piece, role }],
              corrections: [...corrections, ...correctionsOf(line, piece, role)],
            });
    }
    tried = next;
  }
  return undefined;
}

/** A PDF with a page for each content stream. */
export function pdfOf(pages, trailer = '') {
  const kids = pages.map((_, at) => `${4 + 2 * at} 0 R`).join(' ');
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${kids}]/MediaBox[0 0 595 842]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
    ...pages.flatMap((stream, at) => [
      `<</Type/Page/Parent 2 0 R/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * at} 0 R>>`,
      `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
    ]),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R${trailer}>>\n%%EOF`);
}
