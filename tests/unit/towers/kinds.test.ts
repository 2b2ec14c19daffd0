import { describe, expect, test } from 'vitest';
import { SPACING } from '@/games/towers/rules/crowd';
import { step } from '@/games/towers/rules/simulation';
import { cooldownLeft, isRush, spawn } from '@/games/towers/rules/spawning';
import { at, blowsIn, bothHold, distance, put, runUntil, towerAt, worldWith } from './support';

const battle = (player, opponent = player) => worldWith('battle', { hands: { player, opponent } });
const runFor = (world, ticks, until = world.tick + ticks) =>
  runUntil(world, () => world.tick >= until);

test('a kind that is not in the hand cannot be sent', () => {
  const order = { kind: 'ruler', ...at(2, 18) };
  expect(spawn(worldWith('battle'), 'player', order).error).toBe('notInHand');
});

test.each([
  ['sharpener', 'ruler'],
  ['blot', 'sharpener'],
])('the %s beats the %s', (hunter, prey) => {
  const world = battle([hunter], [prey]);
  put(world, hunter, 2, 18);
  put(world, prey, 2, 14);
  runUntil(world, () => world.units.length < 2);
  expect(world.units.map(({ kind }) => kind)).toEqual([hunter]);
});

test('the ruler walks past an enemy on its bridge, and stops only at the tower', () => {
  const world = battle(['ruler'], ['eraser']);
  const ruler = put(world, 'ruler', 2, 18);
  const eraser = put(world, 'eraser', 2, 14);
  runUntil(world, () => world.tick > 0 && !ruler.isMoving);
  expect(distance(ruler, towerAt(world, 3, 6))).toBeLessThan(2000);
  expect(eraser.hitPoints).toBeGreaterThan(0);
  expect(world.tick).toBeLessThan(130);
});

test('the sharpener strikes every enemy in reach at once, and no friend', () => {
  const world = battle(['sharpener', 'pencil'], ['pencil', 'eraser', 'plane']);
  const sharpener = put(world, 'sharpener', 8, 20);
  put(world, 'pencil', 8, 22);
  Object.assign(put(world, 'eraser', 2, 14), at(6, 20));
  Object.assign(put(world, 'plane', 2, 14), at(10, 20));
  Object.assign(put(world, 'pencil', 2, 14), at(11, 20));
  const struck = blowsIn(runFor(world, 1)).filter(({ striker }) => striker === sharpener);
  expect(struck.map(({ victim }) => victim.kind)).toEqual(['eraser', 'plane']);
});

describe('in a blot’s puddle', () => {
  function beside(kind) {
    const world = battle(['blot'], [kind]);
    Object.assign(put(world, 'blot', 8, 20), { hitPoints: 9999 });
    const enemy = Object.assign(put(world, kind, 2, 14), at(6, 20), { hitPoints: 9999 });
    return { world, enemy };
  }

  test('a walker goes at half speed', () => {
    const { world, enemy } = beside('ruler');
    step(world);
    expect(distance(enemy, at(6, 20))).toBeCloseTo(50, -0.5);
  });

  test.each([
    ['an eraser strikes half as often', 'eraser', 2],
    ['a plane is above it all', 'plane', 4],
  ])('%s', (_, kind, count) => {
    const { world, enemy } = beside(kind);
    world.tick = 100;
    expect(blowsIn(runFor(world, 80)).filter(({ striker }) => striker === enemy)).toHaveLength(
      count,
    );
  });
});

test.each([
  ['at once', 0, 140],
  ['after a second’s wait', 20, 120],
  ['after a long wait', 1000, 70],
  ['just before the rush', 2390, 80, 2390],
  ['in the rush', 2400, 70, 2400],
])('an eraser sent %s is ready again in its own time', (_, tick, cooldown, readyAt = 0) => {
  const world = { ...worldWith('battle'), tick };
  world.readyAt.player.eraser = readyAt;
  put(world, 'eraser', 2, 18);
  expect(cooldownLeft(world, 'player', 'eraser')).toBe(cooldown);
});

test('in the rush units run past each other, and a blow on a tower counts three times', () => {
  const world = { ...worldWith('battle'), tick: 2400 };
  expect([isRush({ ...world, tick: 2399 }), isRush(world)]).toEqual([false, true]);
  put(world, 'eraser', 2, 18);
  put(world, 'eraser', 2, 12);
  runUntil(world, () => towerAt(world, 3, 6).hitPoints < 300);
  expect(towerAt(world, 3, 6).hitPoints).toBe(300 - 3 * 15);
  expect(world.units).toHaveLength(2);
});

test('six units from one spot all cross, and stand apart round the tower that they strike', () => {
  const world = worldWith('battle', { ...bothHold('eraser'), twist: { type: 'quietTowers' } });
  towerAt(world, 3, 6).hitPoints = 9999;
  for (let sent = 0; sent < 6; sent++) {
    world.readyAt.player.eraser = 0;
    put(world, 'eraser', 2, 18);
    runFor(world, 1);
  }
  runFor(world, 400);
  const strikers = new Set(blowsIn(runFor(world, 20)).map(({ striker }) => striker));
  expect(strikers.size).toBe(6);
  const gaps = world.units.flatMap((unit, index) =>
    world.units.slice(0, index).map((other) => distance(unit, other)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(0.9 * SPACING);
});
