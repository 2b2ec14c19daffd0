import * as v from 'valibot';
import { checksum } from '@/core/lib/seal';
import { partSchema, type Part } from '@/core/words/entry';
import { LIST_LANGUAGES } from '@/core/words/languages';
import { LONGEST_NAME, MOST_TEST_WORDS } from '@/core/words/limits';
import { shortened, tidyName } from '@/core/words/tidy';

/** This is twice the longest sentence, so no attempt at one is cut. */
const LONGEST_TEXT = 600;
const MOST_PARTS = 6;
const LATEST_TIME = 36 ** 7 * 1000;

/** These are the control characters, and those that reverse the text after them. */
const UNSAFE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const lineUpTo = (longest: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.maxLength(longest),
    v.check((text) => text.search(UNSAFE) < 0),
  );

export const textSchema = lineUpTo(LONGEST_TEXT);
export const identitySchema = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
export const homeworkIdSchema = v.pipe(v.string(), v.regex(/^\w{1,20}$/));

const isText = (text: unknown): text is string =>
  typeof text === 'string' && text.length <= LONGEST_TEXT && text.search(UNSAFE) < 0;

/** A class's year has some 13,000 answers, and an object schema takes several times as long over them. */
const answerSchema = v.custom<TestAnswer>((answer) => {
  const { spelling, part, typed, isRight, isSeen } = (answer ?? {}) as Record<string, unknown>;
  return (
    isText(spelling) &&
    spelling !== '' &&
    isText(typed) &&
    (part === 0 || v.is(partSchema, part)) &&
    typeof isRight === 'boolean' &&
    typeof isSeen === 'boolean'
  );
});

const heading = {
  list: identitySchema,
  listName: lineUpTo(LONGEST_NAME),
  language: v.picklist(LIST_LANGUAGES),
  /** This code tells apart two pupils of one name. */
  pupil: v.pipe(v.string(), v.regex(/^\w{1,8}$/)),
  name: v.pipe(lineUpTo(LONGEST_NAME), v.nonEmpty()),
  /** When the test ended, by the pupil's clock, to the second. */
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_TIME)),
};

const currentSchema = v.object({
  ...heading,
  homework: v.optional(homeworkIdSchema),
  /** A result of version 1 does not say. */
  daysPractised: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  /** Only a paper test has it: when the teacher last changed what she entered. */
  enteredAt: v.optional(v.number()),
  answers: v.pipe(v.array(answerSchema), v.nonEmpty(), v.maxLength(MOST_PARTS * MOST_TEST_WORDS)),
});
export type TestResult = v.InferOutput<typeof currentSchema>;

const markSchema = v.object({
  /** The word has its article, but not its notes. */
  word: v.pipe(textSchema, v.nonEmpty()),
  /** It is absent if the word was right, and empty if the pupil passed. */
  typed: v.optional(textSchema),
});

/** Version 1 kept no text for a right answer, so the pupil is taken to have written its word. */
const version1Schema = v.pipe(
  v.object({
    ...heading,
    marks: v.pipe(v.array(markSchema), v.nonEmpty(), v.maxLength(MOST_TEST_WORDS)),
  }),
  v.transform(({ marks, ...rest }): TestResult => ({
    ...rest,
    answers: marks.map(({ word, typed }) => ({
      spelling: word,
      part: 0,
      typed: typed ?? word,
      isRight: typed === undefined,
      isSeen: false,
    })),
  })),
);

/** Parsing brings a result of version 1 up to date. */
export const resultSchema = v.union([currentSchema, version1Schema]);

/** What a pupil wrote for one part of an entry. */
export interface TestAnswer {
  /** The entry's whole spelling, as the pupil's edition of the list has it. */
  readonly spelling: string;
  readonly part: Part;
  /** It is empty if the pupil passed. */
  readonly typed: string;
  /** The verdict that the pupil was given. */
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

export const keyOf = (result: Pick<TestResult, 'list' | 'pupil' | 'time'>): ResultKey => [
  result.list,
  result.pupil,
  result.time,
];

const asLine = (text: string): string => shortened(text.replace(UNSAFE, ' '), LONGEST_TEXT);

/** This is all that leaves a pupil's device. */
export function resultOf(
  test: FinishedTest,
  player: { id: string; name: string },
  homework?: string,
): TestResult {
  return {
    list: test.list,
    listName: tidyName(test.listName),
    language: test.language,
    pupil: checksum(new TextEncoder().encode(player.id)).toString(36),
    name: tidyName(player.name),
    time: test.time - (test.time % 1000),
    homework,
    daysPractised: test.daysPractised,
    answers: test.answers.map((answer) => ({
      ...answer,
      spelling: asLine(answer.spelling),
      typed: asLine(answer.typed),
    })),
  };
}

export function textOfResult(result: TestResult): string {
  const { list, listName, language, pupil, name, time, homework, daysPractised } = result;
  const seconds = (time / 1000).toString(36);
  const head = [list, listName, language, pupil, name, seconds, homework, daysPractised];
  const lines = result.answers.map(({ spelling, typed, part, isRight, isSeen }) => [
    spelling,
    typed,
    part,
    (isRight ? 'r' : '') + (isSeen ? 's' : ''),
  ]);
  return [head, ...lines].map((fields) => fields.join('\t')).join('\n');
}

export function resultOfText(text: string, version: number): TestResult | undefined {
  const [head = [], ...lines] = text.split('\n').map((line) => line.split('\t'));
  const [list, listName, language, pupil, name, seconds = '', homework, days] = head;
  const body =
    version === 1
      ? { marks: lines.map(([word, typed]) => ({ word, typed })) }
      : {
          ...(homework && { homework }),
          ...(days && { daysPractised: Number(days) }),
          answers: lines.map(([spelling, typed, part, flags = '']) => ({
            spelling,
            typed,
            part: part === 'meaning' ? part : Number(part),
            isRight: flags.includes('r'),
            isSeen: flags.includes('s'),
          })),
        };
  const time = parseInt(seconds, 36) * 1000;
  const read = v.safeParse(resultSchema, { list, listName, language, pupil, name, time, ...body });
  return read.success ? read.output : undefined;
}
