import * as v from 'valibot';
import { conventionsSchema } from '@/core/marking/conventions';
import { alignSpelling } from '@/core/marking/marking';
import { askedEntrySchema, moveSchema, type Move } from '@/core/questions/question';
import {
  judge,
  roundRules,
  turnOf,
  wordsMissed,
  type RoundState,
  type Turn,
} from '@/core/questions/round';
import { splitCell } from '@/core/words/cell';

/** What a test's result needs. `time` is when it was dealt, and then when it ended. */
const testSchema = v.object({ identity: v.string(), time: v.number() });

/** A round holds all that it asks, so it goes on whatever happens to its list. */
const currentSchema = v.object({
  list: v.object({ id: v.string(), name: v.string() }),
  test: v.optional(testSchema),
  /** The day of the agenda from which a round was dealt. */
  day: v.optional(v.number()),
  /** The list's rule, if this is the player's first round of it. */
  rule: v.optional(v.string()),
  words: v.pipe(v.array(askedEntrySchema), v.nonEmpty()),
  moves: v.array(moveSchema),
});

export type PracticeRecord = v.InferOutput<typeof currentSchema>;
export type TestRecord = v.InferOutput<typeof testSchema>;

/** Version 1 took only a cell's headword for right, and its verdicts must stay as they were given. */
function judgeAsVersion1(turn: Turn, typed: string): Move {
  if (!turn.mistake && turn.question.step !== 'write') return judge(turn, [typed]);
  const { spelling, conventions } = turn.word;
  const { segments } = alignSpelling(
    typed,
    splitCell(spelling, conventions.language),
    conventions,
    [spelling],
  );
  return { replies: [{ typed, verdict: segments.some(({ slip }) => slip) ? 'wrong' : 'right' }] };
}

/** Version 1 has one list and one set of conventions for all its words, and moves that are texts. */
const version1Schema = v.pipe(
  v.object({
    list: v.object({ id: v.string(), name: v.string(), edition: v.number() }),
    test: v.optional(testSchema),
    conventions: conventionsSchema,
    words: v.pipe(v.array(v.omit(askedEntrySchema, ['list', 'conventions'])), v.nonEmpty()),
    moves: v.array(v.string()),
  }),
  v.transform(({ list: { id, name, edition }, test, conventions, ...old }): PracticeRecord => {
    const words = old.words.map((word) => ({ ...word, list: { id, edition }, conventions }));
    let state = roundRules.start({ test, words, moves: [] });
    const moves = old.moves.map((typed): Move => {
      const turn = turnOf(state);
      const move = turn ? judgeAsVersion1(turn, typed) : { replies: [] };
      const next = roundRules.apply(state, move);
      if (next.ok) state = next.value;
      return move;
    });
    return { list: { id, name }, test, words, moves };
  }),
);

export const recordSchema = v.union([currentSchema, version1Schema]);

/** The words that were missed, to be written once more. */
export const mistakesRound = (
  { list }: PracticeRecord,
  state: RoundState,
  day: number,
): PracticeRecord => ({
  list,
  day,
  words: wordsMissed(state).map((word) => ({
    ...word,
    questions: word.questions.filter(({ step }) => step === 'write'),
  })),
  moves: [],
});
