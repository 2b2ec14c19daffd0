import { expose } from 'comlink';
import { chooseMove } from '@/games/duel/ai/chooseMove';
import { defend, findPuzzle, mistakePuzzle } from '@/games/duel/ai/coach/puzzle';
import { reviewMove } from '@/games/duel/ai/coach/review';
import { adviseSetUp, deal } from '@/games/duel/ai/dealer';
import { bestMove, EXPERT_MS } from '@/games/duel/ai/expert';
import type { Level } from '@/games/duel/rules/levels';
import { chooseOpenMove } from '@/games/duel/ai/openPlay';
import { afterTime } from '@/games/duel/ai/search/limits';
import type { Position } from '@/games/duel/rules/position';
import type { Move } from '@/games/duel/rules/record';

const HINT_MS = 600;
const REVIEW_MS = 700;

const api = {
  deal,
  adviseSetUp,
  chooseMove: (position: Position, level: Level, seed: number) =>
    chooseMove(position, level, seed, afterTime(EXPERT_MS, performance)),
  hint: (position: Position) => bestMove(position, afterTime(HINT_MS, performance)),
  reviewMove: (position: Position, played: Move) =>
    reviewMove(position, played, afterTime(REVIEW_MS, performance)),
  chooseOpenMove,
  findPuzzle,
  mistakePuzzle,
  defend,
};

export type DuelApi = typeof api;

expose(api);
