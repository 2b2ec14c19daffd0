import { marchApart } from './crowd';
import { PACE } from './field';
import { fight } from './fight';
import { marchInFile } from './routes';
import {
  hitPointsOf,
  standingTowers,
  ticksIn,
  type Ending,
  type RuleSet,
  type World,
} from './world';

function countUp(world: World): Ending {
  const towers = standingTowers(world, 'player').length - standingTowers(world, 'opponent').length;
  const lead = towers || hitPointsOf(world, 'player') - hitPointsOf(world, 'opponent');
  if (lead === 0) return { result: 'drawn', cause: 'level' };
  return { result: lead > 0 ? 'won' : 'lost', cause: towers ? 'towers' : 'hitPoints' };
}

/** Version 1: three kinds that pass through each other, and no rush. */
export const FIRST_BATTLE: RuleSet = {
  kinds: {
    pencil: { damage: 8, cooldown: ticksIn(3), hitPoints: 40, reach: 3 * PACE, prey: 'plane' },
    eraser: { damage: 16, cooldown: ticksIn(8), hitPoints: 90, reach: 2 * PACE, prey: 'pencil' },
    plane: { damage: 12, cooldown: ticksIn(5), hitPoints: 60, reach: 2.5 * PACE, prey: 'eraser' },
  },
  towerHitPoints: { red: 300, green: 600 },
  engage: fight({ preyFactor: 4, shotDamage: 5, shotRange: 5 * PACE, towerSlack: 0 }),
  march: marchInFile,
  whenBothGreensFall: 'drawn',
  whenTimeIsUp: countUp,
};

/** The slack lets a jostled unit go on striking its tower, and not step back and forth. */
export const FIGHT = { preyFactor: 4, shotDamage: 5, shotRange: 5 * PACE, towerSlack: 0.8 * PACE };

/** A fight: units stop for enemies in reach, stay at a tower until the end, and towers shoot. */
export const BATTLE = {
  kinds: {
    pencil: { damage: 8, cooldown: ticksIn(4), hitPoints: 60, reach: 3 * PACE, prey: 'plane' },
    eraser: { damage: 15, cooldown: ticksIn(7), hitPoints: 130, reach: 2 * PACE, prey: 'pencil' },
    plane: { damage: 12, cooldown: ticksIn(5), hitPoints: 64, reach: 2.5 * PACE, prey: 'eraser' },
    ruler: {
      damage: 30,
      cooldown: ticksIn(6),
      hitPoints: 150,
      reach: 2.5 * PACE,
      neverStops: true,
    },
    sharpener: {
      damage: 10,
      cooldown: ticksIn(7),
      hitPoints: 96,
      reach: 2.5 * PACE,
      prey: 'ruler',
      hitsAllRound: true,
    },
    blot: {
      damage: 8,
      cooldown: ticksIn(6),
      hitPoints: 80,
      reach: 2 * PACE,
      prey: 'sharpener',
      puddle: 2.5 * PACE,
    },
  },
  towerHitPoints: { red: 300, green: 500 },
  creditsWaiting: true,
  rush: { ticks: ticksIn(60), towerFactor: 3 },
  engage: fight(FIGHT),
  march: marchApart,
  whenBothGreensFall: 'drawn',
  whenTimeIsUp: countUp,
} satisfies RuleSet;
