import { TOWER_SITES } from './field';
import { chooseTarget, move, targetOf } from './routes';
import { latestVersion, rulesOf } from './ruleSets';
import {
  GAME_TICKS,
  isStanding,
  type Blow,
  type Ending,
  type Mode,
  type World,
  type WorldEvent,
} from './world';

export function createWorld(mode: Mode, rulesVersion = latestVersion(mode)): World {
  const { towerHitPoints } = rulesOf({ mode, rulesVersion });
  const allReady = { pencil: 0, eraser: 0, plane: 0 };
  return {
    mode,
    rulesVersion,
    tick: 0,
    spawnCount: 0,
    units: [],
    towers: TOWER_SITES.map((site) => ({
      ...site,
      hitPoints: towerHitPoints[site.colour],
      strikesAt: 0,
    })),
    readyAt: { player: { ...allReady }, opponent: { ...allReady } },
    ending: null,
  };
}

/** The planner makes many, and `structuredClone` would take most of its time. */
export const copyWorld = (world: World): World => ({
  ...world,
  units: world.units.map((unit) => ({ ...unit })),
  towers: world.towers.map((tower) => ({ ...tower })),
  readyAt: { player: { ...world.readyAt.player }, opponent: { ...world.readyAt.opponent } },
});

export const isUnderWay = (world: World): boolean => world.spawnCount > 0 && !world.ending;

function land(blow: Blow, events: WorldEvent[]): void {
  const { victim } = blow;
  const wasUp = victim.hitPoints > 0;
  victim.hitPoints = Math.max(0, victim.hitPoints - blow.damage);
  events.push({ type: 'blow', ...blow });
  if (wasUp && victim.hitPoints === 0) events.push({ type: 'fall', victim });
}

function knockOut(world: World): Ending | null {
  const rules = rulesOf(world);
  const fallen = world.towers.filter((tower) => tower.colour === 'green' && !isStanding(tower));
  if (fallen.length === 2) return { result: rules.whenBothGreensFall, cause: 'bothGreens' };
  if (fallen[0]) return { result: fallen[0].side === 'player' ? 'lost' : 'won', cause: 'green' };
  return null;
}

/** Clears up after a tick's blows. */
function settle(world: World): void {
  world.units = world.units.filter((unit) => unit.hitPoints > 0);
  world.ending = knockOut(world);
  if (world.ending) return;
  for (const unit of world.units) {
    if (isStanding(targetOf(world, unit))) continue;
    unit.target = chooseTarget(world, unit.side, unit, unit.lane);
  }
}

/**
 * Takes a world that is under way one tick on, in place, and adds what happened to `events`.
 * Every blow is chosen before any lands, so neither side goes first.
 */
export function step(world: World, events: WorldEvent[] = []): void {
  const rules = rulesOf(world);
  const blows = rules.engage(world);
  for (const unit of world.units) if (unit.isMoving) move(world, unit);
  for (const blow of blows) land(blow, events);
  if (blows.length > 0) settle(world);
  world.tick++;
  if (world.tick === GAME_TICKS) world.ending ??= rules.whenTimeIsUp(world);
}
