import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playOn } from '@/games/towers/ai/match';
import { opponentOf } from '@/games/towers/ai/opponents';
import { extendRecord, LEVELS, newRecord, worldOf } from '@/games/towers/rules/record';
import { createWorld } from '@/games/towers/rules/simulation';
import { MODES } from '@/games/towers/rules/world';
import { lateBy } from '../../../scripts/balance/games';
import battleGame from '../../fixtures/towers/battle-1.json';
import pairGame from '../../fixtures/towers/face-to-face-2.json';
import classicGame from '../../fixtures/towers/classic-1.json';
import spellingGame from '../../fixtures/towers/spelling-3.json';
import stageGame from '../../fixtures/towers/stage-2.json';
import { at, readRecord } from './support';

function play(record, world, toTick) {
  const commanders = { player: lateBy(1)(record.seed + 1), opponent: opponentOf(record) };
  const opening = world.tick === 0 ? [{ side: 'player', kind: 'plane', ...at(8, 18) }] : [];
  return extendRecord(record, world, playOn(world, toTick, commanders, opening));
}

describe.each(MODES)('a %s record', (mode) => {
  test.each(LEVELS)('on %s gives the same game, also when it is restored midway', (level) =>
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 900 }), (seed, midway) => {
        const fresh = newRecord({ mode, level }, seed);
        const world = createWorld(mode);
        // The General is slow to simulate.
        const end = mode === 'battle' && level === 'hard' ? 1000 : 3600;
        const whole = play(fresh, world, end);
        expect(worldOf(whole)).toEqual(world);

        const stored = JSON.stringify(play(fresh, createWorld(mode), midway));
        const restored = readRecord(JSON.parse(stored));
        expect(play(restored, worldOf(restored), end)).toEqual(whole);
      }),
      { numRuns: 2 },
    ),
  );
});

describe('a stored record', () => {
  const { record } = classicGame;
  const [first, ...rest] = record.spawns;

  test.each([
    ['Classic, version 1,', classicGame],
    ['Battle, version 1,', battleGame],
    ['a stage, version 2,', stageGame],
    ['two people, version 2,', pairGame],
    ['a spelling battle, version 3,', spellingGame],
  ])('of %s still plays to the same end', (_, game) => {
    const { towers, ending } = worldOf(readRecord(game.record));
    expect({ hitPoints: towers.map((tower) => tower.hitPoints), ending }).toEqual(game.end);
  });

  test('of an open Battle goes on under the rules that it began with', () => {
    const spawns = battleGame.record.spawns.filter(({ tick }) => tick < 300);
    const open = readRecord({ ...battleGame.record, tick: 300, spawns });
    const world = worldOf(open);
    const whole = play(open, world, 3600);
    expect(whole).toMatchObject({
      rulesVersion: 1,
      opponent: { type: 'computer', level: 'normal' },
    });
    expect(world.ending).not.toBeNull();
    expect(worldOf(readRecord(JSON.parse(JSON.stringify(whole))))).toEqual(world);
    expect(readRecord({ ...whole, rulesVersion: 2 })).toBeNull();
  });

  const blank = newRecord({ mode: 'battle', level: 'easy' }, 1);
  const holding = (...player) => ({ ...blank, hands: { ...blank.hands, player } });

  test('may hold any hand that its rules know', () => {
    expect(readRecord(holding('ruler', 'blot'))).toEqual(holding('ruler', 'blot'));
  });

  test.each([
    ['has later Battle rules', { ...blank, rulesVersion: 3 }],
    ['holds a kind that its rules lack', { ...holding('ruler'), rulesVersion: 1 }],
    ['holds a kind twice', holding('ruler', 'ruler')],
    ['holds four kinds', holding('pencil', 'eraser', 'plane', 'ruler')],
    ['holds nothing', holding()],
    ['spawns a kind that it does not hold', { ...holding('ruler'), tick: 1, spawns: [first] }],
    ['is not a record', 'towers'],
    ['has later rules', { ...record, rulesVersion: 2 }],
    ['has rules that never were', { ...record, rulesVersion: 0 }],
    ['spawns on an odd point', { ...record, spawns: [{ ...first, x: 3000 }, ...rest] }],
    ['ignores a cooldown', { ...record, spawns: [first, first, ...rest] }],
    ['is out of order', { ...record, spawns: [first, ...rest.toReversed()] }],
    ['goes on after the end', { ...record, tick: record.tick + 1 }],
    ['has a clock that nobody started', { ...record, spawns: [] }],
  ])('is refused if it %s', (_, damaged) => {
    expect(readRecord(damaged)).toBeNull();
  });
});
