import { MoveGenerator } from '@/games/duel/ai/board/generator';
import { LineBoard } from '@/games/duel/ai/board/lineBoard';
import { reviewMove } from '@/games/duel/ai/coach/review';
import { deal } from '@/games/duel/ai/dealer';
import { analyse, EXPERT_MS } from '@/games/duel/ai/expert';
import { legalMoves } from '@/games/duel/ai/legalMoves';
import { afterNodes, afterTime } from '@/games/duel/ai/search/limits';
import { poolOf } from '@/games/duel/ai/wordPool';
import { range } from '@/core/lib/numbers';
import { sample, seededRandom } from '@/core/lib/random';
import { classicGame, everyday, gameOf, positionOf, referenceAfter } from '../unit/duel/ai/games';
import { after, exhaustiveMoves } from '../unit/duel/ai/reference';
import { median, report } from './support/report';

const english = everyday('en');

function timed(job) {
  const began = performance.now();
  const result = job();
  return { result, ms: performance.now() - began };
}

/** The median of three batches that last 50 ms or more. */
function msPerCall(job) {
  const batch = (calls) => timed(() => range(calls).forEach(job)).ms;
  let calls = 1;
  while (batch(calls) < 50) calls *= 2;
  return median(range(3).map(() => batch(calls) / calls));
}

const afterClassicMoves = (game, count) =>
  positionOf({ ...game, moves: classicGame(game, 1).slice(0, count) });

function measureGeneration(position) {
  const generator = new MoveGenerator(new LineBoard(position));
  const slow = msPerCall(() => exhaustiveMoves(position));
  const fast = msPerCall(() => {
    generator.list.length = 0;
    generator.addAll(position.opening);
  });
  const whole = msPerCall(() => legalMoves(position));
  if (generator.list.length !== exhaustiveMoves(position).length) throw new Error('Moves differ');
  const against = (ms) => `${(ms * 1000).toFixed(1)} µs, ${(slow / ms).toFixed(0)}× as fast`;
  report(`  exhaustive, ${generator.list.length} moves`, `${slow.toFixed(1)} ms`);
  report('  generator', against(fast), '500×', slow / fast >= 500);
  report('  with indexing the words and spelling the moves', against(whole));
}

const { words } = poolOf(english, 11);
for (const count of [32, 256, 2560]) {
  const dealt = sample(seededRandom(1), words, count);
  console.log(`All moves after the fourth, on 11 × 11 with ${dealt.length} words`);
  measureGeneration(afterClassicMoves(gameOf(11, dealt), 4));
}

analyse(referenceAfter(1), afterNodes(300_000));
for (const played of [6, 5, 4, 3, 2, 1]) {
  const runs = range(3).map(() => timed(() => analyse(referenceAfter(played), () => false)));
  const { value, nodes } = runs[0].result;
  const ms = median(runs.map((run) => run.ms));
  const figure = `value ${value} in ${ms.toFixed(0)} ms, ${nodes} positions`;
  report(`reference game after move ${played}`, `${figure}, ${(nodes / ms).toFixed(0)} k a second`);
}

/** As in the worker. */
const REVIEW_MS = 700;
const reviews = range(6).flatMap((seed) => {
  const spellings = everyday(seed % 2 === 0 ? 'el' : 'en');
  const { record } = deal({ spellings, size: 11, count: 32, freeOpening: false, seed }).value;
  let position = positionOf(record);
  return classicGame(record, seed).map((move) => {
    const review = reviewMove(position, move, afterTime(REVIEW_MS, performance));
    position = after(position, move);
    return review;
  });
});
const proven = reviews.filter(({ exact }) => exact).length;
report('moves proven in reviews of fresh deals', `${proven} of ${reviews.length}`);

const request = { spellings: english, size: 21, count: 256, freeOpening: true, seed: 1 };
const { record } = deal(request).value;
const overruns = [0, 1, 5, 15, 30, 45].map((played) => {
  const position = afterClassicMoves(record, played);
  return timed(() => analyse(position, afterTime(EXPERT_MS, performance))).ms - EXPERT_MS;
});
const overrun = Math.max(...overruns);
report('over its second on 21 × 21, 256 words', `${overrun.toFixed(1)} ms`, '50 ms', overrun <= 50);
