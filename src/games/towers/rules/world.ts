import { sum } from '@/core/lib/numbers';
import { LANES, type Colour, type Point, type Side, type TowerSite } from './field';
import type { Kind, KindStats } from './kinds';
import type { Terms } from './terms';

export const TICKS_PER_SECOND = 20;
export const GAME_TICKS = 180 * TICKS_PER_SECOND;

export const ticksIn = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

export const MODES = ['classic', 'battle'] as const;
export type Mode = (typeof MODES)[number];

interface Fighter {
  hitPoints: number;
  /** The first tick at which it may strike again. */
  strikesAt: number;
}

export interface Tower extends TowerSite, Fighter {}

export interface Unit extends Fighter {
  readonly id: number;
  readonly side: Side;
  readonly kind: Kind;
  readonly spawnedAt: number;
  /** It was earned at a bell of a spelling battle. */
  readonly isGolden?: true;
  /** The x of its bridge: the nearest to where it spawned. */
  readonly lane: number;
  x: number;
  y: number;
  /** The unit faces along this vector, which is one tick's stride long. */
  heading: Point;
  isMoving: boolean;
  /** The unit stands in an enemy blot's puddle. */
  isInked: boolean;
  /** The unit is on this leg of its route. Only rules that march in file use it. */
  leg: 'toBridge' | 'onBridge' | 'toTower';
  /** An index into the world's towers. */
  target: number;
}

export interface Ending {
  /** The result is the player's, not the opponent's. */
  readonly result: 'won' | 'lost' | 'drawn';
  /** When time runs out, Classic is lost on the `clock` and Battle is counted up. */
  readonly cause: 'green' | 'bothGreens' | 'clock' | 'towers' | 'hitPoints' | 'level' | 'heldOut';
}

/** How far a spelling battle's bells have got. */
export interface Bells {
  /** This many bells are over. */
  readonly answered: number;
  /** This many golden units have been earned in all. */
  readonly earned: number;
  /** These golden units are in the tray. */
  readonly held: readonly Kind[];
}

/** All there is to know of a game at one tick. Plain data, so it can cross to a worker and back. */
export interface World extends Readonly<Terms> {
  readonly mode: Mode;
  readonly isFaceToFace: boolean;
  /** Face to face, nothing happens until this is empty. */
  notReady: readonly Side[];
  tick: number;
  /** Against the computer nothing happens while this is 0, and only the player can change that. */
  spawnCount: number;
  units: Unit[];
  readonly towers: readonly Tower[];
  /** The tick at which each cooldown ends. */
  readonly readyAt: Record<Side, Record<Kind, number>>;
  ending: Ending | null;
  /** Only a spelling battle has bells. */
  bells?: Bells;
}

export interface Order extends Point {
  readonly kind: Kind;
}

/** A person's order. */
export interface Tap extends Order {
  readonly side: Side;
}

export interface Spawn extends Tap {
  readonly tick: number;
  readonly isGolden?: true;
}

export interface Blow {
  readonly striker: Unit | Tower;
  readonly victim: Unit | Tower;
  readonly damage: number;
  readonly isOnPrey: boolean;
}

export type WorldEvent =
  | ({ readonly type: 'spawn' } & Spawn)
  | ({ readonly type: 'blow' } & Blow)
  | { readonly type: 'fall'; readonly victim: Unit | Tower };

/** What a way of playing adds to the field, the spawning, the routes and the clock. */
export interface RuleSet {
  readonly kinds: Partial<Record<Kind, KindStats>>;
  readonly towerHitPoints: Record<Colour, number>;
  /** The time that a kind has stood ready comes off its next cooldown, up to half of it. */
  readonly creditsWaiting?: true;
  /**
   * For the last `ticks`, cooldowns are halved, units stop only at a tower, and a blow on one
   * counts `towerFactor` times.
   */
  readonly rush?: { readonly ticks: number; readonly towerFactor: number };
  /** Settles who moves in this tick and who strikes whom. The blows land later, all together. */
  engage(world: World, rules: RuleSet): Blow[];
  /** Takes each unit that moves a stride on. */
  march(world: World): void;
  readonly whenBothGreensFall: Ending['result'];
  whenTimeIsUp(world: World): Ending;
}

export const isUnit = (fighter: Unit | Tower): fighter is Unit => 'kind' in fighter;

export const isStanding = (tower: Tower): boolean => tower.hitPoints > 0;

export const standingTowers = (world: World, side: Side): Tower[] =>
  world.towers.filter((tower) => tower.side === side && isStanding(tower));

export const hitPointsOf = (world: World, side: Side): number =>
  sum(standingTowers(world, side).map((tower) => tower.hitPoints));

export const isShielded = (world: World, tower: Tower): boolean =>
  tower.colour === 'green' &&
  standingTowers(world, tower.side).some(({ colour }) => colour === 'red');

export const secondsPlayed = ({ tick }: World): number => Math.floor(tick / TICKS_PER_SECOND);

export const lastTick = ({ twist }: World): number =>
  twist?.type === 'holdOut' ? ticksIn(twist.seconds) : GAME_TICKS;

export const secondsLeft = (world: World): number =>
  Math.ceil((lastTick(world) - world.tick) / TICKS_PER_SECOND);

export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** The tick at which the rush begins, which is never if the rules have none. */
export function rushStart({ twist }: World, { rush }: RuleSet): number {
  if (!rush) return Infinity;
  return twist?.type === 'earlyRush' ? ticksIn(twist.seconds) : GAME_TICKS - rush.ticks;
}

/** The x of each bridge that stands. */
export const bridgesOf = ({ twist }: World): readonly number[] =>
  twist?.type === 'bridgeOut' ? LANES.filter((lane) => lane !== twist.lane) : LANES;
