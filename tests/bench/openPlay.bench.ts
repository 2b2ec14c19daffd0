import { readFileSync } from 'node:fs';
import { scatterDoubles } from '../../src/games/duel/ai/dealer';
import { LEVELS } from '../../src/games/duel/rules/levels';
import { aimAmong, openMoves } from '../../src/games/duel/ai/openPlay';
import { duelRules, wordsPlayed } from '../../src/games/duel/rules/turns';
import { range, sum } from '../../src/core/lib/numbers';
import { randomInteger, sample, seededRandom } from '../../src/core/lib/random';
import { boardForm } from '../../src/core/words/boardForm';
import { report } from './support/report';

const GAMES = 50;
const LONGEST_WORD = 5;

/** Stands in for an adult: finds one or two moves with short words, and takes the better. */
function amateur(moves, random) {
  const short = moves.filter(({ word }) => word.length <= LONGEST_WORD);
  return aimAmong(sample(random, short, randomInteger(random, 1, 2)), 'best', random);
}

function margins(dictionary, words, level, seed) {
  const random = seededRandom(seed);
  const seat = seed % 2;
  let state = duelRules.start({
    size: 11,
    doubles: scatterDoubles(random, 11),
    dictionary,
    words,
    moves: [],
  });
  while (state.position.turnsLeft > 0 && state.position.passesInARow < 2) {
    const played = new Set(wordsPlayed(state));
    // The opening has tens of thousands of placements, and a sample of the words is enough for it.
    const known = state.position.isEmpty ? sample(random, words, 100) : words;
    const moves = openMoves(state.position, new Set(known.filter((word) => !played.has(word))));
    const move = state.toMove === seat ? amateur(moves, random) : aimAmong(moves, level, random);
    state = duelRules.apply(state, move ?? 'pass').value;
  }
  return { own: state.totals[seat], other: state.totals[1 - seat] };
}

for (const language of ['el', 'en']) {
  const words = [
    ...new Set(
      readFileSync(`public/lists/${language}/everyday.txt`, 'utf8')
        .trim()
        .split('\n')
        .map((spelling) => boardForm(spelling)),
    ),
  ];
  for (const level of LEVELS) {
    const games = range(GAMES).map((seed) => margins(language, words, level, seed));
    const share = sum(games.map(({ own, other }) => (Math.sign(own - other) + 1) / 2)) / GAMES;
    const mean = (side) => (sum(games.map((game) => game[side])) / GAMES).toFixed(0);
    report(
      `${language}, amateur against ${level}`,
      `wins ${(100 * share).toFixed(0)} %, ${mean('own')} to ${mean('other')}`,
    );
  }
}
