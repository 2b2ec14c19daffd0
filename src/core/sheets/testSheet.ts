import { mayAskArticle } from '@/core/marking/marking';
import { range } from '@/core/lib/numbers';
import { sample, seededRandom } from '@/core/lib/random';
import { genderOf } from '@/core/memory/wordAnswer';
import { createExaminer } from '@/core/questions/examiner';
import type { AskedEntry } from '@/core/questions/question';
import type { Part } from '@/core/words/entry';
import { splitClue } from '@/core/words/sentences';
import { parseEntry } from '@/core/words/word';
import { ROW } from './paper';
import type { Column, Page, Sheet, SheetRequest, TableRow, Text } from './sheet';
import { columnsOf, keyPages, LINE, ruledLinesFor, TABLE_WIDTH, tablePages } from './table';

/** The widths of the line for one form, by the number of forms in a row. */
const LINE_WIDTHS = [56, 46, 40, 33];

interface Item extends Omit<TableRow, 'number'> {
  readonly answer: string;
  readonly wantsArticle?: boolean;
}

function itemOf(entry: AskedEntry, parts: readonly Part[]): Item {
  const { spelling, clue, meaning, toldBy, hint = '', conventions } = entry;
  const { kind, forms } = parseEntry(spelling, conventions.language);
  const shown = forms.map((form) => form.shown);
  if (parts.includes('meaning')) {
    const cells: Text[] = [{ text: shown.join(', '), prompt: 'meaning' }, LINE];
    return { cells, answer: splitClue(clue).meaning ?? '' };
  }
  const isGiven = !parts.includes(0);
  const prompt = isGiven || toldBy === 'meaning' ? undefined : 'dictated';
  const question: Text = { text: meaning ?? '', prompt };
  const answer = shown.slice(0, parts.length + Number(isGiven)).join(', ');
  if (kind === 'sentence') return { cells: [question], ruledLines: ruledLinesFor(answer), answer };
  const lines = parts.map((part) => (part === 0 ? { ...LINE, text: hint } : LINE));
  return {
    cells: [question, ...(isGiven ? [{ text: shown[0]! }] : []), ...lines],
    answer,
    wantsArticle: !isGiven && mayAskArticle(entry) && !!genderOf(spelling, conventions.language),
  };
}

/** A verb table with no meanings has no column for them. */
function tableOf(
  items: readonly Item[],
  headings: readonly string[] = [],
): { columns: Column[]; rowOf: (item: Item) => Omit<TableRow, 'number'> } {
  const count = Math.max(1, ...items.map(({ cells }) => cells.length - 1));
  const hasQuestions = items.some(({ cells: [first] }) => first?.text !== '' || first.prompt);
  const width = hasQuestions ? LINE_WIDTHS[count - 1]! : TABLE_WIDTH / count;
  const lines = range(count).map((form): Column => ({
    name: 'write',
    width,
    heading: count > 1 ? headings[form] : undefined,
  }));
  return {
    columns: [
      ...(hasQuestions ? columnsOf({ question: TABLE_WIDTH - count * width }) : []),
      ...lines,
    ],
    rowOf: ({ cells, ruledLines }) => ({ cells: cells.slice(hasQuestions ? 0 : 1), ruledLines }),
  };
}

/**
 * Order Α is the list's, as on the screen where papers are entered. A word with no meaning is
 * dictated, and a teacher can read out only one order.
 */
export function testSheet(request: SheetRequest): Sheet {
  const random = seededRandom(request.seed);
  const examiner = createExaminer(request, { id: '' });
  // On paper one direction would show the other's answer, so the entries take turns.
  const a = request.entries.map((each, at) => {
    const entry = examiner.asked(each);
    const question = entry.questions[at % entry.questions.length]!;
    return itemOf(entry, question.step === 'write' ? question.parts : [0]);
  });
  // One cycle through all the lines, so that no line has the same answer as a neighbour's.
  const cycle = sample(random, a, Infinity);
  const b = a.map((item) => cycle[(cycle.indexOf(item) + 1) % cycle.length]!);

  const { columns, rowOf } = tableOf(a, request.settings?.formHeadings);
  const table = {
    type: 'test',
    columns,
    wantsArticles: a.some((item) => item.wantsArticle),
  } as const;
  const questions = (items: readonly Item[], order?: 'a' | 'b'): Page[] =>
    tablePages(table, items.map(rowOf), ROW.toAnswer, order);
  const isDictated = a.some(({ cells }) => cells[0]?.prompt === 'dictated');
  const orders = isDictated ? [a] : [a, b];
  const answers = a.map((_, at) => orders.map((items) => ({ text: items[at]!.answer })));
  const half = TABLE_WIDTH / 2;
  return {
    pages: [
      ...(isDictated ? questions(a) : [...questions(a, 'a'), ...questions(b, 'b')]),
      ...keyPages(
        'test',
        columnsOf(isDictated ? { word: TABLE_WIDTH } : { a: half, b: half }),
        answers,
      ),
    ],
    omissions: [],
  };
}
