import { watch } from 'vue';
import { t } from '@/i18n/towers';
import { sum } from '@/lib/numbers';
import { CUES, playCue, type Cue } from '@/ui/cues';
import { announce } from '@/ui/notices';
import { LANES, type Side } from '../rules/field';
import {
  secondsLeft,
  standingTowers,
  type Kind,
  type Tower,
  type WorldEvent,
} from '../rules/world';
import { clockText } from './saving';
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
const CRUMBLE: Cue = {
  tones: [200, 150, 110].map((hertz) => ({ hertz, toHertz: 50, seconds: 0.15, wave: 'sawtooth' })),
  buzz: [50, 30, 80],
};
const COUNTDOWN: Cue = { tones: [{ hertz: 1200, seconds: 0.05, wave: 'sine' }] };

export function towerName({ side, colour, x }: Tower): string {
  const redPlace = x === LANES[0] ? 'left' : 'right';
  return t(`towers.${side}.${colour === 'green' ? 'green' : redPlace}`);
}

function comment(event: WorldEvent): void {
  switch (event.type) {
    case 'spawn':
      if (event.side === 'opponent') return;
      playCue(SPAWN_CUES[event.kind]);
      announce(t('spoken.sent', { kind: t(`kinds.${event.kind}`) }));
      break;
    case 'blow':
      playCue(HIT_CUES[event.victim.side]);
      break;
    case 'fall':
      playCue(CRUMBLE);
      announce(t('spoken.fell', { tower: towerName(event.tower) }));
  }
}

/** The game for the ear: sounds, vibration, and what a screen reader says. */
export function useCommentary(playback: Playback): void {
  const { world } = playback;
  const total = (side: Side): number =>
    sum(standingTowers(world.value, side).map(({ hitPoints }) => hitPoints));

  playback.onEvent(comment);
  watch(
    () => secondsLeft(world.value),
    (seconds) => {
      if (!playback.isRunning.value) return;
      if (seconds <= COUNTDOWN_SECONDS) playCue(COUNTDOWN);
      if (seconds % REPORT_EVERY_SECONDS > 0) return;
      const totals = { player: total('player'), opponent: total('opponent') };
      announce(t('spoken.report', { clock: clockText(seconds), ...totals }));
    },
  );
  watch(playback.isRunning, () => {
    const { ending } = world.value;
    if (ending) playCue(ending.result === 'won' ? CUES.win : CUES.lose);
  });
}
