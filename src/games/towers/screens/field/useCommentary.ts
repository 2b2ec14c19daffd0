import { watch } from 'vue';
import { t } from '../../messages';

import { CUES, playCue, type Cue } from '@/ui/cues';
import { announce } from '@/ui/notices';
import { LANES, PACE, type Side } from '../../rules/field';
import {
  clockText,
  hitPointsOf,
  isUnit,
  secondsLeft,
  type Kind,
  type Mode,
  type Spawn,
  type Tower,
  type WorldEvent,
} from '../../rules/world';
import type { Playback } from './usePlayback';

export const COUNTDOWN_SECONDS = 10;
const REPORT_EVERY_SECONDS = 15;

const SPAWN_CUES: Record<Kind, Cue> = {
  pencil: { tones: [{ hertz: 700, toHertz: 1000, seconds: 0.07 }], buzz: 8 },
  eraser: { tones: [{ hertz: 180, toHertz: 360, seconds: 0.16, wave: 'sine' }], buzz: 16 },
  plane: { tones: [{ hertz: 420, toHertz: 1300, seconds: 0.22, wave: 'sine' }], buzz: 8 },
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
const END_CUES = { won: CUES.win, lost: CUES.lose, drawn: CUES.opponent };
const COUNTDOWN: Cue = { tones: [{ hertz: 1200, seconds: 0.05, wave: 'sine' }] };

export function towerName({ side, colour, x }: Tower): string {
  const redPlace = x === LANES[0] ? 'left' : 'right';
  return t(`towers.${side}.${colour === 'green' ? 'green' : redPlace}`);
}

/** In a Battle the player has to answer the computer's units, so those are called out too. */
function commentOnSpawn({ side, kind, x }: Spawn, mode: Mode): void {
  const values = { kind: t(`kinds.${kind}`), x: x / PACE };
  if (side === 'player') {
    playCue(SPAWN_CUES[kind]);
    announce(t('spoken.sent', values));
  } else if (mode === 'battle') announce(t('spoken.coming', values));
}

function comment(event: WorldEvent, mode: Mode): void {
  switch (event.type) {
    case 'spawn':
      commentOnSpawn(event, mode);
      break;
    case 'blow':
      if (!isUnit(event.victim)) playCue(HIT_CUES[event.victim.side]);
      else if (event.isOnPrey) playCue(COUNTER_CUES[event.victim.side]);
      break;
    case 'fall':
      if (isUnit(event.victim)) return;
      playCue(CRUMBLE);
      announce(t('spoken.fell', { tower: towerName(event.victim) }));
  }
}

/** The game for the ear: sounds, vibration, and what a screen reader says. */
export function useCommentary(playback: Playback): void {
  const total = (side: Side): number => hitPointsOf(playback.world, side);

  playback.onEvent((event) => comment(event, playback.world.mode));
  watch(
    () => secondsLeft(playback.world),
    (seconds) => {
      if (!playback.isRunning) return;
      if (seconds <= COUNTDOWN_SECONDS) playCue(COUNTDOWN);
      if (seconds % REPORT_EVERY_SECONDS > 0) return;
      const totals = { player: total('player'), opponent: total('opponent') };
      announce(t('spoken.report', { clock: clockText(seconds), ...totals }));
    },
  );
  watch(
    () => playback.isRunning,
    () => {
      const { ending } = playback.world;
      if (ending && !playback.isRunning) playCue(END_CUES[ending.result]);
    },
  );
}
