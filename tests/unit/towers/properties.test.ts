import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { statsOf } from '@/games/towers/rules/ruleSets';
import { bothHold, commandStreams, distance, playStream } from './support';

const STRIDE = 100;
const RUSH_TICK = 2400;
const stands = (tower) => tower.hitPoints > 0;
const isInTower = (towers, point) =>
  towers.some((tower) => stands(tower) && distance(tower, point) <= tower.radius);

/** Cheaper than `expect`, which would be called a million times. */
function insist(holds, what, subject) {
  if (!holds) throw new Error(`${what}: ${JSON.stringify(subject)}`);
}

const GAMES = [
  ['Classic game', { mode: 'classic' }],
  ['Battle of the first rules', { mode: 'battle', rulesVersion: 1 }],
  ['Battle', { mode: 'battle' }],
  ['Battle of the new kinds', { mode: 'battle', ...bothHold('ruler', 'sharpener', 'blot') }],
];

describe.each(GAMES)('in any %s', (_, game) => {
  const { mode } = game;
  const isLatestBattle = mode === 'battle' && !game.rulesVersion;
  const always = (watch) =>
    fc.assert(
      fc.property(commandStreams, (commands) => void playStream(game, commands, watch())),
      { numRuns: 12 },
    );

  test('a command is obeyed only on a legal point, and each kind keeps to its cooldown', () =>
    always(() => {
      const sentAt = {};
      return {
        onSpawn(world, { side, kind, point }, isObeyed) {
          const { x, y } = point;
          const isEven = x % 2000 === 0 && y % 2000 === 0;
          const isDryOwnHalf = side === 'player' ? y > 17_000 && y <= 32_000 : y >= 0 && y < 15_000;
          const isLegal =
            isEven && isDryOwnHalf && x >= 0 && x <= 16_000 && !isInTower(world.towers, point);
          const earlier = (sentAt[side + kind] ??= []);
          const gap = world.tick - (earlier.at(-1) ?? -Infinity);
          const { cooldown } = statsOf(world, kind);
          if (!isObeyed) return insist(!isLegal || gap < cooldown, 'was refused', point);
          insist(isLegal, 'is not a legal point', point);
          if (!isLatestBattle) insist(gap >= cooldown, 'came too soon', gap);
          // Waiting may bring two units closer together, but it never earns an extra one.
          if (world.tick < RUSH_TICK)
            insist(earlier.length * cooldown <= world.tick, 'is one too many', earlier);
          insist(gap >= cooldown / 4, 'came in a burst', gap);
          earlier.push(world.tick);
        },
      };
    }));

  test('every unit keeps one speed, within 2 %, unless it is fighting, in ink or in a crowd', () =>
    always(() => ({
      onStep(world, before) {
        for (const unit of world.units) {
          const was = before.units.find(({ id }) => id === unit.id);
          const moved = distance(was, unit);
          const isCrowded = before.units.some(
            (other) => other !== was && distance(other, was) < 1800,
          );
          if (isLatestBattle && isCrowded) continue;
          const stride = unit.isInked ? STRIDE / 2 : STRIDE;
          const isFighting = mode === 'battle' && moved === 0;
          insist(isFighting || Math.abs(moved - stride) <= 0.02 * STRIDE, `moved ${moved}`, unit);
        }
      },
    })));

  test('walkers stay on the field, out of towers and water, and cross once by the nearest bridge', () =>
    always(() => {
      const bridges = new Map();
      const crossed = new Set();
      return {
        onSpawn(world, { point }, isObeyed) {
          if (isObeyed) bridges.set(world.units.at(-1).id, point.x <= 8000 ? 3000 : 13_000);
        },
        onStep(world) {
          for (const unit of world.units.filter(({ kind }) => kind !== 'plane')) {
            const { id, x, y, side } = unit;
            insist(x >= 0 && x <= 16_000 && y >= 0 && y <= 32_000, 'left the field', unit);
            insist(!isInTower(world.towers, unit), 'is in a tower', unit);
            const isDry = Math.abs(y - 16_000) > 1000 || Math.abs(x - bridges.get(id)) < 1000;
            insist(isDry, 'is off its bridge', unit);
            const progress = side === 'player' ? 16_000 - y : y - 16_000;
            // A crowd can push a unit back a little, though never over the whole bridge.
            const leeway = isLatestBattle ? 1000 : 0;
            if (progress > leeway) crossed.add(id);
            insist(!crossed.has(id) || progress >= -leeway, 'came back', unit);
          }
        },
      };
    }));

  test('a green tower is never hurt while a red one stands, and nothing goes below 0', () =>
    always(() => ({
      onStep(world, before) {
        for (const [index, tower] of world.towers.entries()) {
          insist(tower.hitPoints >= 0, 'is below 0', tower);
          if (tower.colour === 'red' || tower.hitPoints === before.towers[index].hitPoints)
            continue;
          const reds = before.towers.filter(
            ({ side, colour }) => side === tower.side && colour === 'red',
          );
          insist(!reds.some(stands), 'was hurt behind its shield', tower);
        }
      },
    })));

  test('nobody is stuck: no unit travels for over 30 seconds, or stands and misses its turn to strike', () =>
    always(() => {
      const ticksMoved = [];
      const lastBlow = [];
      return {
        onStep(world, before, events) {
          for (const { type, striker } of events)
            if (type === 'blow') lastBlow[striker.id] = world.tick;
          for (const unit of world.units) {
            const stride = unit.isInked ? 0.5 : 1;
            ticksMoved[unit.id] = (ticksMoved[unit.id] ?? 0) + (unit.isMoving ? stride : 0);
            insist(ticksMoved[unit.id] <= 600, 'is still on its way', unit);
            insist(
              unit.isMoving || world.tick - (lastBlow[unit.id] ?? 0) <= 20 / stride - 1,
              'stands idle',
              unit,
            );
          }
        },
      };
    }));

  test('the game ends when a green tower falls or at 3:00, and in each of the three ways', () => {
    const seen = new Set();
    const sidesPlaying = fc.constantFrom(['player'], ['opponent'], ['player', 'opponent']);
    fc.assert(
      fc.property(commandStreams, sidesPlaying, (commands, sides) => {
        const { towers, tick, ending } = playStream(
          game,
          [...commands, ...commands].filter(({ side }) => sides.includes(side)),
        );
        const fallen = towers.filter((tower) => tower.colour === 'green' && !stands(tower));
        if (fallen.length === 0) expect(tick).toBe(3600);
        if (fallen.length === 1) {
          const result = fallen[0].side === 'player' ? 'lost' : 'won';
          expect(ending).toEqual({ result, cause: 'green' });
        }
        seen.add(fallen.length === 0 ? 'clock' : ending.result);
      }),
      { numRuns: 30 },
    );
    expect([...seen]).toEqual(expect.arrayContaining(['won', 'lost', 'clock']));
  });

  test('the halves mirror: two sides that do the same stay exactly level', () =>
    fc.assert(
      fc.property(commandStreams, (commands) => {
        const mirrored = commands
          .filter(({ side }) => side === 'player')
          .flatMap((each) => [
            { ...each, wait: 0 },
            { ...each, side: 'opponent', point: { x: each.point.x, y: 32_000 - each.point.y } },
          ]);
        const answer = { side: 'opponent', slot: 0, point: { x: 8000, y: 14_000 }, wait: 1 };
        const { towers, ending } = playStream(game, [answer, ...mirrored]);
        const hitPoints = towers.map((tower) => tower.hitPoints);
        expect(hitPoints.slice(0, 3)).toEqual(hitPoints.slice(3));
        expect(ending.result).not.toBe('won');
      }),
      { numRuns: 12 },
    ));
});
