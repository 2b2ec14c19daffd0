/*
 * `bun run tiles:learn LANGUAGE [GAMES]` learns the worths of kept tiles from nothing, by self-play.
 * At each turn it tries several random racks on the board. How far a rack's best equity lies above
 * the others' is a sample of the worth of every subrack in it, and the terms step towards it.
 */

import { writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { range, sum } from '@/core/lib/numbers';
import { randomInteger, sample, seededRandom } from '@/core/lib/random';
import type { Playout } from '@/games/tiles/ai/playout';
import { selfPlay } from '@/games/tiles/ai/selfPlay';
import { SUBRACKS } from '@/games/tiles/ai/subracks';
import { tilesAt, type Tiles } from '@/games/tiles/ai/tiles';
import { Appraiser, TERM_COUNT, TERMS_PER_POINT } from '@/games/tiles/ai/worths';
import { RACK_SIZE, TILE_LANGUAGES, TILE_SETS } from '@/games/tiles/rules/tileSet';
import { inProject } from '../build/inProject.ts';
import { loadEngine } from './loadEngine.ts';

const RACKS_PER_TURN = 12;
const SUBRACKS_PER_RACK = 10;
const FIRST_STEP = 0.002;
const LAST_STEP = 0.00003;
/** Good tiles are the ones that get kept, so a subrack counts e times more for each this many points. */
const EMPHASIS = 20;
const ROUNDS = 50;

const [language, games] = v.parse(
  v.tuple([
    v.picklist(TILE_LANGUAGES),
    v.pipe(v.optional(v.string(), '6000'), v.toNumber(), v.minValue(ROUNDS)),
  ]),
  process.argv.slice(2),
);

const random = seededRandom(1);
const terms = new Float64Array(TERM_COUNT);
const appraiser = new Appraiser(TILE_SETS[language], terms);
const start = (await loadEngine(language)).emptyGame(appraiser);
const probe = start.clone();

function stepTowards(target: number, kept: Tiles, step: number): void {
  const active = appraiser.termsOf(kept);
  let worth = 0;
  for (const term of active) worth += terms[term] ?? 0;
  const change = step * Math.min(2, Math.exp(worth / EMPHASIS)) * (target - worth);
  for (const term of active) terms[term] = (terms[term] ?? 0) + change;
}

function learnFrom(game: Playout, step: number): void {
  if (game.bag.length < RACK_SIZE) return;
  const pool = [...game.bag, ...game.rack, ...game.otherRack];
  probe.copy(game);
  const trials = range(RACKS_PER_TURN).map(() => {
    probe.rack = sample(random, pool, RACK_SIZE).sort((a, b) => a - b);
    return { rack: probe.rack, equity: probe.best(1)[0]?.equity ?? 0 };
  });
  const total = sum(trials.map(({ equity }) => equity));
  for (const { rack, equity } of trials) {
    const gain = equity - (total - equity) / (RACKS_PER_TURN - 1);
    for (let count = 0; count < SUBRACKS_PER_RACK; count++)
      stepTowards(gain, tilesAt(rack, randomInteger(random, 1, SUBRACKS - 2)), step);
  }
}

for (const round of range(ROUNDS)) {
  const step = FIRST_STEP * (LAST_STEP / FIRST_STEP) ** (round / (ROUNDS - 1));
  const { meanScore } = selfPlay(start, games / ROUNDS, random, (game) => learnFrom(game, step));
  console.log(`Round ${round + 1} of ${ROUNDS}: ${meanScore.toFixed(0)} points a game`);
}
writeFileSync(
  inProject(`src/games/tiles/ai/worths/${language}.terms.json`),
  JSON.stringify(Array.from(terms, (term) => Math.round(term * TERMS_PER_POINT))),
);
