import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playOn } from '@/games/towers/ai/match';
import { opponentOf } from '@/games/towers/ai/opponents';
import { habitsAt } from '@/games/towers/ai/skill';
import { FIRST_HAND } from '@/games/towers/rules/kinds';
import { newRecord } from '@/games/towers/rules/record';
import { statsOf } from '@/games/towers/rules/ruleSets';
import { createWorld, step } from '@/games/towers/rules/simulation';
import { lateBy } from '../../../scripts/balance/games';
import { blowsIn, commandStreams, distance, playStream, put, runUntil, towerAt } from './support';

const battle = () => createWorld('battle');
const PREY = { eraser: 'pencil', pencil: 'plane', plane: 'eraser' };

describe('one on one, out of the towers’ range', () => {
  function survivors(ours, theirs) {
    const world = battle();
    put(world, ours, 2, 18);
    put(world, theirs, 2, 14);
    runUntil(world, () => world.units.length < 2);
    return world.units.map(({ side, kind }) => `${side} ${kind}`);
  }

  test.each(FIRST_HAND)('the %s beats its prey from either side', (kind) => {
    expect(survivors(kind, PREY[kind])).toEqual([`player ${kind}`]);
    expect(survivors(PREY[kind], kind)).toEqual([`opponent ${kind}`]);
  });

  test.each(FIRST_HAND)('a %s and its like fall together, since neither goes first', (kind) => {
    expect(survivors(kind, kind)).toEqual([]);
  });
});

describe('a unit', () => {
  test('strikes its prey before a nearer enemy', () => {
    const world = battle();
    const pencil = put(world, 'pencil', 2, 18);
    Object.assign(put(world, 'eraser', 2, 14), { y: 17_000 });
    Object.assign(put(world, 'plane', 2, 14), { y: 15_500 });
    const events = [];
    step(world, events);
    expect(blowsIn(events).find(({ striker }) => striker === pencil).victim.kind).toBe('plane');
  });

  test('stays at a tower until one of them is destroyed, whoever else attacks it', () => {
    const world = battle();
    const eraser = put(world, 'eraser', 2, 18);
    runUntil(world, () => towerAt(world, 3, 6).hitPoints < 300);
    put(world, 'pencil', 2, 10);
    const blows = blowsIn(runUntil(world, () => eraser.hitPoints === 0));
    const victimsOf = (fighter) => [
      ...new Set(blows.filter(({ striker }) => striker === fighter).map(({ victim }) => victim)),
    ];
    expect(victimsOf(eraser)).toEqual([towerAt(world, 3, 6)]);
    expect(victimsOf(towerAt(world, 3, 6))).toEqual([eraser]);
  });

  test('goes on to the next tower when its own falls, and rubble does not shoot', () => {
    const world = battle();
    towerAt(world, 3, 6).hitPoints = 1;
    const eraser = put(world, 'eraser', 2, 18);
    runUntil(world, () => towerAt(world, 3, 6).hitPoints === 0);
    const later = blowsIn(runUntil(world, () => eraser.hitPoints === 0));
    expect(later.some(({ striker }) => striker === towerAt(world, 3, 6))).toBe(false);
    expect(towerAt(world, 13, 6).hitPoints).toBeLessThan(300);
  });
});

test('every blow is on an enemy within reach, and nobody strikes twice in a second', () =>
  fc.assert(
    fc.property(commandStreams, (commands) => {
      const lastBlow = new Map();
      playStream({ mode: 'battle' }, commands, {
        onStep(world, before, events) {
          const asItStood = (fighter) =>
            before.units.find(({ id }) => id === fighter.id) ?? fighter;
          for (const { striker, victim } of blowsIn(events)) {
            const reach = victim.radius
              ? victim.radius + 1200
              : striker.kind
                ? statsOf(world, striker.kind).reach
                : 5000;
            expect(victim.side).not.toBe(striker.side);
            expect(distance(asItStood(striker), asItStood(victim))).toBeLessThanOrEqual(reach);
            expect(world.tick - (lastBlow.get(striker) ?? -20)).toBeGreaterThanOrEqual(20);
            lastBlow.set(striker, world.tick);
          }
        },
      });
    }),
    { numRuns: 6 },
  ));

test.each([
  ['more towers, though fewer hit points', [1, 1, 1, 0, 300, 600], 'won', 'towers'],
  ['fewer towers', [0, 300, 600, 1, 1, 1], 'lost', 'towers'],
  ['as many towers and more hit points', [0, 10, 600, 9, 0, 600], 'won', 'hitPoints'],
  ['as many towers and fewer hit points', [300, 299, 600, 300, 300, 600], 'lost', 'hitPoints'],
  ['the same of both', [100, 200, 600, 200, 100, 600], 'drawn', 'level'],
])('when time is up, a player with %s', (_, hitPoints, result, cause) => {
  const world = { ...battle(), tick: 3599, spawnCount: 1 };
  world.towers.forEach((tower, index) => (tower.hitPoints = hitPoints[index]));
  step(world);
  expect(world.ending).toEqual({ result, cause });
});

describe.each(['normal', 'hard'])('the %s opponent', (level) => {
  const opponent = () => opponentOf(newRecord({ mode: 'battle', level }, 1));

  test('does not answer a unit that it has had no time to see, and then sends its hunter', () => {
    function orderWhenPlaneIs(age) {
      const world = { ...battle(), tick: 100, spawnCount: 1 };
      if (age !== undefined)
        Object.assign(put(world, 'plane', 12, 18), { y: 12_000, spawnedAt: 100 - age });
      world.readyAt.opponent.eraser = world.readyAt.opponent.plane = 1000;
      return opponent()(world, 'opponent');
    }
    expect(orderWhenPlaneIs(11)).toEqual(orderWhenPlaneIs(undefined));
    expect(orderWhenPlaneIs(12)).not.toEqual(orderWhenPlaneIs(undefined));
    expect(orderWhenPlaneIs(12)).toMatchObject({ kind: 'pencil', x: 12_000 });
  });

  test('beats a casual player with orders half a second apart, and never touches the world', () => {
    const world = battle();
    put(world, 'pencil', 2, 18);
    const ticks = [];
    function watched(seen, side) {
      const before = seen.tick % 100 === 0 && JSON.stringify(seen);
      const order = opponent()(seen, side);
      if (before) expect(JSON.stringify(seen)).toBe(before);
      if (order) ticks.push(seen.tick);
      return order;
    }
    playOn(world, 3600, { player: lateBy(1.5)(2), opponent: watched });
    expect(world.ending).toEqual({ result: 'lost', cause: 'green' });
    expect(
      Math.min(...ticks.slice(1).map((tick, index) => tick - ticks[index])),
    ).toBeGreaterThanOrEqual(10);
  });
});

test('opponents that swap sides play the same game, mirrored', () => {
  function hitPointsAfter(player, opponent) {
    const world = { ...battle(), spawnCount: 1 };
    playOn(world, 1200, { player, opponent });
    return world.towers.map(({ hitPoints }) => hitPoints);
  }
  const [guard, general] = ['normal', 'hard'].map((level) =>
    opponentOf(newRecord({ mode: 'battle', level }, 3)),
  );
  const swapped = hitPointsAfter(general, guard);
  expect(hitPointsAfter(guard, general)).toEqual([...swapped.slice(3), ...swapped.slice(0, 3)]);
  expect(swapped.slice(3)).not.toEqual(swapped.slice(0, 3));
});

test('the dial sheds lateness and wrong picks up to the Guard, and then looks ahead', () => {
  expect([0, 35, 70, 85, 100].map((skill) => Object.values(habitsAt(skill)))).toEqual([
    [50, 60, 0],
    [25, 30, 0],
    [0, 0, 0],
    [0, 0, 50],
    [0, 0, 100],
  ]);
});
