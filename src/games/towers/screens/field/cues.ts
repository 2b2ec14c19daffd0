import { CUES, type Cue } from '@/ui/cues';
import type { Side } from '../../rules/field';
import type { Kind } from '../../rules/kinds';
import { isUnit, type World, type WorldEvent } from '../../rules/world';

const SPAWN_CUES: Record<Kind, Cue> = {
  pencil: { tones: [{ hertz: 700, toHertz: 1000, seconds: 0.07 }], buzz: 8 },
  eraser: { tones: [{ hertz: 180, toHertz: 360, seconds: 0.16, wave: 'sine' }], buzz: 16 },
  plane: { tones: [{ hertz: 420, toHertz: 1300, seconds: 0.22, wave: 'sine' }], buzz: 8 },
  // Twanged on the edge of a desk.
  ruler: {
    tones: [160, 175, 195, 220, 250].map((hertz) => ({ hertz, toHertz: 120, seconds: 0.05 })),
    buzz: [8, 20, 8],
  },
  // Three turns of a pencil in it.
  sharpener: {
    tones: [900, 1000, 1100].map((hertz) => ({
      hertz,
      toHertz: 1500,
      seconds: 0.06,
      wave: 'sawtooth',
    })),
    buzz: [6, 30, 6, 30, 6],
  },
  // A drop, and its splash.
  blot: {
    tones: [
      { hertz: 900, toHertz: 180, seconds: 0.1, wave: 'sine' },
      { hertz: 240, toHertz: 620, seconds: 0.12, wave: 'sine' },
    ],
    buzz: 20,
  },
};
/** By the owner of the tower. */
const HIT_CUES: Record<Side, Cue> = {
  opponent: { tones: [{ hertz: 520, toHertz: 260, seconds: 0.08, wave: 'square' }] },
  player: { tones: [{ hertz: 150, toHertz: 80, seconds: 0.12 }], buzz: 10 },
};
/** By the owner of the prey. */
const COUNTER_CUES: Record<Side, Cue> = {
  opponent: { tones: [{ hertz: 880, toHertz: 1320, seconds: 0.07 }] },
  player: { tones: [{ hertz: 330, toHertz: 220, seconds: 0.07 }] },
};
const CRUMBLE: Cue = {
  tones: [200, 150, 110].map((hertz) => ({ hertz, toHertz: 50, seconds: 0.15, wave: 'sawtooth' })),
  buzz: [50, 30, 80],
};

export const COUNTDOWN: Cue = { tones: [{ hertz: 1200, seconds: 0.05, wave: 'sine' }] };
export const SCHOOL_BELL: Cue = {
  tones: Array.from({ length: 10 }, (_, ring) => ({
    hertz: ring % 2 ? 1320 : 1560,
    seconds: 0.06,
  })),
  buzz: [40, 30, 40, 30, 40],
};

export function cueOf(world: World, event: WorldEvent): Cue | undefined {
  if (event.type === 'spawn')
    return event.side === 'player' || world.isFaceToFace ? SPAWN_CUES[event.kind] : undefined;
  const { victim } = event;
  if (event.type === 'fall') return isUnit(victim) ? undefined : CRUMBLE;
  if (!isUnit(victim)) return HIT_CUES[victim.side];
  return event.isOnPrey ? COUNTER_CUES[victim.side] : undefined;
}

/** Face to face, somebody has won unless it is a draw. */
export function endCueOf({ ending, isFaceToFace }: World): Cue {
  if (ending?.result === 'drawn') return CUES.opponent;
  return ending?.result === 'won' || isFaceToFace ? CUES.win : CUES.lose;
}
