import { generateLayout } from 'crossword-layout-generator';
import { deal } from '../../src/games/crossword/ai/dealer';
import { joinWords } from '../../src/core/puzzles/generator';
import { gridWordOf } from '../../src/core/puzzles/gridWord';
import { rowsOf } from '../../src/core/puzzles/layout';
import { range, sum } from '../../src/core/lib/numbers';
import { sample, seededRandom } from '../../src/core/lib/random';
import { inspect, THEMES } from '../unit/crossword/support';
import { report } from './support/report';

/** Of each of the 16 themes, by the number of words. */
const DRAWS = { 8: 2, 15: 7, 25: 2, 50: 1 };

/** Unlike the clock, it does not count what else the machine is doing. */
const cpuMs = () => sum(Object.values(process.cpuUsage())) / 1000;

function baseline(words) {
  const { log } = console;
  // It prints as it goes.
  console.log = () => {};
  const { table } = generateLayout(words.map((answer) => ({ answer })));
  console.log = log;
  return table.map((row) => row.join('').replaceAll('-', '.'));
}

const ours = (words, seed) => rowsOf(joinWords(words, seed));

function measure(generate, draws) {
  const grids = draws.map((words, seed) => {
    const started = cpuMs();
    const rows = generate(words, seed);
    const ms = cpuMs() - started;
    const grid = inspect(rows);
    return {
      ...grid,
      ms,
      joined: Number(grid.pieces === 1 && words.every((word) => grid.runs.includes(word))),
    };
  });
  const mean = (name) => sum(grids.map((grid) => grid[name])) / grids.length;
  return {
    ...Object.fromEntries(['joined', 'cells', 'crossings', 'ms'].map((name) => [name, mean(name)])),
    slowest: Math.max(...grids.map(({ ms }) => ms)),
  };
}

const describe = ({ joined, cells, crossings, ms }) =>
  `${(100 * joined).toFixed(0)} % all joined, ${cells.toFixed(0)} cells, ${crossings.toFixed(1)} crossings, ${ms.toFixed(0)} ms`;

for (const [count, each] of Object.entries(DRAWS)) {
  const draws = range(each * THEMES.length).map((seed) => {
    const { entries, language } = THEMES[seed % THEMES.length];
    const words = entries.map((entry) => gridWordOf(entry, language).word);
    return sample(seededRandom(seed), words, Number(count));
  });
  const [theirs, mine] = [measure(baseline, draws), measure(ours, draws)];
  const [cells, crossings] = [mine.cells / theirs.cells, mine.crossings / theirs.crossings];
  const held = (target, isMet) => (count === '15' ? [target, isMet] : []);
  report(`${count} words, ${draws.length} draws, crossword-layout-generator`, describe(theirs));
  report(`${count} words, Tetradio`, describe(mine), ...held('98 % joined', mine.joined >= 0.98));
  report(`${count} words, share of its cells`, cells.toFixed(3), ...held('0.62', cells <= 0.62));
  report(
    `${count} words, times its crossings`,
    crossings.toFixed(3),
    ...held('1.15', crossings >= 1.15),
  );
  report(
    `${count} words, slowest`,
    `${mine.slowest.toFixed(0)} ms`,
    ...held('500 ms', mine.slowest <= 500),
  );
}

const spellingOf = (number) => String(number + 1e6).replace(/\d/g, (digit) => 'aeiolnrstm'[digit]);
const entries = range(500_000).map((number) => ({ spelling: spellingOf(number), clue: 'a clue' }));
const started = cpuMs();
const { value } = deal(entries, { listId: '', language: 'en', seed: 1, due: [], met: [] });
report(
  `a game of ${value.words.length} words out of 500,000`,
  `${(cpuMs() - started).toFixed(0)} ms`,
);
