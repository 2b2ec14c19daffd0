import { createInterface } from 'node:readline';
import * as v from 'valibot';
import { chooseMove } from '@/games/duel/ai/chooseMove';
import { legalMoves } from '@/games/duel/ai/legalMoves';
import { LEVELS } from '@/games/duel/ai/levels';
import { duelRules } from '@/games/duel/rules/game';
import { checkSetUp, recordFields } from '@/games/duel/rules/record';
import { replay } from '@/lib/replay';

const requestSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('ask', [
    v.object({ ...recordFields, ask: v.literal('moves') }),
    v.object({
      ...recordFields,
      ask: v.literal('move'),
      level: v.picklist(LEVELS),
      ms: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
    }),
  ]),
  checkSetUp(),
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
  // Seeded by the request, so that the same question always gets the same answer.
  return { move: chooseMove(position, request.level, Bun.hash.crc32(line)) };
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(line)));
}
