import { sum } from '@/lib/numbers';
import type { Colour, Point, Side, TowerSite } from './field';

export const TICKS_PER_SECOND = 20;
export const GAME_TICKS = 180 * TICKS_PER_SECOND;

export const ticksIn = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

/** Α, Β and Γ. */
export const KINDS = ['pencil', 'eraser', 'plane'] as const;
export type Kind = (typeof KINDS)[number];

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
  /** The x of the bridge nearest to where it spawned. */
  readonly lane: number;
  x: number;
  y: number;
  /** Where it faces, one tick's stride long. */
  heading: Point;
  isMoving: boolean;
  leg: 'toBridge' | 'onBridge' | 'toTower';
  /** An index into the world's towers. */
  target: number;
}

export interface Ending {
  /** For the player. */
  readonly result: 'won' | 'lost' | 'drawn';
  /** When time runs out, Classic is lost on the `clock` and Battle is counted up. */
  readonly cause: 'green' | 'bothGreens' | 'clock' | 'towers' | 'hitPoints' | 'level';
}

/** All there is to know of a game at one tick. Plain data, so it can cross to a worker and back. */
export interface World {
  readonly mode: Mode;
  /** Of that mode's rules. A game ends under the ones that it began with. */
  readonly rulesVersion: number;
  tick: number;
  /** Nothing happens while this is 0, and only the player can change that. */
  spawnCount: number;
  units: Unit[];
  readonly towers: readonly Tower[];
  /** The tick at which each cooldown ends. */
  readonly readyAt: Record<Side, Record<Kind, number>>;
  ending: Ending | null;
}

export interface Order extends Point {
  readonly kind: Kind;
}

export interface Spawn extends Order {
  readonly tick: number;
  readonly side: Side;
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

interface KindStats {
  /** Of one blow. */
  readonly damage: number;
  /** In ticks. */
  readonly cooldown: number;
  readonly hitPoints: number;
}

/** What a way of playing adds to the field, the spawning, the routes and the clock. */
export interface RuleSet {
  readonly kinds: Record<Kind, KindStats>;
  readonly towerHitPoints: Record<Colour, number>;
  /** Settles who moves in this tick and who strikes whom. The blows land later, all together. */
  engage(world: World): Blow[];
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

export const secondsLeft = ({ tick }: World): number =>
  Math.ceil((GAME_TICKS - tick) / TICKS_PER_SECOND);

export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
