import type { Random } from '@/core/lib/random';
import { NO_WORD } from './lexicon';
import { shuffled, type Playout } from './playout';
import { toTiles } from './tiles';

/** Plays games of `strong` against itself from an empty board. `onTurn` may look at each position. */
export function selfPlay(
  start: Playout,
  games: number,
  random: Random,
  onTurn?: (game: Playout) => void,
): { turns: number; meanScore: number } {
  const { set } = start.setting;
  const tiles = toTiles(set, set.tiles);
  const game = start.clone();
  let [turns, points] = [0, 0];
  for (let played = 0; played < games; played++) {
    game.copy(start).hide(shuffled(random, tiles));
    game.rack = game.refilled([]);
    for (; !game.isOver; turns++) {
      onTurn?.(game);
      const play = game.best(1)[0]!;
      game.play(play);
      if (play.word === NO_WORD) game.bag = shuffled(random, game.bag);
    }
    points += game.score + game.otherScore;
  }
  return { turns, meanScore: points / (2 * games) };
}
