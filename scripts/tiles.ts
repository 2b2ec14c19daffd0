import { statSync } from 'node:fs';
import { createInterface } from 'node:readline';
import * as v from 'valibot';
import { seededRandom } from '@/core/lib/random';
import { rememberLast } from '@/core/lib/rememberLast';
import { MOST_BYTES, MOST_MEGABYTES } from '@/core/words/limits';
import type { RatedMove } from '@/games/tiles/ai/engine';
import { selfPlay } from '@/games/tiles/ai/selfPlay';
import { CENTRE, EMPTY, EMPTY_BOARD, SIZE, unseenTiles } from '@/games/tiles/rules/board';
import { LEVELS } from '@/games/tiles/rules/record';
import { RACK_SIZE, TILE_LANGUAGES, TILE_SETS } from '@/games/tiles/rules/tileSet';
import { loadEngine } from './tiles/loadEngine.ts';

const MOST_MS = 60_000;
const MOST_GAMES = 100_000;

const squares = v.pipe(
  v.array(v.pipe(v.string(), v.length(SIZE))),
  v.length(SIZE),
  v.transform((rows) => rows.join('')),
);

function isWordFile(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MOST_BYTES;
  } catch {
    return false;
  }
}

const settingFields = {
  language: v.picklist(TILE_LANGUAGES),
  words: v.optional(
    v.pipe(v.string(), v.check(isWordFile, `Expected a file of up to ${MOST_MEGABYTES} MB`)),
  ),
  layout: v.optional(v.pipe(squares, v.regex(/^[.dtDT]+$/, 'Expected only . d t D and T'))),
};

const positionFields = {
  ...settingFields,
  board: v.pipe(
    squares,
    v.check((board) => board === EMPTY_BOARD || board[CENTRE] !== EMPTY, 'The centre is empty'),
  ),
  rack: v.pipe(v.string(), v.nonEmpty(), v.maxLength(RACK_SIZE)),
  scores: v.optional(v.strictTuple([v.number(), v.number()]), [0, 0]),
};

const requestSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('ask', [
    v.object({ ...positionFields, ask: v.literal('moves') }),
    v.object({
      ...positionFields,
      ask: v.literal('move'),
      level: v.picklist(LEVELS),
      ms: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_MS)), 1000),
    }),
    v.object({
      ...settingFields,
      ask: v.literal('self-play'),
      games: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_GAMES)),
      seed: v.optional(v.pipe(v.number(), v.integer()), 1),
    }),
  ]),
  v.check((request) => {
    if (request.ask === 'self-play') return true;
    const { language, board, rack } = request;
    const set = TILE_SETS[language];
    const letters = Array.from(board.replaceAll(EMPTY, ''), (letter) => letter.toUpperCase());
    return (
      letters.every((letter) => set.values.has(letter)) &&
      rack === rack.toUpperCase() &&
      unseenTiles(set, board, rack) !== null
    );
  }, "The board and the rack hold tiles that the language's set does not have"),
);

const engineFor = rememberLast(loadEngine);

const refusal = (message: string): object => ({ error: 'bad-request', message });

const answerOf = ({ move, points }: RatedMove): object =>
  'word' in move ? { move: { ...move, points } } : move;

async function answer(line: string): Promise<object> {
  const parsed = v.safeParse(requestSchema, line, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    return refusal([v.getDotPath(issue) ?? [], issue.message].flat().join(': '));
  }
  const request = parsed.output;
  const engine = await engineFor(request.language, request.words, request.layout);
  if (engine.lexicon.size === 0) return refusal('words: Expected UTF-8 text in the language');
  if (request.ask === 'self-play')
    return selfPlay(engine.emptyGame(), request.games, seededRandom(request.seed));

  const position = { ...request, idle: 0 };
  if (request.ask === 'moves')
    return { moves: engine.legalMoves(position).map(({ move, points }) => ({ ...move, points })) };

  const deadline = performance.now() + request.ms;
  const random = seededRandom(Bun.hash.crc32(line));
  return answerOf(
    engine.choose(position, request.level, random, () => performance.now() >= deadline),
  );
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(await answer(line)));
}
