import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playOn } from '@/games/towers/ai/match';
import { opponentOf } from '@/games/towers/ai/opponents';
import { extendRecord, LEVELS, newRecord, worldOf } from '@/games/towers/rules/record';
import { towersGame } from '@/games/towers/game';
import { believe } from '@/lib/game';
import { createWorld } from '@/games/towers/rules/simulation';
import { MODES } from '@/games/towers/rules/world';
import { lateBy } from '../../../scripts/balance/games';
import battleGame from '../../fixtures/towers/battle-1.json';
import classicGame from '../../fixtures/towers/classic-1.json';
import { at } from './support';

const readRecord = (stored) => believe(towersGame, stored)?.record ?? null;

function play(record, world, toTick) {
  const commanders = { player: lateBy(1)(record.seed + 1), opponent: opponentOf(record) };
  const opening = world.tick === 0 ? [{ kind: 'plane', ...at(8, 18) }] : [];
  return extendRecord(record, world, playOn(world, toTick, commanders, opening));
}

describe.each(MODES)('a %s record', (mode) => {
  test.each(LEVELS)('on %s gives the same game, also when it is restored midway', (level) =>
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 900 }), (seed, midway) => {
        const fresh = newRecord({ mode, level }, seed);
        const world = createWorld(mode);
        const whole = play(fresh, world, 3600);
        expect(worldOf(whole)).toEqual(world);

        const stored = JSON.stringify(play(fresh, createWorld(mode), midway));
        const restored = readRecord(JSON.parse(stored));
        expect(play(restored, worldOf(restored), 3600)).toEqual(whole);
      }),
      { numRuns: 2 },
    ),
  );
});

describe('a stored record', () => {
  const { record } = classicGame;
  const [first, ...rest] = record.spawns;

  test.each([
    ['Classic', classicGame],
    ['Battle', battleGame],
  ])('of the first %s rules still plays to the same end', (_, game) => {
    const { towers, ending } = worldOf(readRecord(game.record));
    expect({ hitPoints: towers.map((tower) => tower.hitPoints), ending }).toEqual(game.end);
  });

  test.each([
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
