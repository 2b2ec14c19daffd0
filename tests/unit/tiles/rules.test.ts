import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { validateRecord } from '@/core/lib/game';
import { replay } from '@/core/lib/turns';
import { tilesGame } from '@/games/tiles/game';
import { EMPTY_BOARD, laidBy, LAYOUT } from '@/games/tiles/rules/board';
import { judge } from '@/games/tiles/rules/judge';
import { TILE_SETS, valueOf } from '@/games/tiles/rules/tileSet';
import { across, boardOf, down, recordWith } from './support';

const { en, el } = TILE_SETS;
const scoreOf = (board, move) => judge(en, board, laidBy(board, move)).value;
const played = (first, ...moves) => replay(tilesGame, recordWith(first, { moves }));
const sorted = (tiles) => [...tiles].sort().join('');
const PASS = { pass: true };

test('the sets have their tiles and values', () => {
  expect([en.tiles.length, valueOf(en, en.tiles)]).toEqual([100, 187]);
  expect([el.tiles.length, valueOf(el, el.tiles)]).toEqual([104, 206]);
});

test('the board is symmetric, with the customary number of each premium', () => {
  expect([...'dtDT'].map((premium) => LAYOUT.split(premium).length - 1)).toEqual([24, 12, 17, 8]);
  const mapped = (from) =>
    Array.from(LAYOUT, (_, at) => LAYOUT[from(Math.floor(at / 15), at % 15)]).join('');
  expect(mapped((row, col) => col * 15 + row)).toBe(LAYOUT);
  expect(mapped((row, col) => row * 15 + 14 - col)).toBe(LAYOUT);
});

describe('scoring', () => {
  const cat = boardOf(across(7, 6, 'CAT'));

  test.each([
    ['a letter premium, inside the word premium', EMPTY_BOARD, across(7, 4, 'ZOOM'), 50],
    ['a blank as nothing', EMPTY_BOARD, across(7, 4, 'zOOM'), 10],
    ['no premium under an old tile', cat, across(7, 6, 'CATS'), 6],
    ['a premium in both of its words', cat, across(8, 7, 'TO'), 8],
    ['50 for seven tiles', EMPTY_BOARD, across(7, 7, 'RETAINS'), 82],
    ['no 50 for seven letters', cat, across(7, 6, 'CATTLES'), 10],
  ])('counts %s', (_, board, move, points) => {
    expect(scoreOf(board, move).points).toBe(points);
  });

  test('names every word that is formed, and takes one tile to lie along its word', () => {
    expect(scoreOf(cat, across(8, 7, 'To')).words.map(({ word }) => word)).toEqual([
      'TO',
      'AT',
      'TO',
    ]);
    expect(scoreOf(cat, across(8, 7, 'T')).placement).toEqual(down(7, 7, 'AT'));
  });

  test.each([
    ['line', cat, { 127: 'A', 143: 'B' }],
    ['gap', cat, { 127: 'A', 129: 'B' }],
    ['apart', cat, { 0: 'A', 1: 'B' }],
    ['centre', EMPTY_BOARD, { 0: 'A', 1: 'B' }],
    ['short', EMPTY_BOARD, { 112: 'A' }],
    ['blank', cat, { 114: '?' }],
    ['noTiles', cat, {}],
  ])('refuses for %s, with no score', (error, board, tiles) => {
    const laid = new Map(Object.entries(tiles).map(([cell, letter]) => [Number(cell), letter]));
    expect(judge(en, board, laid)).toEqual({ ok: false, error });
  });
});

describe('a game', () => {
  test('draws from the front of the bag', () => {
    const { racks, scores, mover } = played('CAT?XYZRETAINSQUV', across(7, 6, 'CAr')).value;
    expect({ racks, scores, mover }).toEqual({
      racks: ['TXYZQUV', 'RETAINS'],
      scores: [8, 0],
      mover: 1,
    });
  });

  test.each([
    ['rack', across(7, 7, 'DOG')],
    ['rack', across(7, 7, 'caT')],
    ['rack', { exchange: 'CC' }],
    ['clash', across(7, 13, 'CAT')],
    ['clash', across(7, 7, 'CAω')],
    ['clash', across(7, 7, 'CA?')],
    ['noTiles', { exchange: '' }],
  ])('refuses for %s the move %j', (reason, move) => {
    expect(played('CAT?XYZ', move).error.reason).toBe(reason);
  });

  test('an exchange draws first, keeps every tile, and replays alike', () => {
    const exchanged = () => played('CAT?XYZRETAINSOO', { exchange: 'XZ' }).value;
    const { racks, bag } = exchanged();
    expect(racks[0]).toBe('CAT?YOO');
    expect(sorted(racks.join('') + bag)).toBe(sorted(en.tiles));
    expect(exchanged().bag).toBe(bag);
  });

  test('an exchange needs seven in the bag', () => {
    const withBag = (bag) => tilesGame.apply({ ...played('CAT').value, bag }, { exchange: 'C' });
    expect([withBag('EEEEEEE').ok, withBag('EEEEEE').error]).toEqual([true, 'shortBag']);
  });

  test('ends after six turns with no tile, and each loses their own rack', () => {
    const five = [PASS, PASS, PASS, PASS, PASS];
    expect(played('CAT?XYZRETAINS', ...five).value.settlement).toBeNull();
    expect(played('CAT?XYZRETAINS', ...five, PASS).value.scores).toEqual([-27, -7]);
    expect(played('CAT?XYZRETAINS', ...five, PASS, PASS).error.reason).toBe('over');
    expect(played('RETAINSCAT', ...five, across(7, 7, 'CAT'), PASS).value.settlement).toBeNull();
  });

  test('ends when a player goes out, who takes the value of the other rack', () => {
    const state = { ...played('').value, bag: '', racks: ['AT', 'QI'] };
    expect(tilesGame.apply(state, across(7, 7, 'AT')).value.scores).toEqual([15, -11]);
  });
});

test('a record of version 1 opens, and one with a wrong bag does not', () => {
  const record = JSON.parse(readFileSync('tests/fixtures/tiles/record-v1.json', 'utf8'));
  const game = validateRecord(tilesGame, record);
  expect(game.state.scores).toEqual([210, 558]);
  expect(tilesGame.outcome(game)).toEqual({ result: 'lost', category: 'strong', figure: 210 });
  expect(validateRecord(tilesGame, { ...record, moves: [], bag: record.bag.slice(1) })).toBeNull();
});
