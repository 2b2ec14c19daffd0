import { hasArrived, marchInFile, targetOf } from './routes';
import { ticksIn, type Blow, type RuleSet } from './world';

/** A race: nothing can hurt a unit, and it is spent on its one blow. */
export const CLASSIC = {
  kinds: {
    pencil: { damage: 10, cooldown: ticksIn(3), hitPoints: 1, reach: 0 },
    eraser: { damage: 35, cooldown: ticksIn(8), hitPoints: 1, reach: 0 },
    plane: { damage: 20, cooldown: ticksIn(5), hitPoints: 1, reach: 0 },
  },
  towerHitPoints: { red: 250, green: 500 },

  engage(world, { kinds }) {
    const blows: Blow[] = [];
    for (const unit of world.units) {
      unit.isMoving = !hasArrived(world, unit);
      if (unit.isMoving) continue;
      const { damage } = kinds[unit.kind]!;
      blows.push({ striker: unit, victim: targetOf(world, unit), damage, isOnPrey: false });
      unit.hitPoints = 0;
    }
    return blows;
  },

  march: marchInFile,
  whenBothGreensFall: 'lost',
  whenTimeIsUp: () => ({ result: 'lost', cause: 'clock' }),
} satisfies RuleSet;
