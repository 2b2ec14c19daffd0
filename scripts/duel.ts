import { createInterface } from 'node:readline';
import * as v from 'valibot';
import { chooseMove } from '@/games/duel/ai/chooseMove';
import { analyse, EXPERT_MS } from '@/games/duel/ai/expert';
import { legalMoves } from '@/games/duel/ai/legalMoves';
import { LEVELS } from '@/games/duel/rules/levels';
import { afterTime } from '@/games/duel/ai/search/limits';
import { duelRules } from '@/games/duel/rules/turns';
import { checkSetUp, recordFields } from '@/games/duel/rules/record';
import { replay } from '@/core/lib/turns';

const requestSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('ask', [
    v.object({ ...recordFields, ask: v.literal('moves') }),
    v.object({
      ...recordFields,
      ask: v.literal('move'),
      level: v.picklist(LEVELS),
      ms: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0)), EXPERT_MS),
    }),
  ]),
  checkSetUp(),
  v.check(({ dictionary }) => !dictionary, 'The engine plays from a deal, and this is open play'),
);

function describe(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  return path ? `${path}: ${issue.message}` : issue.message;
}

function answer(line: string): object {
  const parsed = v.safeParse(requestSchema, line, { abortEarly: true });
  if (!parsed.success) return { error: 'bad-request', message: describe(parsed.issues[0]) };

  const request = parsed.output;
  const state = replay(duelRules, request);
  if (!state.ok) return { error: state.error.reason.reason, at: state.error.at };

  const { position } = state.value;
  if (request.ask === 'moves') return { moves: legalMoves(position) };

  const shouldStop = afterTime(request.ms, performance);
  if (request.level !== 'expert') {
    // Seeded by the request, so that the same question always gets the same answer.
    return { move: chooseMove(position, request.level, Bun.hash.crc32(line), shouldStop) };
  }
  const analysis = analyse(position, shouldStop);
  if (!analysis) return { move: null };
  const { move, value, depth, exact } = analysis;
  return { move, value, depth, exact };
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(line)));
}
