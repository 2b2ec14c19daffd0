import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { sum } from '@/core/lib/numbers';
import { pick, seededRandom } from '@/core/lib/random';
import { boardForm } from '@/core/words/boardForm';
import { encodeDictionary } from '@/core/words/dictionary';
import { Engine } from '@/games/tiles/ai/engine';
import { SearchBoard } from '@/games/tiles/ai/searchBoard';
import { selfPlay } from '@/games/tiles/ai/selfPlay';
import { tilesAt, toTiles } from '@/games/tiles/ai/tiles';
import { Appraiser, TERM_COUNT } from '@/games/tiles/ai/worths';
import { EMPTY_BOARD } from '@/games/tiles/rules/board';
import { LEVELS } from '@/games/tiles/rules/record';
import { TILE_SETS } from '@/games/tiles/rules/tileSet';
import { positionOf, tilesRules } from '@/games/tiles/rules/turns';
import { loadEngine } from '../../../scripts/tiles/loadEngine';
import { across, boardOf, playerAt, playGame, referenceMoves } from './support';

const everydayIn = (language) =>
  readFileSync(`public/lists/${language}/everyday.txt`, 'utf8')
    .match(/.+/g)
    .map((word) => boardForm(word));
const engineWith = (language, words) => new Engine(language, encodeDictionary(words), words);
const opening = (rack) => ({ board: EMPTY_BOARD, rack, scores: [0, 0], idle: 0 });
const moveOf = (engine, level, position, steps) =>
  playerAt(engine, level, steps)(position, seededRandom(1));

describe.each(['el', 'en'])('with the everyday words in %s', (language) => {
  const set = TILE_SETS[language];
  const everyday = everydayIn(language);
  const engine = engineWith(language, everyday);
  const gameOf = (seed) =>
    playGame(language, [playerAt(engine, 'strong'), playerAt(engine, 'easy')], seed);

  test.each(['', '?', '??'])(
    'the generator finds the moves and points of the plain reference, for "%s"',
    (blanks) => {
      const words = everyday.filter(
        (word, index) => word.length < 3 || index % (8 + 30 * blanks.length) === 0,
      );
      const small = engineWith(language, words);
      fc.assert(
        fc.property(fc.nat(), (seed) => {
          const position = positionOf(pick(seededRandom(seed), gameOf(seed).slice(0, -1)));
          position.rack = blanks + position.rack.replaceAll('?', '').slice(0, 7 - blanks.length);
          const moves = small
            .legalMoves(position)
            .map(({ move, points }) => [JSON.stringify(move), points]);
          expect(moves.sort()).toEqual([...referenceMoves(set, new Set(words), position)].sort());
        }),
        { numRuns: blanks ? 1 : 2 },
      );
    },
  );

  test('the bounds skip no play that belongs among the best, and a board kept up is a fresh one', () => {
    const { turns } = selfPlay(engine.emptyGame(), 6, seededRandom(3), (game) => {
      const equities = (limit) => game.placements(limit).map(({ equity }) => equity);
      const all = equities(Infinity);
      expect([equities(1), equities(7)]).toEqual([all.slice(0, 1), all.slice(0, 7)]);
      const { allowed, points } = game.board;
      const text = Array.from(EMPTY_BOARD, (_, cell) => {
        const square = cell + Math.floor(cell / 15);
        const letter = set.letters[Math.log2(allowed[square])];
        return game.board.isFilled(square) ? (points[square] ? letter : letter.toLowerCase()) : '.';
      });
      const fresh = new SearchBoard(game.setting, text.join(''));
      expect([fresh.allowed.join(), fresh.points.join()]).toEqual([allowed.join(), points.join()]);
    });
    expect(turns).toBeGreaterThan(100);
  });

  test('the endgame search finds the lead that trying every line finds', () => {
    const movesAt = (state) => [
      ...engine.legalMoves(positionOf(state)).map(({ move }) => move),
      { pass: true },
    ];
    function bestLead(state, only) {
      if (state.settlement) return state.scores[state.mover] - state.scores[1 - state.mover];
      // A second pass in a row stands for all the rest.
      const from = state.idle > 0 ? { ...state, idle: 5 } : state;
      return Math.max(
        ...(only ?? movesAt(state)).map((move) => -bestLead(tilesRules.apply(from, move).value)),
      );
    }
    const isSmall = (state) =>
      !state.bag &&
      !state.idle &&
      !state.settlement &&
      state.racks.join('').length <= 6 &&
      movesAt(state).length > 3;
    const endings = [1, 2, 3, 4, 5, 6, 7, 8].flatMap(gameOf).filter(isSmall).slice(0, 3);
    expect(endings.length).toBeGreaterThan(0);
    for (const state of endings)
      expect(bestLead(state, [moveOf(engine, 'expert', positionOf(state), Infinity)])).toBeCloseTo(
        bestLead(state),
      );
  });
});

test.each(['AEINRST', 'EEEZ??', 'BQUUVWY'])(
  'the worth of each subrack of %s is the sum of its terms',
  (text) => {
    const terms = Float64Array.from({ length: TERM_COUNT }, seededRandom(1));
    const appraiser = new Appraiser(TILE_SETS.en, terms);
    const rack = toTiles(TILE_SETS.en, text);
    const worths = appraiser.learnt(rack);
    for (let kept = 0; kept < 2 ** rack.length; kept++)
      expect(worths[kept]).toBeCloseTo(
        sum(appraiser.termsOf(tilesAt(rack, kept)).map((term) => terms[term])),
      );
  },
);

test.each([
  ['en', 'SHIT'],
  ['en', 'BITCHES'],
  ['el', 'ΣΚΑΤΑ'],
])('in %s no level plays %s, though a person may', (language, rude) => {
  const engine = engineWith(language, [rude]);
  expect(engine.legalMoves(opening(rude)).length).toBeGreaterThan(0);
  for (const level of LEVELS)
    expect(moveOf(engine, level, opening(rude))).toHaveProperty('exchange');
});

test('no level makes a rude word across its own', () => {
  const engine = engineWith('en', ['HIT', 'SHIT', 'SO']);
  const position = { ...opening('SO'), board: boardOf(across(7, 7, 'HIT')) };
  expect(engine.legalMoves(position).some(({ move }) => move.word === 'SO')).toBe(true);
  for (const level of LEVELS) expect(moveOf(engine, level, position)).not.toHaveProperty('word');
});

describe("with the app's English dictionary", () => {
  let engine;
  beforeAll(async () => void (engine = await loadEngine('en')), 60_000);

  test('strong exchanges a hopeless rack, and does not spend a blank for a few points', () => {
    expect(moveOf(engine, 'strong', opening('UUUVVWI'))).toHaveProperty('exchange');
    expect(moveOf(engine, 'strong', opening('?VVWOOU')).word).toMatch(/^[A-Z]+$/);
  });

  test.each([
    ['easy', 5],
    ['medium', 15],
  ])('%s forms only everyday words, of up to %i letters along its line', (level, longest) => {
    const everyday = new Set(everydayIn('en'));
    const { turns } = playGame('en', [playerAt(engine, level), playerAt(engine, 'strong')], 1).at(
      -1,
    );
    const scores = turns.flatMap(({ side, score }) => (side === 0 && score) || []);
    expect(scores.length).toBeGreaterThan(5);
    expect(scores.flatMap(({ words }) => words).filter(({ word }) => !everyday.has(word))).toEqual(
      [],
    );
    expect(scores.filter(({ placement }) => placement.word.length > longest)).toEqual([]);
  });

  test("expert plays a whole game within the rules, and a review finds strong's moves the best", () => {
    const { turns } = playGame(
      'en',
      [playerAt(engine, 'expert', 3), playerAt(engine, 'strong')],
      2,
    ).at(-1);
    for (const turn of turns.filter(({ side }) => side === 1)) {
      const { played, best } = engine.review(turn);
      expect(played).toEqual({ ...best[0], equity: expect.closeTo(best[0].equity) });
      const words = best.map(({ move }) => move.word);
      expect(words).toEqual([...new Set(words)]);
    }
  });
});
