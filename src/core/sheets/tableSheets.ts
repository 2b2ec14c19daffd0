import { gridWordOf } from '@/core/puzzles/gridWord';
import { sum } from '@/core/lib/numbers';
import { pick, sample, seededRandom, type Random } from '@/core/lib/random';
import type { Entry } from '@/core/words/entry';
import { conventionsOf, type Conventions } from '@/core/marking/conventions';
import { gapsOf, withoutAccent, type Gap } from '@/core/questions/gaps';
import { withArticle } from '@/core/words/word';
import { wordOf } from '@/core/words/word';
import { BODY_HEIGHT, heightOf, intoPages, ROW } from './paper';
import {
  pagesOf,
  type Column,
  type Page,
  type Sheet,
  type SheetRequest,
  type TableBody,
  type Text,
} from './sheet';

const SIDE_PADDING = 4;
/** About as wide as a drawn gap. */
const BLANK = 'mmm';

const columnsOf = (widths: Partial<Record<Column['name'], number>>): Column[] =>
  Object.entries(widths).map(([name, width]) => ({ name: name as Column['name'], width }));

function cellHeight({ text, gap, note }: Text, width: number): number {
  const room = width - SIDE_PADDING;
  const main = heightOf(gap ? text + BLANK + gap.after : text, room);
  return main + (note ? 0.8 * heightOf(note, room / 0.8) : 0) + ROW.padding;
}

function tablePages(
  type: TableBody['type'],
  columns: readonly Column[],
  texts: readonly Text[][],
  isKey: boolean,
  order?: Page['order'],
): Page[] {
  const rows = texts.map((cells, at) => ({ number: at + 1, cells }));
  const heights = texts.map((cells) =>
    Math.max(
      isKey ? ROW.toRead : ROW.toWrite,
      ...cells.map((cell, at) => cellHeight(cell, columns[at]!.width)),
    ),
  );
  const pages = intoPages(
    rows,
    (some) => ROW.heading + sum(some.map(({ number }) => heights[number - 1]!)) <= BODY_HEIGHT,
  );
  return pagesOf(
    pages.map((some) => ({ type, columns, rows: some })),
    isKey,
    order,
  );
}

/** One of the hardest places, or else the accent. A word that has neither loses any one letter. */
function gapIn(
  { spelling }: Entry,
  list: Conventions,
  isListed: (headword: string, article?: string) => boolean,
  random: Random,
): Gap {
  const all = gapsOf(spelling, list, isListed);
  const gaps = all.length > 1 ? all.filter(({ kind }) => kind !== 'accent') : all;
  const hardest = Math.max(...gaps.map(({ hardness }) => hardness));
  if (gaps.length > 0)
    return pick(
      random,
      gaps.filter(({ hardness }) => hardness >= hardest - 1),
    );
  const { article, headword } = wordOf(spelling.normalize(), list.language);
  const letters = [...headword.matchAll(/\p{L}\p{M}*/gu)];
  const { index, 0: hidden } = pick(random, letters.slice(1));
  const [before, after] = [headword.slice(0, index), headword.slice(index + hidden.length)];
  const rivals = [...new Set(letters.map(([letter]) => letter.toLowerCase()))]
    .map((letter) => (hidden === hidden.toLowerCase() ? letter : letter.toUpperCase()))
    .filter((letter) => !isListed(before + letter + after));
  const choices = [hidden, ...sample(random, rivals, 2)].map((label) => ({ label, fills: label }));
  return {
    kind: 'letters',
    before: withArticle(article, before),
    hidden,
    after,
    choices,
    hardness: 0,
  };
}

export function gapsSheet({ entries, language, seed }: SheetRequest): Sheet {
  const random = seededRandom(seed);
  const list = conventionsOf(
    entries.map(({ spelling }) => spelling),
    language,
  );
  const words = entries.map(({ spelling }) => wordOf(spelling, language));
  const isListed = (headword: string, article?: string): boolean =>
    words.some((word) => word.headword === headword && word.article === (article ?? word.article));
  const rows = entries.map((entry) => {
    const { kind, before, hidden, after, choices } = gapIn(entry, list, isListed, random);
    const note = gridWordOf(entry, language).clue;
    const answer: Text = { text: before, gap: { hidden, after } };
    // The order of the choices must not tell which is right.
    const labels = choices.map(({ label }) => label).sort();
    const question: Text[] =
      kind === 'accent'
        ? [
            { text: before + withoutAccent(hidden), note },
            { text: '', prompt: 'accent' },
          ]
        : [{ ...answer, note }, { text: labels.join(' / ') }];
    return { question, answer: [answer] };
  });
  return {
    pages: [
      ...tablePages(
        'gaps',
        columnsOf({ gapped: 80, choices: 38, write: 58 }),
        rows.map(({ question }) => question),
        false,
      ),
      ...tablePages(
        'gaps',
        columnsOf({ word: 176 }),
        rows.map(({ answer }) => answer),
        true,
      ),
    ],
    omissions: [],
  };
}

/** A word with no meaning is dictated, and a teacher can read out only one order. */
export function testSheet({ entries, language, seed }: SheetRequest): Sheet {
  const random = seededRandom(seed);
  const words = entries.map((entry) => gridWordOf(entry, language));
  const a = sample(random, words, Infinity);
  // One cycle through all the lines, so that no line has the same answer as a neighbour's.
  const cycle = sample(random, a, Infinity);
  const b = a.map((word) => cycle[(cycle.indexOf(word) + 1) % cycle.length]!);
  const questions = (order?: 'a' | 'b'): Page[] =>
    tablePages(
      'test',
      columnsOf({ meaning: 106, write: 70 }),
      (order === 'b' ? b : a).map(({ clue }): Text[] => [
        clue ? { text: clue } : { text: '', prompt: 'dictated' },
      ]),
      false,
      order,
    );
  if (words.some(({ clue }) => !clue)) {
    const key = a.map(({ spelling }) => [{ text: spelling }]);
    const keyPages = tablePages('test', columnsOf({ word: 176 }), key, true);
    return { pages: [...questions(), ...keyPages], omissions: [] };
  }
  const answers = a.map(({ spelling }, at) => [{ text: spelling }, { text: b[at]!.spelling }]);
  return {
    pages: [
      ...questions('a'),
      ...questions('b'),
      ...tablePages('test', columnsOf({ a: 88, b: 88 }), answers, true),
    ],
    omissions: [],
  };
}

export function listSheet({ entries }: SheetRequest): Sheet {
  const toLearn = entries.map(({ spelling, clue }) => [{ text: spelling, note: clue }]);
  const glossary = entries.map(({ spelling, clue = '' }) => [{ text: spelling }, { text: clue }]);
  return {
    pages: [
      ...tablePages('list', columnsOf({ look: 76, copy: 50, cover: 50 }), toLearn, false),
      ...tablePages('list', columnsOf({ word: 56, meaning: 120 }), glossary, true),
    ],
    omissions: [],
  };
}
