import { computed, watch } from 'vue';
import { CUES, playCue, type Cue } from '@/ui/cues';
import { announce } from '@/ui/notices';
import { t } from '../../messages';
import { PACE, type Side } from '../../rules/field';
import { isRush } from '../../rules/spawning';
import {
  clockText,
  hitPointsOf,
  isUnit,
  rushStart,
  secondsLeft,
  ticksIn,
  type World,
  type WorldEvent,
} from '../../rules/world';
import { towerName, voiceOf } from '../wording';
import type { Playback } from './usePlayback';
import type { Kind } from '../../rules/kinds';
import { rulesOf } from '../../rules/ruleSets';

const SPAWN_CUES: Record<Kind, Cue> = {
  pencil: { tones: [{ hertz: 700, toHertz: 1000, seconds: 0.07 }], buzz: 8 },
  eraser: { tones: [{ hertz: 180, toHertz: 360, seconds: 0.16, wave: 'sine' }], buzz: 16 },
  plane: { tones: [{ hertz: 420, toHertz: 1300, seconds: 0.22, wave: 'sine' }], buzz: 8 },
  // The ruler sounds as if twanged on the edge of a desk.
  ruler: {
    tones: [160, 175, 195, 220, 250].map((hertz) => ({ hertz, toHertz: 120, seconds: 0.05 })),
    buzz: [8, 20, 8],
  },
  // The sharpener sounds like three turns of a pencil.
  sharpener: {
    tones: [900, 1000, 1100].map((hertz) => ({
      hertz,
      toHertz: 1500,
      seconds: 0.06,
      wave: 'sawtooth',
    })),
    buzz: [6, 30, 6, 30, 6],
  },
  // The blot sounds like a drop and its splash.
  blot: {
    tones: [
      { hertz: 900, toHertz: 180, seconds: 0.1, wave: 'sine' },
      { hertz: 240, toHertz: 620, seconds: 0.12, wave: 'sine' },
    ],
    buzz: 20,
  },
};
/** A blow on a tower sounds by who owns the tower. */
const HIT_CUES: Record<Side, Cue> = {
  opponent: { tones: [{ hertz: 520, toHertz: 260, seconds: 0.08, wave: 'square' }] },
  player: { tones: [{ hertz: 150, toHertz: 80, seconds: 0.12 }], buzz: 10 },
};
/** A blow on prey sounds by who owns the prey. */
const COUNTER_CUES: Record<Side, Cue> = {
  opponent: { tones: [{ hertz: 880, toHertz: 1320, seconds: 0.07 }] },
  player: { tones: [{ hertz: 330, toHertz: 220, seconds: 0.07 }] },
};
/** A golden unit arrives with a fanfare, and strikes with a thump and a chime. */
const FANFARE: Cue = {
  tones: [523, 659, 784, 1047, 1319, 1568].map((hertz, note) => ({
    hertz,
    seconds: note < 5 ? 0.06 : 0.4,
  })),
  buzz: [20, 20, 20, 20, 60],
};
const GOLDEN_BLOW: Cue = {
  tones: [
    { hertz: 200, toHertz: 70, seconds: 0.06, wave: 'square' },
    { hertz: 1568, seconds: 0.22, wave: 'sine' },
  ],
  buzz: 18,
};
const CRUMBLE: Cue = {
  tones: [200, 150, 110].map((hertz) => ({ hertz, toHertz: 50, seconds: 0.15, wave: 'sawtooth' })),
  buzz: [50, 30, 80],
};

const COUNTDOWN: Cue = { tones: [{ hertz: 1200, seconds: 0.05, wave: 'sine' }] };
export const SCHOOL_BELL: Cue = {
  tones: Array.from({ length: 10 }, (_, ring) => ({
    hertz: ring % 2 ? 1320 : 1560,
    seconds: 0.06,
  })),
  buzz: [40, 30, 40, 30, 40],
};

function cueOf(world: World, event: WorldEvent): Cue | undefined {
  if (event.type === 'spawn' && event.isGolden) return FANFARE;
  if (event.type === 'spawn')
    return event.side === 'player' || world.isFaceToFace ? SPAWN_CUES[event.kind] : undefined;
  const { victim } = event;
  if (event.type === 'fall') return isUnit(victim) ? undefined : CRUMBLE;
  if (isUnit(event.striker) && event.striker.isGolden) return GOLDEN_BLOW;
  if (!isUnit(victim)) return HIT_CUES[victim.side];
  return event.isOnPrey ? COUNTER_CUES[victim.side] : undefined;
}

/** Face to face, somebody has won unless it is a draw. */
function endCueOf({ ending, isFaceToFace }: World): Cue {
  if (ending?.result === 'drawn') return CUES.opponent;
  return ending?.result === 'won' || isFaceToFace ? CUES.win : CUES.lose;
}

export const COUNTDOWN_SECONDS = 10;
const REPORT_EVERY_SECONDS = 15;

/** In a Battle the player has to answer the computer's units, so those are called out too. */
function wordsFor(world: World, event: WorldEvent): string | undefined {
  if (event.type === 'fall' && !isUnit(event.victim))
    return t('spoken.fell', { tower: towerName(world, event.victim) });
  if (event.type !== 'spawn') return undefined;
  const values = { kind: t(`kinds.${event.kind}`), x: event.x / PACE };
  if (world.isFaceToFace) return `${t(`pair.sides.${event.side}`)}: ${t('spoken.sent', values)}`;
  if (event.isGolden) return `${t('golden.sent')} ${t('spoken.sent', values)}`;
  if (event.side === 'player') return t('spoken.sent', values);
  return world.mode === 'battle' ? t('spoken.coming', values) : undefined;
}

const reportOn = (world: World): string =>
  t(`${voiceOf(world)}.report`, {
    clock: clockText(secondsLeft(world)),
    player: hitPointsOf(world, 'player'),
    opponent: hitPointsOf(world, 'opponent'),
  });

/** The game for the ear: sounds, vibration, and what a screen reader says. */
export function useFieldCommentary(playback: Playback): void {
  /** A sharpener lands several blows at once, and they make one sound. */
  const heardIn = new Map<Cue, number>();

  playback.onEvent((event) => {
    const { world } = playback;
    const cue = cueOf(world, event);
    if (cue && heardIn.get(cue) !== world.tick) playCue(cue);
    if (cue) heardIn.set(cue, world.tick);
    const words = wordsFor(world, event);
    if (words) announce(words);
  });
  watch(
    [() => secondsLeft(playback.world), () => isRush(playback.world)],
    ([seconds, rushes], [, rushed]) => {
      if (!playback.isRunning) return;
      if (seconds <= COUNTDOWN_SECONDS) playCue(COUNTDOWN);
      if (rushes && !rushed) {
        playCue(SCHOOL_BELL);
        announce(t('rush'));
      } else if (seconds % REPORT_EVERY_SECONDS === 0) announce(reportOn(playback.world));
    },
  );
  watch(
    () => playback.isRunning,
    (runs) => {
      if (playback.world.ending && !runs) playCue(endCueOf(playback.world));
    },
  );
}

const SHOWN_FOR_TICKS = ticksIn(3);

/** A line to show as the rush begins. At other times it is empty. */
export const useRushNews = (playback: Playback) =>
  computed(() => {
    const since = playback.world.tick - rushStart(playback.world, rulesOf(playback.world));
    if (since < 0 || since >= SHOWN_FOR_TICKS) return '';
    // Face to face it lies over one's own half, where there is no room to spare.
    return t(playback.world.isFaceToFace ? 'pair.rush' : 'rush');
  });
