import * as v from 'valibot';
import { range } from '../lib/numbers';

// A lesson is what was dealt and the moves since, so that a reload or an undo replays it.

const turnSchema = v.object({
  task: v.picklist(['letters', 'accent', 'article', 'form', 'words', 'meanings']),
  /** These three make the text on the board. The teams supply `hidden`. */
  before: v.string(),
  hidden: v.string(),
  after: v.string(),
  clue: v.optional(v.string()),
  choices: v.array(v.string()),
  right: v.number(),
});

/** A text in pieces, of which every second is hard to spell. */
const piecesSchema = v.array(v.string());

const lineSchema = v.object({
  pieces: piecesSchema,
  spoken: v.string(),
  clue: v.optional(v.string()),
  kind: v.picklist(['word', 'forms', 'sentence']),
});

export const lessonSchema = v.variant('activity', [
  v.object({
    activity: v.literal('teams'),
    teams: v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(4)),
    turns: v.array(turnSchema),
    /** A move is the place of the choice that a team named, or null to go on. */
    moves: v.array(v.nullable(v.number())),
  }),
  v.object({
    activity: v.literal('dictation'),
    reveals: v.picklist(['each', 'end']),
    lines: v.array(lineSchema),
    step: v.number(),
  }),
]);

export type Turn = v.InferOutput<typeof turnSchema>;
export type Line = v.InferOutput<typeof lineSchema>;
export type Lesson = v.InferOutput<typeof lessonSchema>;
export type TeamGame = Extract<Lesson, { activity: 'teams' }>;
export type Dictation = Extract<Lesson, { activity: 'dictation' }>;

export interface TeamState {
  readonly place: number;
  /** There is none once the game is over. */
  readonly turn: Turn | undefined;
  /** This team is to answer, or has just scored. */
  readonly team: number;
  readonly missed: readonly number[];
  readonly isSolved: boolean;
  readonly scores: readonly number[];
}

/** The teams open the questions in turn, whoever took the last one. A miss passes to the next. */
export function teamStateOf({ teams, turns, moves }: TeamGame): TeamState {
  const scores = range(teams).map(() => 0);
  let [place, missed, isSolved] = [0, [] as number[], false];
  const team = (): number => (place + missed.length) % teams;
  for (const move of moves) {
    if (move === null) [place, missed, isSolved] = [place + 1, [], false];
    else if (move === turns[place]?.right) {
      scores[team()]!++;
      isSolved = true;
    } else missed.push(move);
  }
  return { place, turn: turns[place], team: team(), missed, isSolved, scores };
}

/** A move that makes no sense now leaves the game as it is. */
export function withMove(game: TeamGame, move: number | null): TeamGame {
  const { turn, missed, isSolved } = teamStateOf(game);
  const isAllowed =
    move === null
      ? isSolved
      : !isSolved && turn?.choices[move] !== undefined && !missed.includes(move);
  return isAllowed ? { ...game, moves: [...game.moves, move] } : game;
}

export interface DictationState {
  readonly place: number;
  /** There is none once the dictation is over. */
  readonly line: Line | undefined;
  readonly isRevealed: boolean;
}

export function dictationStateOf({ lines, reveals, step }: Dictation): DictationState {
  const isRevealed = reveals === 'each' ? step % 2 === 1 : step >= lines.length;
  const place = reveals === 'each' ? step >> 1 : step - (isRevealed ? lines.length : 0);
  return { place, line: lines[place], isRevealed };
}

export const isOver = (lesson: Lesson): boolean =>
  !(lesson.activity === 'teams' ? teamStateOf(lesson).turn : dictationStateOf(lesson).line);

export const steppedBack = (lesson: Lesson): Lesson =>
  lesson.activity === 'teams'
    ? { ...lesson, moves: lesson.moves.slice(0, -1) }
    : { ...lesson, step: Math.max(0, lesson.step - 1) };
