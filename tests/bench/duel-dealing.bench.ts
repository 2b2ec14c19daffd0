import { adviseSetUp, deal } from '@/games/duel/ai/dealer';
import { range, sum } from '@/core/lib/numbers';
import { pick, randomInteger, seededRandom } from '@/core/lib/random';
import { LETTERS } from '@/core/words/alphabet';
import { everyday, gameLengths, longWords } from '../unit/duel/ai/games';
import { report } from './support/report';

const GAMES = 300;
const mean = (values) => sum(values) / values.length;

for (const language of ['el', 'en']) {
  const spellings = everyday(language);
  const began = performance.now();
  const lengths = gameLengths({ spellings }, GAMES);
  const ms = (performance.now() - began) / GAMES;
  const share = lengths.filter((length) => length >= 10).length / GAMES;
  report(`everyday ${language}, mean moves`, mean(lengths).toFixed(1), '13', mean(lengths) >= 13);
  report(`  games of 10 moves or more`, `${(100 * share).toFixed(1)} %`, '95 %', share >= 0.95);
  report(`  a deal`, `${ms.toFixed(1)} ms`, '100 ms', ms < 100);
}

const { size } = adviseSetUp(longWords);
const week = { spellings: longWords, count: 'all' };
report('15 long words on 11 × 11, mean moves', mean(gameLengths(week, GAMES)).toFixed(1));
const helped = mean(gameLengths({ ...week, size, topUp: everyday('el') }, GAMES));
report(`  on the advised ${size} × ${size}, topped up`, helped.toFixed(1), '12', helped >= 12);

const random = seededRandom(1);
const letters = [...LETTERS.greek.toLowerCase()];
const invent = () => range(randomInteger(random, 3, 14)).map(() => pick(random, letters));
for (const count of [50_000, 500_000]) {
  const spellings = range(count).map(() => invent().join(''));
  const began = performance.now();
  deal({ spellings, size: 11, count: 32, freeOpening: false, seed: 1 });
  report(`a deal from ${count} words`, `${(performance.now() - began).toFixed(0)} ms`);
}
