import fc from 'fast-check';
import { towersGame } from '@/games/towers/game';
import { SIDES, SPOTS } from '@/games/towers/rules/field';
import { usualTerms } from '@/games/towers/rules/ruleSets';
import { createWorld, isUnderWay, step } from '@/games/towers/rules/simulation';
import { spawn } from '@/games/towers/rules/spawning';
import { validateRecord } from '@/core/lib/game';

export const readRecord = (stored) => validateRecord(towersGame, stored)?.record ?? null;

/** As much of a stored game as the campaign reads. */
export function rowOf(record, state) {
  const played = { record, state };
  return { outcome: towersGame.outcome(played), summary: towersGame.summary(played) };
}

/** A point given in paces. */
export const at = (x, y) => ({ x: x * 1000, y: y * 1000 });

export const worldWith = (mode, terms = {}) =>
  createWorld(mode, { ...usualTerms(mode, terms.rulesVersion), ...terms });

export const bothHold = (...hand) => ({ hands: { player: hand, opponent: hand } });

export const blowsIn = (events) => events.filter(({ type }) => type === 'blow');

export const towerAt = (world, x, y) =>
  world.towers.find((tower) => tower.x === x * 1000 && tower.y === y * 1000);

export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** Spawns a unit on whichever side the point is, and gives it back. */
export function put(world, kind, x, y) {
  const spawned = spawn(world, y > 16 ? 'player' : 'opponent', { kind, ...at(x, y) });
  if (!spawned.ok) throw new Error(`The spawn was refused: ${spawned.error}`);
  return world.units.at(-1);
}

export function runUntil(world, isDone = () => false) {
  const events = [];
  while (isUnderWay(world) && !isDone()) step(world, events);
  return events;
}

const anywhere = fc.record({
  x: fc.integer({ min: -2, max: 18 }),
  y: fc.integer({ min: -2, max: 34 }),
});

const command = fc.constantFrom(...SIDES).chain((side) =>
  fc.record({
    side: fc.constant(side),
    slot: fc.nat(2),
    point: fc.oneof(
      { weight: 5, arbitrary: fc.constantFrom(...SPOTS[side]) },
      { weight: 1, arbitrary: anywhere.map(({ x, y }) => at(x, y)) },
    ),
    wait: fc.integer({ min: 0, max: 14 }),
  }),
);

/** Legal and illegal commands for both sides, from a few to enough for a whole game. */
export const commandStreams = fc.array(command, { minLength: 1, maxLength: 600, size: 'max' });

/**
 * Plays a stream to the end of the game, after an opening spawn. `onSpawn` sees each command and
 * whether it was obeyed; `onStep` sees each tick, with the units and towers as they were before it.
 */
export function playStream(
  { mode, ...terms },
  commands,
  { onSpawn = () => {}, onStep = () => {} } = {},
) {
  const world = worldWith(mode, terms);
  function advance(ticks) {
    for (let done = 0; done < ticks && isUnderWay(world); done++) {
      const before = {
        units: world.units.map((unit) => ({ ...unit })),
        towers: world.towers.map((tower) => ({ ...tower })),
      };
      const events = [];
      step(world, events);
      onStep(world, before, events);
    }
  }
  const opening = { side: 'player', slot: 0, point: at(8, 18), wait: 0 };
  for (const each of [opening, ...commands]) {
    if (world.ending) break;
    const kind = world.hands[each.side][each.slot];
    onSpawn(world, { ...each, kind }, spawn(world, each.side, { kind, ...each.point }).ok);
    advance(each.wait);
  }
  advance(Infinity);
  return world;
}
