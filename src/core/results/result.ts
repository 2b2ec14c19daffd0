import * as v from 'valibot';
import { checksum } from '@/core/lib/seal';
import { writtenForm } from '@/core/marking/marking';
import type { Part } from '@/core/words/entry';
import { LIST_LANGUAGES } from '@/core/words/languages';
import { LONGEST_NAME, LONGEST_SPELLING, MOST_TEST_WORDS } from '@/core/words/limits';
import { shortened, tidyName } from '@/core/words/tidy';

/** Whatever runs on further past its word is no misspelling, and would only swell the link. */
const SPARE_LETTERS = 6;
const LATEST_TIME = 36 ** 7 * 1000;

/** No control character, and none that turns the text after it round. */
const lineUpTo = (longest: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(longest), v.regex(/^[^\p{Cc}\u202a-\u202e\u2066-\u2069]*$/u));

const markSchema = v.object({
  /** With its article, and without its notes. */
  word: v.pipe(lineUpTo(LONGEST_SPELLING), v.nonEmpty()),
  /** Absent if the word was right, and empty if it was passed over. */
  typed: v.optional(lineUpTo(LONGEST_SPELLING)),
});

export const resultSchema = v.object({
  /** The list's identity. */
  list: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  listName: lineUpTo(LONGEST_NAME),
  language: v.picklist(LIST_LANGUAGES),
  /** Tells apart two pupils of one name. */
  pupil: v.pipe(v.string(), v.regex(/^\w{1,8}$/)),
  name: v.pipe(lineUpTo(LONGEST_NAME), v.nonEmpty()),
  /** What the teacher calls the pupil instead. It is never in a link. */
  alias: v.optional(lineUpTo(LONGEST_NAME)),
  /** When the test ended, by the pupil's clock, to the second. */
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_TIME)),
  marks: v.pipe(v.array(markSchema), v.nonEmpty(), v.maxLength(MOST_TEST_WORDS)),
});

export type Mark = v.InferOutput<typeof markSchema>;
export type TestResult = v.InferOutput<typeof resultSchema>;

/** What a pupil wrote for one part of an entry. */
export interface TestAnswer {
  /** The entry's, whole, as the pupil's edition of the list has it. */
  readonly spelling: string;
  readonly part: Part;
  /** Empty if the pupil passed. */
  readonly typed: string;
  readonly isRight: boolean;
  /** The pupil was shown it just before writing it. */
  readonly isSeen: boolean;
}

export interface FinishedTest extends Pick<TestResult, 'list' | 'listName' | 'language' | 'time'> {
  /** The days on which the pupil practised this list. */
  readonly daysPractised: number;
  readonly answers: readonly TestAnswer[];
}

/** Two results with one key are the same result. */
export type ResultKey = [list: string, pupil: string, time: number];

export const keyOf = ({ list, pupil, time }: TestResult): ResultKey => [list, pupil, time];

export const isRight = ({ typed }: Mark): boolean => typed === undefined;

export const nameOf = ({ name, alias }: TestResult): string => alias ?? name;

function tidyMark({ word, typed }: Mark): Mark {
  const tidy = tidyName(word);
  return typed === undefined
    ? { word: tidy }
    : { word: tidy, typed: shortened(tidyName(typed), tidy.length + SPARE_LETTERS) };
}

/** All that leaves a pupil's device. */
export function resultOf(test: FinishedTest, player: { id: string; name: string }): TestResult {
  return {
    list: test.list,
    listName: tidyName(test.listName),
    language: test.language,
    pupil: checksum(new TextEncoder().encode(player.id)).toString(36),
    name: tidyName(player.name),
    time: test.time - (test.time % 1000),
    marks: test.answers.map(({ spelling, typed, isRight }) =>
      tidyMark({ word: writtenForm(spelling, test.language), ...(!isRight && { typed }) }),
    ),
  };
}

export function textOfResult(result: TestResult): string {
  const { list, listName, language, pupil, name, time, marks } = result;
  const head = [list, listName, language, pupil, name, (time / 1000).toString(36)];
  const lines = marks.map(({ word, typed }) => (typed === undefined ? [word] : [word, typed]));
  return [head, ...lines].map((fields) => fields.join('\t')).join('\n');
}

export function resultOfText(text: string): TestResult | undefined {
  const [head = [], ...lines] = text.split('\n').map((line) => line.split('\t'));
  const [list, listName, language, pupil, name, seconds = ''] = head;
  const marks = lines.map(([word, typed]) => (typed === undefined ? { word } : { word, typed }));
  const time = parseInt(seconds, 36) * 1000;
  const result = { list, listName, language, pupil, name, time, marks };
  return v.is(resultSchema, result) ? result : undefined;
}
