import { isRinging } from './bells';
import { knockOut, timeOut } from './ending';
import { SIDES, TOWER_SITES, type Side, type TowerSite } from './field';
import { chooseTarget, targetOf } from './routes';
import { rulesOf, usualTerms } from './ruleSets';
import type { Terms, Twist } from './terms';
import { isStanding, type Blow, type Mode, type World, type WorldEvent } from './world';

const isDownAlready = ({ side, x }: TowerSite, twist: Twist | null): boolean =>
  twist?.type === 'redDown' && twist.side === side && twist.lane === x;

export function createWorld(
  mode: Mode,
  terms: Terms = usualTerms(mode),
  isFaceToFace = false,
): World {
  const { rulesVersion, hands, towerHitPoints, twist } = terms;
  const allReady = { pencil: 0, eraser: 0, plane: 0, ruler: 0, sharpener: 0, blot: 0 };
  return {
    mode,
    rulesVersion,
    hands,
    towerHitPoints,
    twist,
    isFaceToFace,
    notReady: isFaceToFace ? SIDES : [],
    tick: 0,
    spawnCount: 0,
    units: [],
    towers: TOWER_SITES.map((site) => ({
      ...site,
      hitPoints: isDownAlready(site, twist) ? 0 : towerHitPoints[site.side][site.colour],
      strikesAt: 0,
    })),
    readyAt: { player: { ...allReady }, opponent: { ...allReady } },
    ending: null,
  };
}

/** The world once one of two people has said that they are ready. */
export const withReady = (world: World, side: Side): World => ({
  ...world,
  notReady: world.notReady.filter((each) => each !== side),
});

/** The planner makes many copies, and `structuredClone` would take most of its time. */
export const copyWorld = (world: World): World => ({
  ...world,
  units: world.units.map((unit) => ({ ...unit })),
  towers: world.towers.map((tower) => ({ ...tower })),
  readyAt: { player: { ...world.readyAt.player }, opponent: { ...world.readyAt.opponent } },
});

export const isUnderWay = (world: World): boolean =>
  !world.ending &&
  !isRinging(world) &&
  (world.isFaceToFace ? world.notReady.length === 0 : world.spawnCount > 0);

function land(blow: Blow, events: WorldEvent[]): void {
  const { victim } = blow;
  const wasUp = victim.hitPoints > 0;
  victim.hitPoints = Math.max(0, victim.hitPoints - blow.damage);
  events.push({ type: 'blow', ...blow });
  if (wasUp && victim.hitPoints === 0) events.push({ type: 'fall', victim });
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
  const blows = rules.engage(world, rules);
  rules.march(world);
  for (const blow of blows) land(blow, events);
  if (blows.length > 0) settle(world);
  world.tick++;
  world.ending ??= timeOut(world);
}
