import { sample, seededRandom } from '../../src/core/lib/random';
import { Rank } from '../../src/games/tiles/ai/lexicon';
import { selfPlay } from '../../src/games/tiles/ai/selfPlay';
import { unseenTiles } from '../../src/games/tiles/rules/board';
import { TILE_SETS } from '../../src/games/tiles/rules/tileSet';
import { loadEngine } from '../../scripts/tiles/loadEngine';
import { playerAt, playGame } from '../unit/tiles/support';
import { report } from './support/report';

const GAMES = 100;
const TIMED_GAMES = 500;

/** It knows the everyday words of up to five letters, notices four moves, and takes the best of them. */
const childOf = (engine, language) => (position, random) => {
  const known = engine
    .legalMoves(position, Rank.everyday)
    .filter(({ move }) => move.word.length <= 5);
  const [best] = sample(random, known, 4).sort((a, b) => b.points - a.points);
  const mayExchange = unseenTiles(TILE_SETS[language], position.board, position.rack).length >= 14;
  return best?.move ?? (mayExchange ? { exchange: position.rack } : { pass: true });
};

for (const language of ['el', 'en']) {
  const engine = await loadEngine(language);
  selfPlay(engine.emptyGame(), 50, seededRandom(2));
  const before = process.cpuUsage();
  const { turns, meanScore } = selfPlay(engine.emptyGame(), TIMED_GAMES, seededRandom(1));
  const { user, system } = process.cpuUsage(before);
  const perTurn = ((user + system) / turns).toFixed(0);
  report(
    `${language}: a turn of strong`,
    `${perTurn} µs of CPU, for ${meanScore.toFixed(0)} points a game`,
  );

  const playerOf = (name) =>
    name === 'child' ? childOf(engine, language) : playerAt(engine, name);
  for (const [better, worse, target] of [
    ['child', 'easy', 50],
    ['medium', 'easy', 75],
    ['strong', 'medium', 75],
  ]) {
    let [wins, own, other] = [0, 0, 0];
    // Each bag is played twice, with the seats changed.
    for (let game = 0; game < GAMES; game++) {
      const seat = game % 2;
      const players = (seat ? [worse, better] : [better, worse]).map(playerOf);
      const { scores } = playGame(language, players, game >> 1).at(-1);
      wins += (Math.sign(scores[seat] - scores[1 - seat]) + 1) / 2;
      own += scores[seat] / GAMES;
      other += scores[1 - seat] / GAMES;
    }
    const share = (100 * wins) / GAMES;
    const figure = `${share} % of ${GAMES}, by ${own.toFixed(0)} to ${other.toFixed(0)}`;
    report(
      `${language}: ${better} beats ${worse}`,
      figure,
      `at least ${target} %`,
      share >= target,
    );
  }
}
