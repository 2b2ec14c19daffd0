import { describe, expect, test } from 'vitest';
import { playOn } from '@/games/towers/ai/match';
import { createWorld } from '@/games/towers/rules/simulation';
import { snap, spawn } from '@/games/towers/rules/spawning';
import { at, put, runUntil, towerAt } from './support';

const classic = () => createWorld('classic');
const runUntilSpent = (world) => runUntil(world, () => world.units.length === 0);
const hitPoints = (world) => world.towers.map((tower) => tower.hitPoints);

function fell(world, ...places) {
  for (const [x, y] of places) towerAt(world, x, y).hitPoints = 0;
}

describe('a tap', () => {
  test.each([
    ['between even points', at(6.9, 21.1), at(6, 22)],
    ['on the near side of the moat', at(8, 16.4), at(8, 18)],
    ['on a standing tower', at(3.2, 25.9), at(4, 24)],
    ['in the margin', at(16.7, 32.5), at(16, 32)],
  ])('%s snaps to the nearest open spot', (_, tap, spot) => {
    expect(snap(classic(), 'player', tap)).toEqual({ ok: true, value: spot });
  });

  test('may land where a tower has fallen', () => {
    const world = classic();
    fell(world, [3, 26]);
    expect(snap(world, 'player', at(3.2, 25.9)).value).toEqual(at(4, 26));
  });

  test('outside the player’s half is refused with the reason', () => {
    expect(snap(classic(), 'player', at(8, 15.5)).error).toBe('moat');
    expect(snap(classic(), 'player', at(8, 10)).error).toBe('otherHalf');
  });

  test('during the cooldown costs nothing', () => {
    const world = classic();
    put(world, 'eraser', 2, 18);
    const before = structuredClone(world);
    expect(spawn(world, 'player', { kind: 'eraser', ...at(4, 18) }).error).toBe('coolingDown');
    expect(world).toEqual(before);
  });
});

describe('a unit', () => {
  test.each([
    ['pencil', 240],
    ['eraser', 215],
    ['plane', 230],
  ])('the %s strikes the nearest red tower once', (kind, left) => {
    const world = classic();
    put(world, kind, 10, 20);
    runUntilSpent(world);
    expect(hitPoints(world)).toEqual([250, 250, 500, 250, left, 500]);
  });

  test('on the centre line takes the left bridge and the left tower, on both sides', () => {
    const world = classic();
    const units = [put(world, 'pencil', 8, 20), put(world, 'pencil', 8, 12)];
    runUntil(world, () => units[0].y < 16_000);
    expect(units.map(({ x }) => Math.round(x / 1000))).toEqual([3, 3]);
    runUntilSpent(world);
    expect(hitPoints(world)).toEqual([240, 250, 500, 240, 250, 500]);
  });

  test('that flies goes straight over the water', () => {
    const world = classic();
    const plane = put(world, 'plane', 8, 18);
    runUntil(world, () => plane.y <= 16_000);
    expect(plane.x / 1000).toBeCloseTo(8 - (5 * 2) / 12, 1);
  });

  test('picks again when its target falls first', () => {
    const world = classic();
    towerAt(world, 3, 6).hitPoints = 5;
    put(world, 'plane', 2, 18);
    put(world, 'eraser', 2, 22);
    runUntilSpent(world);
    expect(hitPoints(world).slice(3)).toEqual([0, 215, 500]);
  });

  test('keeps to its own bridge when its tower is in the other lane', () => {
    const world = classic();
    fell(world, [3, 6]);
    const pencil = put(world, 'pencil', 6, 18);
    runUntil(world, () => pencil.y < 16_000);
    expect(Math.round(pencil.x / 1000)).toBe(3);
    runUntilSpent(world);
    expect(towerAt(world, 13, 6).hitPoints).toBe(240);
  });
});

describe('the game', () => {
  function lastBlows() {
    const world = classic();
    fell(world, [3, 6], [13, 6], [3, 26], [13, 26]);
    towerAt(world, 8, 3).hitPoints = towerAt(world, 8, 29).hitPoints = 20;
    put(world, 'plane', 8, 18);
    return world;
  }

  test('stands still until the player spawns', () => {
    const world = classic();
    playOn(world, 100, { opponent: () => ({ kind: 'plane', ...at(8, 14) }) });
    expect(spawn(world, 'opponent', { kind: 'plane', ...at(8, 14) }).error).toBe('notStarted');
    expect(world).toEqual(classic());
  });

  test('is lost on the clock, however far ahead the player is', () => {
    const world = classic();
    put(world, 'eraser', 2, 18);
    runUntil(world);
    expect([world.tick, world.ending]).toEqual([3600, { result: 'lost', cause: 'clock' }]);
  });

  test('is not won when both green towers fall in one tick', () => {
    const world = lastBlows();
    put(world, 'plane', 8, 14);
    runUntil(world);
    expect(world.ending).toEqual({ result: 'lost', cause: 'bothGreens' });
  });

  test('is won by a blow in its very last tick', () => {
    const trial = lastBlows();
    runUntil(trial);
    const world = lastBlows();
    world.tick = 3600 - trial.tick;
    runUntil(world);
    expect([world.tick, world.ending.result]).toEqual([3600, 'won']);
  });
});
