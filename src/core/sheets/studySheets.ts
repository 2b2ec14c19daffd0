import { pick, sample, seededRandom, type Random } from '@/core/lib/random';
import { createExaminer } from '@/core/questions/examiner';
import { withoutAccent, type Gap } from '@/core/questions/gaps';
import { withoutMarkers } from '@/core/words/brackets';
import type { Entry } from '@/core/words/entry';
import { playedWords } from '@/core/words/played';
import { wordInSentence } from '@/core/words/sentences';
import { withoutAnswers } from '@/core/words/withoutAnswer';
import { parseEntry, withArticle, wordOf } from '@/core/words/word';
import { ROW } from './paper';
import type { Sheet, SheetRequest, Text } from './sheet';
import { columnsOf, keyPages, LINE, ruledLinesFor, TABLE_WIDTH, tablePages } from './table';

/** A child cannot copy more letters than this within one column. */
const LONGEST_IN_A_COLUMN = 20;

/** One of the hardest places, and the accent only where there is no other. */
function hardestOf(all: readonly Gap[], random: Random): Gap | undefined {
  const gaps = all.length > 1 ? all.filter(({ kind }) => kind !== 'accent') : all;
  const hardest = Math.max(...gaps.map(({ hardness }) => hardness));
  const hard = gaps.filter(({ hardness }) => hardness >= hardest - 1);
  return hard.length > 0 ? pick(random, hard) : undefined;
}

/** A word with no hard place loses any one letter. */
function anyLetter({ spelling }: Entry, list: SheetRequest, random: Random): Gap {
  const { article, headword } = wordOf(spelling.normalize(), list.language);
  const listed = list.entries.map((entry) => wordOf(entry.spelling, list.language).headword);
  const letters = [...headword.matchAll(/\p{L}\p{M}*/gu)];
  const { index, 0: hidden } = pick(random, letters.slice(1));
  const [before, after] = [headword.slice(0, index), headword.slice(index + hidden.length)];
  const rivals = [...new Set(letters.map(([letter]) => letter.toLowerCase()))]
    .map((letter) => (hidden === hidden.toLowerCase() ? letter : letter.toUpperCase()))
    .filter((letter) => letter !== hidden && !listed.includes(before + letter + after));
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

/** A sentence gives one word, since its text would show any other: a marked one, or its longest. */
function wordToFill(entry: Entry, { language }: SheetRequest): Entry[] {
  const marked = /\p{L}*\[\p{L}+\]\p{L}*/u.exec(entry.spelling)?.[0];
  const [word, sentence] = [marked ?? '', entry.spelling].map(
    (each) => withoutMarkers(each, language).text,
  );
  if (marked) return [{ ...wordInSentence(word!, sentence!), spelling: marked }];
  return playedWords([entry], language)
    .sort((a, b) => b.spelling.length - a.spelling.length)
    .slice(0, 1);
}

export function gapsSheet(request: SheetRequest): Sheet {
  const { language, settings } = request;
  const random = seededRandom(request.seed);
  const entries = request.entries.flatMap((entry) =>
    parseEntry(entry.spelling, language).kind === 'sentence' ? wordToFill(entry, request) : entry,
  );
  const list = { ...request, entries };
  const examiner = createExaminer(list, { id: '' });
  const rows = entries.map((entry) => {
    const { kind, before, hidden, after, choices } =
      hardestOf(examiner.gaps(entry), random) ?? anyLetter(entry, list, random);
    const note = withoutAnswers(entry, language);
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
    return { cells: [...question, LINE], answer };
  });
  const columns = columnsOf({ gapped: 80, choices: 38, write: 58 });
  return {
    pages: [
      ...tablePages(
        { type: 'gaps', columns, rule: settings?.rule },
        rows.map(({ cells }) => ({ cells })),
        ROW.toWrite,
      ),
      ...keyPages(
        'gaps',
        columnsOf({ word: TABLE_WIDTH }),
        rows.map(({ answer }) => [answer]),
      ),
    ],
    omissions: [],
  };
}

export function listSheet({ entries, language, settings }: SheetRequest): Sheet {
  const rows = entries.map(({ spelling, clue }) => {
    const { kind, forms } = parseEntry(spelling, language);
    const copied = forms.map(({ shown }) => shown).join(', ');
    const look = { text: withoutMarkers(spelling, language).text, note: clue };
    return kind === 'sentence' || copied.length > LONGEST_IN_A_COLUMN
      ? { cells: [look], ruledLines: ruledLinesFor(copied) }
      : { cells: [look, LINE, LINE] };
  });
  const glossary = rows.map(({ cells: [look] }) => [
    { text: look!.text },
    { text: look!.note ?? '' },
  ]);
  const columns = columnsOf({ look: 76, copy: 50, cover: 50 });
  return {
    pages: [
      ...tablePages({ type: 'list', columns, rule: settings?.rule }, rows, ROW.toWrite),
      ...keyPages('list', columnsOf({ word: 56, meaning: 120 }), glossary),
    ],
    omissions: [],
  };
}
