import { cellAt } from '@/core/lib/grid';
import { seededRandom } from '@/core/lib/random';
import { boardWith, EMPTY_BOARD, laidBy, SIZE } from '@/games/tiles/rules/board';
import { judge } from '@/games/tiles/rules/judge';
import { TILE_SETS, tileOf, without } from '@/games/tiles/rules/tileSet';
import { deal, positionOf, tilesRules } from '@/games/tiles/rules/turns';

export const across = (row, col, word) => ({ row, col, dir: 'across', word });
export const down = (row, col, word) => ({ row, col, dir: 'down', word });

export const boardOf = (...moves) =>
  moves.reduce((board, move) => boardWith(board, laidBy(board, move)), EMPTY_BOARD);

/** A record whose bag begins with these tiles: the two racks, and then the first draws. */
export const recordWith = (first, more = {}) => ({
  language: 'en',
  opponent: 'strong',
  seat: 0,
  seed: 1,
  bag: first + without(TILE_SETS[more.language ?? 'en'].tiles, first),
  moves: [],
  ...more,
});

/** The states of a game between two players, each `(position, random) => move`. */
export function playGame(language, players, seed) {
  const random = seededRandom(seed);
  const states = [tilesRules.start(deal(language, seed))];
  for (let state = states[0]; !state.settlement; states.push(state)) {
    const move = players[state.mover](positionOf(state), random);
    const next = tilesRules.apply(state, move);
    if (!next.ok) throw new Error(`${JSON.stringify(move)} is refused: ${next.error}`);
    state = next.value;
  }
  return states;
}

/** `steps` stands in for the time that `expert` has. */
export const playerAt =
  (engine, level, steps = 0) =>
  (position, random) => {
    let left = steps;
    return engine.choose(position, level, random, () => left-- <= 0).move;
  };

/** The plain reference: every word at every place, with every choice of blanks, put to the rules. */
export function referenceMoves(set, words, { board, rack }) {
  const found = new Map();
  function spell(cells, word, left, laid) {
    const [cell, ...rest] = cells;
    if (cell === undefined) {
      const score = judge(set, board, new Map(laid));
      if (score.ok && score.value.words.every((each) => words.has(each.word)))
        found.set(JSON.stringify(score.value.placement), score.value.points);
    } else if (board[cell] === '.') {
      for (const letter of [word[0], word[0].toLowerCase()].filter((each) =>
        left.includes(tileOf(each)),
      ))
        spell(rest, word.slice(1), left.replace(tileOf(letter), ''), [...laid, [cell, letter]]);
    } else if (board[cell].toUpperCase() === word[0]) spell(rest, word.slice(1), left, laid);
  }
  for (const word of words)
    for (let line = 0; line < SIZE; line++)
      for (let start = 0; start + word.length <= SIZE; start++) {
        spell(
          [...word].map((_, at) => cellAt(SIZE, line, start + at)),
          word,
          rack,
          [],
        );
        spell(
          [...word].map((_, at) => cellAt(SIZE, start + at, line)),
          word,
          rack,
          [],
        );
      }
  return found;
}
